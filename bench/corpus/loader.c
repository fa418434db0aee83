// Runs a program that was built as a shared library: loader LIBRARY ARGUMENT...
#include <dlfcn.h>
#include <stdio.h>

typedef int Main(int argc, char **argv);

int main(int argc, char **argv) {
  void *library = dlopen(argv[1], RTLD_NOW);
  Main *libraryMain = library ? (Main *)dlsym(library, "library_main") : NULL;
  if (!libraryMain) {
    fprintf(stderr, "loader: %s\n", dlerror());
    return 1;
  }
  return libraryMain(argc - 1, argv + 1);
}
