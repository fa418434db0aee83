// Building a job's module from its source files.

#ifndef SLTO_LTO_LOAD_LOAD_H
#define SLTO_LTO_LOAD_LOAD_H

#include "lto/load/Catalog.h"
#include "lto/load/Packs.h"

namespace slto {

/// One job, with all that its loader may read.
class JobView {
public:
  JobView(const Catalog &catalog, const Recipe &recipe, const Packs *packs,
          const Settings &settings);

  struct Taken {
    const Piece *piece;
    const annotate::Global *global;
    /// Its place among the job's definitions, in link order.
    uint32_t rank;
  };
  /// Null for a symbol that the job only declares.
  const Taken *taken(SymbolId id) const;
  bool owns(SymbolId id) const { return taken(id) && taken(id)->piece->owned; }

  const Catalog &catalog;
  const Recipe &recipe;
  /// May be null.
  const Packs *packs;
  const Settings &settings;

private:
  llvm::DenseMap<SymbolId, Taken> definitions;
};

/// Reads only the bodies that the job lists. The module holds every decision of the plan, so what
/// follows needs nothing but the module and the settings.
llvm::Expected<std::unique_ptr<llvm::Module>> loadJob(const JobView &view,
                                                      llvm::LLVMContext &context);

} // namespace slto

#endif
