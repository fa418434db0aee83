#include "lto/run/Checksums.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Object/ObjectFile.h"

using namespace llvm;

namespace slto {

Checksums findChecksums(const Module &module, StringRef bitcode) {
  Checksums sums;
  for (const DICompileUnit *unit : module.debug_compile_units()) {
    const auto sum = unit->getFile()->getChecksum();
    // The one place is then the string that the file's descriptions share.
    if (sum && sum->Kind == DIFile::CSK_MD5 && !is_contained(sums, sum->Value) &&
        bitcode.count(sum->Value) == 1)
      sums.emplace_back(sum->Value);
  }
  return sums;
}

std::string withoutChecksums(std::string bitcode, const Checksums &sums) {
  for (const auto [number, sum] : enumerate(sums)) {
    std::string blank = std::to_string(number);
    blank.resize(sum.size(), '?');
    bitcode.replace(StringRef(bitcode).find(sum), sum.size(), blank);
  }
  return bitcode;
}

void replaceChecksums(MutableArrayRef<char> object, const Checksums &from, const Checksums &to) {
  if (object.empty())
    return;
  const auto file =
      cantFail(object::ObjectFile::createObjectFile({StringRef(object.data(), object.size()), ""}));
  // All are found first, as one file's new sum may be another's old one.
  SmallVector<std::pair<char *, std::string>> places;
  for (const object::SectionRef section : file->sections()) {
    if (!is_contained({".debug_line", ".debug_line.dwo"}, cantFail(section.getName())))
      continue;
    const StringRef table = cantFail(section.getContents());
    for (const auto [before, after] : zip_equal(from, to)) {
      const std::string sum = fromHex(before);
      for (size_t at = table.find(sum); at != StringRef::npos;
           at = table.find(sum, at + sum.size()))
        places.emplace_back(&object[table.data() - object.data() + at], fromHex(after));
    }
  }
  for (const auto &[place, sum] : places)
    copy(sum, place);
}

} // namespace slto
