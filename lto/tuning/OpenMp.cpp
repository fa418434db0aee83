#include "lto/tuning/OpenMp.h"

#include "lto/tuning/Tuning.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace slto {

static bool hasParallelNest(const FunctionTuning &function) {
  return any_of(function.nests, [](const NestTuning &nest) { return nest.directives.parallel; });
}

bool namesOpenMp(ArrayRef<const char *> arguments) {
  const Regex library(R"(^(-l|--library=)?(omp|gomp|iomp5)$|lib(omp|gomp|iomp5)\.)");
  return any_of(arguments, [&](StringRef argument) { return library.match(argument); });
}

void noteMissingOpenMp(StringRef tuningFile, ArrayRef<const char *> arguments) {
  if (tuningFile.empty() || namesOpenMp(arguments))
    return;
  const std::optional<Tuning> tuning = expectedToOptional(readTuning(tuningFile));
  if (tuning && any_of(tuning->functions, hasParallelNest))
    WithColor::note(errs(), sys::path::filename(arguments.front()))
        << tuningFile << " has a nest with `parallel: true`, which needs the GOMP_ functions of an "
        << "OpenMP library. Link with -fopenmp, or remove that setting\n";
}

} // namespace slto
