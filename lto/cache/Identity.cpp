#include "lto/cache/Identity.h"

#include "annotate/Codec.h"

#include "llvm/Object/BuildID.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/FileSystem.h"

#include <link.h>

using namespace llvm;

namespace slto {
namespace {

/// Null for anything but a plain file, which can be read without side effects.
std::unique_ptr<MemoryBuffer> readIfFile(StringRef path) {
  if (!sys::fs::is_regular_file(path))
    return nullptr;
  auto file = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  return file ? std::move(*file) : nullptr;
}

Digest digestCode(MemoryBufferRef file) {
  const auto object = expectedToOptional(object::ObjectFile::createObjectFile(file));
  const object::BuildIDRef id = object ? object::getBuildID(object->get()) : object::BuildIDRef();
  return digestOf(id.empty() ? file.getBuffer() : toStringRef(id));
}

} // namespace

Digest digestLoadedCode() {
  Encoder all;
  const auto add = [](dl_phdr_info *library, size_t, void *encoder) {
    const StringRef path = library->dlpi_name;
    if (const auto file = readIfFile(path.empty() ? "/proc/self/exe" : path))
      static_cast<Encoder *>(encoder)->add(digestCode(*file));
    return 0;
  };
  dl_iterate_phdr(add, &all);
  return all.add(std::string(SLTO_VERSION)).digest();
}

Digest digestWithFiles(const std::vector<std::string> &texts) {
  // As in -option=FILE, -option=FILE,FILE, @FILE and pass<parameter=FILE;other>.
  constexpr StringLiteral separators = "=,@<>;";
  Encoder all;
  all.add(texts);
  for (StringRef rest : texts) {
    while (!rest.empty()) {
      const StringRef part = rest.substr(0, rest.find_first_of(separators));
      // A name may have separators of its own.
      for (const StringRef path : {rest, part == rest ? StringRef() : part}) {
        const auto file = readIfFile(path);
        all.add(file ? digestOf(file->getBuffer()) : Digest());
      }
      rest = rest.substr(part.size() + 1);
    }
  }
  return all.digest();
}

} // namespace slto
