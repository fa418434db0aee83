// Preloaded into a link, it says when a thread starts, and raises SPY_SIGNAL then if the link holds
// every token. SPY_GIFT adds tokens when the first job saves its bitcode.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static int openTokens(void) { return openat(AT_FDCWD, "tokens", O_RDWR); }

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                   void *argument) {
  write(STDERR_FILENO, "thread started\n", 15);
  int left = 0;
  if (getenv("SPY_SIGNAL") && ioctl(openTokens(), FIONREAD, &left) == 0 && left == 0)
    raise(atoi(getenv("SPY_SIGNAL")));
  __typeof__(&pthread_create) real = dlsym(RTLD_NEXT, "pthread_create");
  return real(thread, attributes, start, argument);
}

int open(const char *path, int flags, ...) {
  static atomic_flag hasGiven;
  const char *gift = getenv("SPY_GIFT");
  if (gift && strstr(path, ".preopt.bc") && !atomic_flag_test_and_set(&hasGiven))
    write(openTokens(), gift, strlen(gift));
  return openat(AT_FDCWD, path, flags, 0666);
}
