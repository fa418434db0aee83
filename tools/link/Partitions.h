// Writing each partition's IR and assembly, for --emit-ir and --emit-asm.

#ifndef SLTO_TOOLS_LINK_PARTITIONS_H
#define SLTO_TOOLS_LINK_PARTITIONS_H

#include "tools/link/Request.h"

namespace slto::link {

/// This takes a link of its own, since lld stops after writing assembly. Returns its exit status.
llvm::Expected<int> emitPartitions(const Request &request);

} // namespace slto::link

#endif
