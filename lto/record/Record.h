// What one link decided and did, kept so that it can be looked into afterwards.

#ifndef SLTO_LTO_RECORD_RECORD_H
#define SLTO_LTO_RECORD_RECORD_H

#include "lto/base/Clock.h"
#include "lto/plan/Affinity.h"
#include "lto/plan/Plan.h"
#include "lto/strategy/Strategy.h"

namespace slto {

/// Names a record to write, for a link whose command line cannot be changed.
constexpr const char *recordVariable = "SLTO_RECORD";

struct Record {
  enum class Fate : uint8_t {
    Native,     ///< Not slto's to emit.
    Removed,    ///< Nothing live uses it.
    Folded,     ///< Its uses go to `standIn`.
    Replicated, ///< Each job that uses it has a copy.
    Owned,      ///< By `job`.
  };
  enum class Root : uint8_t { None, Exported, Redefined, Visible, Asm, Library, Used, Structor };
  /// Why a call that the plan would inline was never shown to the inliner.
  enum class Obstacle : uint8_t {
    None,
    CallerExcluded,
    CalleeExcluded,
    Replaceable,
    Uncopyable,
    OtherJob
  };

  struct Call {
    SymbolId callee = noSymbol;
    InliningVerdict verdict = InliningVerdict::Wanted;
    Obstacle obstacle = Obstacle::None;
    uint32_t cost = 0, worth = 0;
  };

  /// What LLVM's inliner made of a call.
  struct Attempt {
    SymbolId callee = noSymbol;
    bool wasInlined = false;
    std::string remark;
  };

  struct Symbol {
    llvm::StringRef name;
    UnitId file = noUnit;
    bool isFunction = false, isLive = false;
    Fate fate = Fate::Native;
    Root root = Root::None;
    SymbolId reachedFrom = noSymbol, standIn = noSymbol;
    JobId job = noJob;
    /// A function's instructions, or a variable's bytes.
    uint64_t size = 0;
    /// As partitioners see it.
    uint64_t weight = 0, nameHash = 0;
    annotate::List<Call> calls;
    annotate::List<Affinity> affinities;

    /// The owner, or else the first job with a replica. What follows happened there.
    JobId shownJob = noJob;
    /// Set if the function was left after optimization.
    std::optional<Strategy> strategy;
    annotate::List<Attempt> attempts;
  };

  struct Job {
    /// It has no time unless it `wasLoaded`.
    bool wasLoaded = false, isFromCache = false, wasSent = false, hasObject = false;
    unsigned thread = 0;
    Moment start, loaded, end;
    uint64_t importedInstructions = 0;
  };

  struct Phase {
    std::string name;
    Moment end;
  };

  std::string output;
  unsigned threads = 1;
  uint64_t budgetBytes = 0, peakBytes = 0;
  Moment start;
  std::vector<Phase> phases;
  std::vector<std::string> files;
  /// By SymbolId and by JobId.
  std::vector<Symbol> symbols;
  std::vector<Job> jobs;
};

llvm::Error writeRecord(llvm::StringRef path, const Record &record);

/// Only the build that wrote a record reads it. Every id in the result is in range.
llvm::Expected<Record> readRecord(llvm::MemoryBufferRef file);

} // namespace slto

#endif
