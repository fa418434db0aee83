#include "tools/common/BitcodeChecks.h"

#include "tools/common/NewerClang.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Object/IRSymtab.h"

using namespace llvm;
namespace storage = llvm::irsymtab::storage;

namespace slto {
namespace {

struct SymbolTable {
  StringRef table, strings;
  const storage::Header &header;

  template <class Entry> bool fits(storage::Range<Entry> range) const {
    return range.Offset + (uint64_t{range.Size} * sizeof(Entry)) <= table.size();
  }

  template <class Entry> bool allFit(storage::Range<Entry> range) const {
    return fits(range) && all_of(range.get(table), [&](const Entry &entry) { return fits(entry); });
  }

  bool fits(storage::Str text) const { return uint64_t{text.Offset} + text.Size <= strings.size(); }
  bool fits(const storage::Comdat &comdat) const { return fits(comdat.Name); }

  bool fits(const storage::Uncommon &uncommon) const {
    return fits(uncommon.COFFWeakExternFallbackName) && fits(uncommon.SectionName);
  }

  bool fits(const storage::Symbol &symbol) const {
    return fits(symbol.Name) && fits(symbol.IRName) &&
           (symbol.ComdatIndex == UINT32_MAX || symbol.ComdatIndex < header.Comdats.Size);
  }

  bool fits(const storage::Module &module) const {
    if (module.Begin > module.End || module.End > header.Symbols.Size)
      return false;
    const uint64_t uncommons =
        count_if(header.Symbols.get(table).slice(module.Begin, module.End - module.Begin),
                 [](const storage::Symbol &symbol) {
                   return (symbol.Flags >> storage::Symbol::FB_has_uncommon & 1) != 0;
                 });
    return module.UncBegin + uncommons <= header.Uncommons.Size;
  }

  bool everythingFits() const {
    return fits(header.Producer) && fits(header.TargetTriple) && fits(header.SourceFileName) &&
           fits(header.COFFLinkerOpts) && allFit(header.DependentLibraries) &&
           allFit(header.Comdats) && allFit(header.Uncommons) && allFit(header.Symbols) &&
           allFit(header.Modules);
  }
};

} // namespace

Error checkStructure(MemoryBufferRef bitcode) {
  if (Error error = checkProducer(bitcode))
    return error;
  Expected<BitcodeFileContents> file = getBitcodeFileContents(bitcode);
  if (!file || file->Mods.empty())
    return createStringError("truncated or corrupt bitcode: " +
                             (file ? "it has no module" : toString(file.takeError())));
  // LLVM makes a new table if there is none, or one of another version.
  if (file->StrtabForSymtab.empty() || file->Symtab.size() < sizeof(storage::Header))
    return Error::success();
  const auto &header = *reinterpret_cast<const storage::Header *>(file->Symtab.data());
  if (header.Version == storage::Header::kCurrentVersion &&
      !SymbolTable{file->Symtab, file->StrtabForSymtab, header}.everythingFits())
    return createStringError("corrupt bitcode: the symbol table points outside the file");
  return Error::success();
}

} // namespace slto
