// What the optimizer did in one job, for those who ask why.

#ifndef SLTO_LTO_COMPILE_OUTCOMES_H
#define SLTO_LTO_COMPILE_OUTCOMES_H

#include "codec/Codec.h"
#include "lto/strategy/Strategy.h"

namespace slto {

/// Functions are known by their names in the job.
struct Outcomes {
  struct Call {
    std::string caller, callee;
    bool wasInlined = false;
    /// In the words of LLVM's inliner.
    std::string remark;
  };
  std::vector<Call> calls;
  /// Of the functions that are left.
  std::map<std::string, Strategy> strategies;
};
SLTO_FIELDS(Outcomes::Call, caller, callee, wasInlined, remark)
SLTO_FIELDS(Outcomes, calls, strategies)

} // namespace slto

#endif
