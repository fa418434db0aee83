#include "tools/annotate/AnnotateFile.h"

#include "annotate/Embedded.h"
#include "annotate/Scan.h"
#include "lto/base/OutputFile.h"
#include "tools/common/BitcodeChecks.h"
#include "tools/common/InputFiles.h"

#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/ArchiveWriter.h"

using namespace llvm;

namespace slto {
namespace {

bool isBitcode(StringRef bytes) { return identify_magic(bytes) == file_magic::bitcode; }

/// The file with annotations, or null if it has good ones already.
Expected<std::unique_ptr<MemoryBuffer>> withAnnotations(MemoryBufferRef buffer) {
  const annotate::AnnotatedFile file = annotate::findAnnotations(buffer.getBuffer());
  if (!file.block.empty() &&
      !errorToBool(annotate::readAnnotations(file, digestOf(file.bitcode)).takeError()))
    return nullptr;

  const MemoryBufferRef plain(file.bitcode, buffer.getBufferIdentifier());
  if (Error error = checkStructure(plain))
    return error;
  Expected<annotate::Annotations> modules =
      annotate::scanForAnyLink(cantFail(getBitcodeModuleList(plain)));
  if (!modules)
    return modules.takeError();
  const std::string bytes = file.bitcode.str() + annotate::writeAnnotations(file.bitcode, *modules);
  if (annotate::findAnnotations(bytes).bitcode.size() != file.bitcode.size())
    return createStringError("its bitcode is wrapped or padded, so nothing can be added to it");
  return MemoryBuffer::getMemBufferCopy(bytes, buffer.getBufferIdentifier());
}

Error replaceWith(StringRef path, const MemoryBuffer &contents) {
  return replaceFile(path, [&](raw_ostream &out) { out << contents.getBuffer(); });
}

/// A thin archive's members are files of their own, but it has their sizes.
Error annotateMember(const object::Archive::Child &child, bool isThin, NewArchiveMember &member) {
  Expected<std::unique_ptr<MemoryBuffer>> annotated = withAnnotations(*member.Buf);
  if (!annotated)
    return annotated.takeError();
  if (*annotated && isThin)
    if (Error error = replaceWith(cantFail(child.getFullName()), **annotated))
      return error;
  if (*annotated)
    member.Buf = std::move(*annotated);
  return Error::success();
}

/// Only GCC's plugin can list the symbols of such an object. To LLVM it has just this marker.
bool indexesGccLtoObject(MemoryBufferRef archive) {
  return cantFail(cantFail(object::Archive::create(archive))->findSym("__gnu_lto_slim"))
      .has_value();
}

Expected<bool> annotateArchive(MemoryBufferRef file) {
  const StringRef path = file.getBufferIdentifier();
  Expected<OpenArchive> opened = openArchive(file);
  if (!opened)
    return opened.takeError();
  const auto &[archive, children] = *opened;
  const bool isThin = archive->isThin();

  std::vector<NewArchiveMember> members;
  std::vector<std::string> names;
  names.reserve(children.size());
  bool hasBitcode = false;
  for (const object::Archive::Child &child : children) {
    if (Error error = NewArchiveMember::getOldMember(child, /*Deterministic=*/false)
                          .moveInto(members.emplace_back()))
      return createFileError(path, std::move(error));
    NewArchiveMember &member = members.back();
    // The name belongs to the buffer, which is about to go.
    member.MemberName = names.emplace_back(member.MemberName);
    if (!isBitcode(member.Buf->getBuffer()))
      continue;
    hasBitcode = true;
    if (Error error = annotateMember(child, isThin, member))
      return createFileError(path + "(" + member.MemberName + ")", std::move(error));
  }
  if (!hasBitcode)
    return false;

  Expected<std::unique_ptr<MemoryBuffer>> rebuilt = writeArchiveToBuffer(
      members,
      archive->hasSymbolTable() ? SymtabWritingMode::NormalSymtab : SymtabWritingMode::NoSymtab,
      archive->kind(), /*Deterministic=*/true, isThin);
  if (!rebuilt)
    return createFileError(path, rebuilt.takeError());
  if (indexesGccLtoObject(**rebuilt))
    return createFileError(
        path,
        createStringError("it also has GCC's LTO objects, whose symbols a new index would lose"));
  if ((*rebuilt)->getBuffer() != file.getBuffer())
    if (Error error = replaceWith(path, **rebuilt))
      return error;
  return true;
}

} // namespace

Expected<bool> annotateFile(StringRef path) {
  Expected<std::unique_ptr<MemoryBuffer>> file = readInput(path);
  if (!file)
    return file.takeError();
  if (identify_magic((*file)->getBuffer()) == file_magic::archive)
    return annotateArchive(**file);
  if (!isBitcode((*file)->getBuffer()))
    return false;
  Expected<std::unique_ptr<MemoryBuffer>> annotated = withAnnotations(**file);
  if (!annotated)
    return createFileError(path, annotated.takeError());
  if (*annotated)
    if (Error error = replaceWith(path, **annotated))
      return error;
  return true;
}

} // namespace slto
