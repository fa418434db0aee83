// What the user asks of any tuning command.

#ifndef SLTO_TUNE_REQUEST_H
#define SLTO_TUNE_REQUEST_H

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace slto::tune {

enum class Measure : uint8_t { Time, Instructions };

struct Request {
  /// One of the two is set.
  std::vector<std::string> linkCommand;
  std::string archive;
  /// This build's linker, which replays the link.
  std::string linker;
  /// A command for the shell, and the files that it writes its results to.
  std::string workload;
  std::vector<std::string> resultFiles;
  /// The file that the command writes. Its work is kept beside it, in a folder.
  std::string output;

  unsigned trials = 0;
  std::optional<double> minutes = {}, timeoutSeconds = {};
  /// Without a timeout, a run is stopped at this many times the baseline, and a few seconds.
  double mostSlowdown = 10;
  unsigned repeats = 2;
  Measure measure = Measure::Time;
  uint64_t seed = 1;

  bool hasLink() const { return !linkCommand.empty() || !archive.empty(); }
};

} // namespace slto::tune

#endif
