#include "codec/Build.h"

#include "codec/Codec.h"

#include "llvm-c/Core.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TargetParser/Triple.h"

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

Digest digestLibraries(function_ref<bool(const dl_phdr_info &)> counts) {
  Encoder all;
  auto visit = [&](const dl_phdr_info &library) {
    if (counts(library))
      addLibrary(library, all);
  };
  const auto forward = [](dl_phdr_info *library, size_t, void *callback) {
    (*static_cast<decltype(visit) *>(callback))(*library);
    return 0;
  };
  dl_iterate_phdr(forward, &visit);
  return all.digest();
}

/// A short form of the digest of the program or library that has this text.
std::string identifyHomeOf(const char *text) {
  const Digest digest = digestLibraries([&](const dl_phdr_info &library) {
    return any_of(ArrayRef(library.dlpi_phdr, library.dlpi_phnum), [&](const auto &segment) {
      const StringRef bytes = contentsOf(library, segment);
      return std::less_equal()(bytes.begin(), text) && std::less()(text, bytes.end());
    });
  });
  return toHex(digest).substr(0, 16);
}

} // namespace

Digest digestLoadedCode() {
  // The kernel's own library differs from machine to machine, and shapes nothing.
  return digestLibraries([](const dl_phdr_info &library) {
    return library.dlpi_addr == 0 || library.dlpi_addr != getauxval(AT_SYSINFO_EHDR);
  });
}

std::string describeBuild() {
  unsigned major = 0, minor = 0, patch = 0;
  LLVMGetVersion(&major, &minor, &patch);
  return formatv("slto {0} (build {1}) with LLVM {2}.{3}.{4} (build {5})", SLTO_VERSION,
                 identifyHomeOf(SLTO_VERSION), major, minor, patch,
                 identifyHomeOf(Triple::getArchTypeName(Triple::x86_64).begin()));
}

} // namespace slto
