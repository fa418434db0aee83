// The generated program's main: runs every whole copy on its workload, and checks what it wrote.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

struct Check {
  const char *name;
  int (*main)(int, char **);
  char **arguments;
  /// The first is where standard output goes. Both lists end with a null.
  char **outputs;
  unsigned long expectedCrc;
};

/// The copies' functions add to it.
unsigned scaleTrace;

// Defines `checks`.
#include "checks.inc"

static void requireTrace(void) {
  if (scaleTrace == 0)
    _exit(EXIT_FAILURE);
}

/// In a process of its own, since the corpus's programs end by calling exit.
static bool run(const struct Check *check) {
  fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    int count = 0;
    while (check->arguments[count])
      ++count;
    scaleTrace = 0;
    atexit(requireTrace);
    exit(freopen(check->outputs[0], "w", stdout) ? check->main(count, check->arguments)
                                                 : EXIT_FAILURE);
  }
  int status;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static unsigned long consumeOutputs(char **outputs) {
  unsigned long crc = 0;
  for (; *outputs; ++outputs) {
    FILE *file = fopen(*outputs, "rb");
    if (!file)
      continue;
    unsigned char buffer[1 << 16];
    for (size_t size; (size = fread(buffer, 1, sizeof buffer, file));)
      crc = crc32(crc, buffer, size);
    fclose(file);
    remove(*outputs);
  }
  return crc;
}

int main(void) {
  char folder[] = "scale-check-XXXXXX";
  if (!mkdtemp(folder) || chdir(folder) != 0) {
    perror(folder);
    return EXIT_FAILURE;
  }
  const size_t total = sizeof checks / sizeof *checks;
  size_t correct = 0;
  for (const struct Check *check = checks; check != checks + total; ++check) {
    const bool ran = run(check);
    if (consumeOutputs(check->outputs) == check->expectedCrc && ran)
      ++correct;
    else
      fprintf(stderr, "%s %s\n", check->name, ran ? "wrote the wrong output" : "failed");
  }
  if (chdir("..") == 0)
    rmdir(folder);
  printf("%zu of %zu copies are correct\n", correct, total);
  return correct == total ? EXIT_SUCCESS : EXIT_FAILURE;
}
