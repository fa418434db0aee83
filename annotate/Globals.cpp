#include "annotate/Globals.h"

using namespace llvm;

namespace slto::annotate {

bool isSymbol(const GlobalValue &global) {
  const auto *function = dyn_cast<Function>(&global);
  return function ? !function->isIntrinsic()
                  : !global.hasAppendingLinkage() || !global.getName().starts_with("llvm.");
}

std::vector<GlobalValue *> listGlobals(Module &module) {
  std::vector<GlobalValue *> globals;
  for (GlobalValue &global : module.global_values())
    if (isSymbol(global))
      globals.push_back(&global);
  return globals;
}

GlobalNumbering::GlobalNumbering(ArrayRef<GlobalValue *> globals) {
  indices.reserve(globals.size());
  for (const auto [index, global] : enumerate(globals))
    indices[global] = index;
}

bool isBookkeepingFlag(StringRef key) {
  // Seeing "Virtual Function Elim", a job would take its own calls for all that there are.
  return is_contained({"Virtual Function Elim", "EnableSplitLTOUnit", "ThinLTO", "UnifiedLTO",
                       "LTOPostLink", "CG Profile", "Unique Source File Identifier"},
                      key);
}

} // namespace slto::annotate
