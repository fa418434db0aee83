// Joining the units' annotations into one program, by the linker's resolutions.

#ifndef SLTO_LTO_PROGRAM_RESOLVE_H
#define SLTO_LTO_PROGRAM_RESOLVE_H

#include "lto/program/ReadUnits.h"

namespace slto {

llvm::Expected<Program> resolve(llvm::ArrayRef<Input> inputs, std::vector<ScannedInput> scanned,
                                const Settings &settings);

} // namespace slto

#endif
