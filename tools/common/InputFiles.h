// Opening the files and archives that the user names.

#ifndef SLTO_TOOLS_COMMON_INPUTFILES_H
#define SLTO_TOOLS_COMMON_INPUTFILES_H

#include "llvm/Object/Archive.h"
#include "llvm/Support/MemoryBuffer.h"

namespace slto {

inline llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> readInput(llvm::StringRef path) {
  auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file)
    return llvm::createFileError(path, file.getError());
  return std::move(*file);
}

struct OpenArchive {
  std::unique_ptr<llvm::object::Archive> archive;
  std::vector<llvm::object::Archive::Child> members;
};

inline llvm::Expected<OpenArchive> openArchive(llvm::MemoryBufferRef file) {
  OpenArchive opened;
  llvm::Error error = llvm::object::Archive::create(file).moveInto(opened.archive);
  if (!error)
    for (const llvm::object::Archive::Child &member : opened.archive->children(error))
      opened.members.push_back(member);
  if (error)
    return llvm::createFileError(file.getBufferIdentifier(), std::move(error));
  return opened;
}

} // namespace slto

#endif
