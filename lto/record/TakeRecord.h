// Making a link's record from its tables.

#ifndef SLTO_LTO_RECORD_TAKERECORD_H
#define SLTO_LTO_RECORD_TAKERECORD_H

#include "lto/record/Record.h"
#include "lto/record/Statistics.h"

namespace slto {

Record takeRecord(const Analyses &analyses, const Plan &plan, llvm::ArrayRef<JobResult> results,
                  Moment start, llvm::ArrayRef<PhaseTime> phases, const Settings &settings);

} // namespace slto

#endif
