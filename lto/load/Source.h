// Opening one unit for a job, and readying it for IRMover.

#ifndef SLTO_LTO_LOAD_SOURCE_H
#define SLTO_LTO_LOAD_SOURCE_H

#include "lto/load/Load.h"
#include "lto/load/SymbolNames.h"

namespace slto {

struct OpenedSource {
  /// Every global is external and has its unique name, so IRMover joins modules by name and brings
  /// nothing along by itself.
  OpenedUnit unit;
  /// The definitions to move, with their bodies read.
  std::vector<llvm::GlobalValue *> definitions;
};

llvm::Expected<OpenedSource> openSource(const JobView &view, const Portion &portion,
                                        SymbolNames &names, llvm::LLVMContext &context);

} // namespace slto

#endif
