// Writing the files that show what a link did: its record and its report.

#ifndef SLTO_TOOLS_FRONT_OBSERVER_H
#define SLTO_TOOLS_FRONT_OBSERVER_H

#include "lto/base/Link.h"

namespace slto {

/// Sets the observer, if the options ask for either file.
void observeLink(Settings &settings);

} // namespace slto

#endif
