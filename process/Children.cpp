#include "process/Children.h"

#include <cerrno>
#include <cstring>
#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace slto {

static double inSeconds(const timeval &time) {
  return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_usec) / 1e6);
}

static Children::Exit exitOf(pid_t child, int waitStatus, const rusage &usage) {
  const double cpuSeconds = inSeconds(usage.ru_utime) + inSeconds(usage.ru_stime);
  if (WIFSIGNALED(waitStatus))
    return {child, strsignal(WTERMSIG(waitStatus)), std::nullopt, cpuSeconds};
  const int status = WEXITSTATUS(waitStatus);
  return {child, status == 0 ? "" : "exit status " + std::to_string(status), status, cpuSeconds};
}

Children::Children(bool outlivesParent) {
  sigemptyset(&awaited);
  for (const int signal : {SIGCHLD, SIGINT, SIGTERM, SIGHUP})
    sigaddset(&awaited, signal);
  // As under nohup.
  if (struct sigaction hangUp{};
      outlivesParent && sigaction(SIGHUP, nullptr, &hangUp) == 0 && hangUp.sa_handler == SIG_IGN)
    sigdelset(&awaited, SIGHUP);
  // Some callers ignore it, and then children would vanish without a status.
  std::signal(SIGCHLD, SIG_DFL);
  sigprocmask(SIG_BLOCK, &awaited, nullptr);
  if (!outlivesParent)
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

void Children::destroy(pid_t child) {
  kill(-child, SIGKILL);
  if (running.erase(child) != 0)
    waitpid(child, nullptr, 0);
}

void Children::stopAll() {
  for (const pid_t child : running)
    kill(child, SIGTERM);
  finishAll();
}

void Children::finishAll() {
  for (const pid_t child : std::exchange(running, {}))
    waitpid(child, nullptr, 0);
}

/// LLVM's own way to start a program cannot choose its folder, or unblock its signals.
Expected<pid_t> Children::start(const Launch &launch) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  const auto redirect = [&](int stream, const std::string &path, int flags) {
    if (!path.empty())
      posix_spawn_file_actions_addopen(&actions, stream, path.c_str(), flags, 0666);
  };
  redirect(STDIN_FILENO, launch.input, O_RDONLY);
  redirect(STDOUT_FILENO, launch.log, O_WRONLY | O_CREAT | O_TRUNC);
  redirect(STDERR_FILENO, launch.errorLog, O_WRONLY | O_CREAT | O_TRUNC);
  if (!launch.log.empty() && launch.errorLog.empty())
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  if (!launch.folder.empty())
    posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK |
                                            (launch.isSheltered ? POSIX_SPAWN_SETPGROUP : 0));

  SmallVector<char *> argv;
  for (const std::string &word : launch.command)
    argv.push_back(const_cast<char *>(word.c_str()));
  argv.push_back(nullptr);
  pid_t child = 0;
  const int problem =
      posix_spawnp(&child, argv.front(), &actions, &attributes, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (problem != 0)
    return createStringError("cannot run " + launch.command.front() + ": " + strerror(problem));
  running.insert(child);
  return child;
}

Expected<std::optional<Children::Exit>> Children::wait(std::chrono::milliseconds longest) {
  const timespec limit{longest.count() / 1000, longest.count() % 1000 * 1'000'000};
  while (true) {
    int status = 0;
    rusage usage{};
    const pid_t child = wait4(-1, &status, WNOHANG, &usage);
    // A terminal interrupts the children too, and that is not their failure.
    const timespec now{};
    const int signal = sigtimedwait(&awaited, nullptr, child > 0 ? &now : &limit);
    // The wait also ends early when the process is suspended, as by Ctrl-Z, and goes on.
    const bool isTimeUp = signal < 0 && errno != EINTR;
    const bool isOurs = running.erase(child) != 0;
    if (signal > 0 && signal != SIGCHLD)
      return createStringError("interrupted");
    if (isOurs)
      return exitOf(child, status, usage);
    if (isTimeUp && child <= 0)
      return std::nullopt;
  }
}

Expected<Children::Exit> Children::wait() {
  std::optional<Exit> exit;
  while (!exit)
    if (Error error = wait(std::chrono::hours(1)).moveInto(exit))
      return error;
  return *exit;
}

Expected<Children::Exit> Children::run(const Launch &launch) {
  if (Error error = start(launch).takeError())
    return error;
  return wait();
}

} // namespace slto
