#include "lto/load/Open.h"

#include "annotate/Globals.h"
#include "lto/base/LlvmOptions.h"
#include "lto/program/Shadows.h"

#include <mutex>

using namespace llvm;

namespace slto {

Expected<OpenedUnit> openUnit(const Unit &unit, std::unique_ptr<Pack> pack,
                              ArrayRef<annotate::GlobalIndex> definitions, LLVMContext &context) {
  OpenedUnit opened{std::move(pack), nullptr, {}};
  // Only an importing reader loads metadata on demand. Left to itself it would reduce all C++ types
  // to declarations, even those that no debugger could look up.
  constexpr bool isLazy = true, isImporting = true;
  static std::once_flag once;
  std::call_once(once, [] { llvmOption<bool>("import-full-type-definitions") = true; });
  if (Error error =
          (opened.pack ? getLazyBitcodeModule({opened.pack->bitcode, unit.name()}, context, isLazy,
                                              isImporting)
                       : BitcodeModule(unit.bitcode).getLazyModule(context, isLazy, isImporting))
              .moveInto(opened.module))
    return error;
  if (Error error = opened.module->materializeMetadata())
    return error;

  std::vector<GlobalValue *> &globals = opened.globals = annotate::listGlobals(*opened.module);
  if (opened.pack) {
    std::vector<GlobalValue *> placed(unit.symbols.size());
    for (const auto [global, index] : zip_equal(globals, opened.pack->indices))
      placed[index] = global;
    globals = std::move(placed);
  } else {
    for (const annotate::GlobalIndex index : unit.shadowed)
      globals.push_back(globals[index]);
  }
  for (const annotate::GlobalIndex index : definitions)
    if (Error error = globals[index]->materialize())
      return error;
  if (!opened.pack)
    separateShadows(unit, globals);
  return opened;
}

} // namespace slto
