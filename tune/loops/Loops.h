// slto tune loops.

#ifndef SLTO_TUNE_LOOPS_LOOPS_H
#define SLTO_TUNE_LOOPS_LOOPS_H

#include "tune/Report.h"
#include "tune/Request.h"
#include "tune/loops/Design.h"

#include "llvm/Support/Error.h"

#include <set>

namespace slto::tune {

enum class Stage : uint8_t { Structure, Unroll, Tiles };

struct LoopRequest {
  /// A stage that is left out keeps what the tuning file has.
  std::set<Stage> stages{Stage::Structure, Stage::Unroll, Stage::Tiles};
  Effects effects = Effects::Pairs;
  /// Otherwise tile sizes are drawn at random.
  bool breeds = true;
  /// For OpenMP. With 1, no nest is made parallel.
  unsigned threads = 1;
};

llvm::Expected<Report> tuneLoops(const Request &request, const LoopRequest &wishes);

} // namespace slto::tune

#endif
