// The part of a link's settings that compiling a job reads, as bytes. Cache keys hash them, and
// workers are sent them.

#ifndef SLTO_LTO_COMPILE_JOBSETTINGS_H
#define SLTO_LTO_COMPILE_JOBSETTINGS_H

#include "codec/Codec.h"
#include "lto/base/Link.h"
#include "lto/cache/NamedFiles.h"

namespace slto {

struct JobSettings {
  /// What can change an object, and what only changes the remarks and diagnostics.
  std::string shaping, reporting;
  NamedFiles files;
};
SLTO_FIELDS(JobSettings, shaping, reporting, files)

std::string encodeShapingOptions(const Settings &settings);

/// Reads the files that the options name. Empty if one is a pipe or a device.
std::optional<JobSettings> gatherJobSettings(const Settings &settings);

/// Sets up `settings`, and LLVM's options, as lld did in the link. This build must have made them.
llvm::Error restoreJobSettings(const JobSettings &stored, Settings &settings);

} // namespace slto

#endif
