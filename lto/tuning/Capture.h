// How `slto tune` tells the link in a user's command to leave a copy of itself.

#ifndef SLTO_LTO_TUNING_CAPTURE_H
#define SLTO_LTO_TUNING_CAPTURE_H

namespace slto {

/// Names a folder, where each link then leaves PID.tar and, in PID.output, its output's path.
constexpr const char *captureVariable = "SLTO_CAPTURE";

} // namespace slto

#endif
