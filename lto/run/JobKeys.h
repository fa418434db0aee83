// A job has two cache keys.
//
// The key of its object covers the JobFile, which is all that is compiled. It stays the same when
// some other part of a source file changes, but takes loading the job to find.
//
// The key of its recipe covers all that loading reads, whole files included. It leads to the other
// key, and spares the loading of jobs that have nothing from an edited file.

#ifndef SLTO_LTO_RUN_JOBKEYS_H
#define SLTO_LTO_RUN_JOBKEYS_H

#include "lto/compile/JobFile.h"
#include "lto/load/Catalog.h"
#include "lto/load/Packs.h"

namespace slto {

class JobKeys {
public:
  static llvm::Expected<JobKeys> make(const Analyses &analyses, const Catalog &catalog,
                                      const Cache &cache, const Settings &settings);

  Digest ofRecipe(const Recipe &recipe, const Packs &packs) const;
  /// Leaves out builds, named files and what is only reported, so that it can name the job's .dwo
  /// file.
  Digest ofContent(const JobFile &file) const;
  Digest ofObject(const Digest &content) const;

  /// Why no job of this link can be cached, if that is so.
  llvm::StringRef obstacle;
  /// The options and the files that they name.
  Digest options{};
  Digest types{};
  /// By UnitId: what the link has decided about the unit's symbols.
  std::vector<Digest> units;

private:
  Digest shapingOptions{};
  /// By SymbolId.
  std::vector<Digest> symbols;
};

} // namespace slto

#endif
