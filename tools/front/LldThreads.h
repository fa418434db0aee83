// Keeping lld's own threads within the CPU quota and make's jobserver.

#ifndef SLTO_TOOLS_FRONT_LLDTHREADS_H
#define SLTO_TOOLS_FRONT_LLDTHREADS_H

namespace slto {

/// Comes before lld starts, and before any thread does.
void limitLldThreads();

} // namespace slto

#endif
