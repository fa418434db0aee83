// An archive with its members listed.

#ifndef SLTO_TOOLS_ARCHIVE_H
#define SLTO_TOOLS_ARCHIVE_H

#include "llvm/Object/Archive.h"

namespace slto {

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
