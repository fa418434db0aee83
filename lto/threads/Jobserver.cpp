#include "lto/threads/Jobserver.h"

#include "lto/threads/MakeFlags.h"

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Jobserver.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

#include <csignal>
#include <mutex>
#include <unistd.h>

using namespace llvm;

namespace slto::jobserver {
namespace {

JobserverClient *client;
/// `make -j1` counts as a jobserver that never has a token.
bool isSerial = false;
std::mutex mutex;
/// Inline, because a thread that crashes in the allocator may keep it locked.
SmallVector<JobSlot, 1024> tokens;
bool hasLeft = false;
struct sigaction earlierActions[NSIG];

/// Signals wait while a token changes hands. So a handler can lock too, and misses no token.
class Lock {
public:
  Lock() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &earlierMask);
    mutex.lock();
  }
  Lock(const Lock &) = delete;
  Lock &operator=(const Lock &) = delete;
  ~Lock() {
    mutex.unlock();
    pthread_sigmask(SIG_SETMASK, &earlierMask, nullptr);
  }

private:
  sigset_t earlierMask{};
};

void leaveOnInterrupt(int signal) {
  leave();
  sigaction(signal, &earlierActions[signal], nullptr);
  raise(signal);
}

void leaveAtTheEnd() {
  std::atexit(leave);
  sys::AddSignalHandler([](void *) { leave(); }, nullptr);
  // LLVM calls that for crashes only, and its interrupt function is not told the signal.
  struct sigaction action = {};
  action.sa_handler = leaveOnInterrupt;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGHUP, SIGINT, SIGTERM, SIGUSR2, SIGPIPE, SIGALRM})
    sigaction(signal, &action, &earlierActions[signal]);
}

} // namespace

void join() {
  const std::string makeFlags = sys::Process::GetEnv("MAKEFLAGS").value_or("");
  const std::optional<int> descriptor = openJobserver(makeFlags);
  if (!descriptor) {
    isSerial = allowsOneJob(makeFlags);
    return;
  }
  leaveAtTheEnd();

  // Left to read the real MAKEFLAGS, LLVM would take any open files for the pipe, make it
  // non-blocking for the whole build, and print a warning if there is none. It counts the tokens
  // by taking them all for a moment, hence the lock.
  const Lock lock;
  setenv("MAKEFLAGS", formatv("--jobserver-auth={0},{0}", *descriptor).str().c_str(), 1);
  client = JobserverClient::getInstance();
  setenv("MAKEFLAGS", makeFlags.c_str(), 1);
  ::close(*descriptor);
  // The first slot stands for the thread that needs no token.
  if (client)
    client->tryAcquire();
}

bool isJoined() { return client != nullptr || isSerial; }

bool takeToken() {
  if (!client)
    return !isSerial;
  const Lock lock;
  JobSlot token = hasLeft ? JobSlot() : client->tryAcquire();
  if (!token.isValid())
    return false;
  tokens.push_back(std::move(token));
  return true;
}

void returnToken() {
  if (!client)
    return;
  const Lock lock;
  if (!hasLeft)
    client->release(tokens.pop_back_val());
}

void leave() {
  const Lock lock;
  hasLeft = true;
  while (!tokens.empty())
    client->release(tokens.pop_back_val());
}

} // namespace slto::jobserver
