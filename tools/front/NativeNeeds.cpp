#include "tools/front/NativeNeeds.h"

#include "llvm/Object/ELFObjectFile.h"

using namespace llvm;

namespace slto {

uint64_t memoryToLink(MemoryBufferRef object) {
  const auto file =
      expectedToOptional(object::ObjectFile::createELFObjectFile(object, /*InitContent=*/false));
  if (!file)
    return 0;
  uint64_t bytes = 0;
  for (const object::ELFSectionRef section : (*file)->sections()) {
    const uint64_t size = std::min<uint64_t>(section.getSize(), object.getBufferSize());
    // It splits strings to merge them, and keeps the relocations of what is loaded at run time.
    if ((section.getFlags() & ELF::SHF_MERGE) != 0)
      bytes += size;
    const auto target = expectedToOptional(section.getRelocatedSection());
    if (target && *target != (*file)->section_end() &&
        (object::ELFSectionRef(**target).getFlags() & ELF::SHF_ALLOC) != 0)
      bytes += size * ((*target)->isText() ? 2 : 6);
  }
  return bytes;
}

} // namespace slto
