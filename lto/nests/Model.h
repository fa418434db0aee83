// One loop nest in Polly's model, from which it can be generated anew.

#ifndef SLTO_LTO_NESTS_MODEL_H
#define SLTO_LTO_NESTS_MODEL_H

#include "lto/tuning/Survey.h"

namespace llvm {
class Loop;
} // namespace llvm

namespace slto {

/// Sets the options of Polly that modelNest() counts on.
void preparePolly();

/// Fills in the finding's `loops` or `obstacle`, and applies `directives` if they are given and
/// legal. The original stays, for when run-time checks find that arrays overlap. If the nest
/// `wasTransformed`, the function's analyses are out of date.
void modelNest(llvm::Loop &loop, const Directives *directives,
               llvm::FunctionAnalysisManager &analyses, NestFinding &finding);

} // namespace slto

#endif
