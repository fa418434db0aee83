// Wall time.

#ifndef SLTO_TUNE_STOPWATCH_H
#define SLTO_TUNE_STOPWATCH_H

#include <chrono>

namespace slto::tune {

using Seconds = std::chrono::duration<double>;

class Stopwatch {
public:
  double seconds() const { return Seconds(std::chrono::steady_clock::now() - start).count(); }

private:
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

} // namespace slto::tune

#endif
