// Sharing the CPUs with the rest of a build, through GNU make's jobserver. A process may run one
// thread, and one more for each token that it holds.

#ifndef SLTO_LTO_THREADS_JOBSERVER_H
#define SLTO_LTO_THREADS_JOBSERVER_H

namespace slto::jobserver {

/// Joins the jobserver in MAKEFLAGS, if there is one. No other thread may be running yet.
void join();

bool isJoined();

/// Never waits. Without a jobserver there is always a token.
bool takeToken();

void returnToken();

/// Returns all tokens and takes no more. Signals and exit() do this unasked, but _exit() cannot.
void leave();

} // namespace slto::jobserver

#endif
