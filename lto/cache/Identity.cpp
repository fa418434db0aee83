#include "lto/cache/Identity.h"

#include "annotate/Codec.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <link.h>
#include <sys/auxv.h>

using namespace llvm;

namespace slto {
namespace {

StringRef contentsOf(const dl_phdr_info &library, const ElfW(Phdr) & segment) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return {reinterpret_cast<const char *>(library.dlpi_addr + segment.p_vaddr), segment.p_filesz};
}

/// The library's notes if a build id is among them, and otherwise all that it cannot write to. This
/// is taken from memory, as the file may be out of reach or may have been replaced.
void addLibrary(const dl_phdr_info &library, Encoder &all) {
  const ArrayRef segments(library.dlpi_phdr, library.dlpi_phnum);
  constexpr struct {
    ElfW(Word) type;
    char owner[4];
  } mark{NT_GNU_BUILD_ID, "GNU"};
  const auto hasBuildId = [&](const ElfW(Phdr) & segment) {
    return segment.p_type == PT_NOTE &&
           contentsOf(library, segment)
               .contains({reinterpret_cast<const char *>(&mark), sizeof(mark)});
  };
  const bool isIdentified = any_of(segments, hasBuildId);
  for (const auto &segment : segments)
    if (isIdentified ? hasBuildId(segment)
                     : segment.p_type == PT_LOAD && (segment.p_flags & (PF_R | PF_W)) == PF_R)
      all.add(digestOf(contentsOf(library, segment)));
}

bool addFile(StringRef path, Encoder &all) {
  const sys::fs::file_type type = sys::fs::get_file_type(path);
  if (type == sys::fs::file_type::fifo_file || type == sys::fs::file_type::character_file)
    return false;
  const auto file = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  all.add(file ? digestOf((*file)->getBuffer()) : Digest());
  return true;
}

} // namespace

Digest digestLoadedCode() {
  Encoder all;
  const auto add = [](dl_phdr_info *library, size_t, void *encoder) {
    // The kernel's own library differs from machine to machine, and shapes nothing.
    if (library->dlpi_addr == 0 || library->dlpi_addr != getauxval(AT_SYSINFO_EHDR))
      addLibrary(*library, *static_cast<Encoder *>(encoder));
    return 0;
  };
  dl_iterate_phdr(add, &all);
  return all.digest();
}

std::optional<Digest> digestNamedFiles(const std::vector<std::string> &texts) {
  // As in -option=FILE, -option=FILE,FILE and pass<parameter=FILE;other>.
  constexpr StringLiteral separators = "=,<>;";
  Encoder all;
  for (StringRef rest : texts) {
    while (!rest.empty()) {
      const StringRef part = rest.substr(0, rest.find_first_of(separators));
      // A name may have separators of its own.
      if (!addFile(part, all) || (part != rest && !addFile(rest, all)))
        return std::nullopt;
      rest = rest.substr(part.size() + 1);
    }
  }
  return all.digest();
}

} // namespace slto
