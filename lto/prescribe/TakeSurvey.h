// Putting together what a link tells `slto tune`.

#ifndef SLTO_LTO_PRESCRIBE_TAKESURVEY_H
#define SLTO_LTO_PRESCRIBE_TAKESURVEY_H

#include "lto/analysis/Analyses.h"
#include "lto/tuning/Survey.h"

namespace slto {

Survey takeSurvey(const Analyses &analyses, const Findings &findings);

} // namespace slto

#endif
