#include "lto/cache/NamedFiles.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace slto {

static bool addFile(StringRef path, NamedFiles &all) {
  const sys::fs::file_type type = sys::fs::get_file_type(path);
  if (type == sys::fs::file_type::fifo_file || type == sys::fs::file_type::character_file)
    return false;
  const auto file = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (file)
    all[path.str()] = digestOf((*file)->getBuffer());
  return true;
}

std::optional<NamedFiles> findNamedFiles(const std::vector<std::string> &texts) {
  // As in -option=FILE, -option=FILE,FILE and pass<parameter=FILE;other>.
  constexpr StringLiteral separators = "=,<>;";
  NamedFiles all;
  for (StringRef rest : texts) {
    while (!rest.empty()) {
      const StringRef part = rest.substr(0, rest.find_first_of(separators));
      // A name may have separators of its own.
      if (!addFile(part, all) || (part != rest && !addFile(rest, all)))
        return std::nullopt;
      rest = rest.substr(part.size() + 1);
    }
  }
  return all;
}

} // namespace slto
