// Telling which symbols a job's outcomes are about. The job knew its functions only by name.

#ifndef SLTO_LTO_RECORD_MATCHOUTCOMES_H
#define SLTO_LTO_RECORD_MATCHOUTCOMES_H

#include "lto/compile/Outcomes.h"
#include "lto/record/Record.h"

namespace slto {

/// Adds the outcomes to the symbols that the job owns, and to replicas that no job has shown yet.
void matchOutcomes(const Program &program, const Plan &plan, JobId job, const Outcomes &outcomes,
                   llvm::MutableArrayRef<Record::Symbol> symbols);

} // namespace slto

#endif
