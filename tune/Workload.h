// Running the user's workload on one binary after another, and checking what it gives.

#ifndef SLTO_TUNE_WORKLOAD_H
#define SLTO_TUNE_WORKLOAD_H

#include "tune/Counters.h"
#include "tune/StandIn.h"

namespace slto::tune {

struct Run {
  /// How it went wrong, if it did. Then the rest means nothing.
  std::string problem;
  double seconds = 0;
  /// The sums of the Counts that its probes wrote.
  std::map<uint64_t, double> counts;
  Counters counters;
};
SLTO_FIELDS(Run, problem, seconds, counts, counters)

class Workload {
public:
  Workload(const Request &request, const Folder &folder, Children &children)
      : request(request), folder(folder), children(children) {}

  /// Learns what a right run gives, and how long it takes. Binaries are run at `programPath`.
  llvm::Error calibrate(const Binary &baseline, std::string programPath);

  /// `slowdown` is how many times longer than a trial it may take, besides what counting needs.
  llvm::Expected<Run> run(const Binary &binary, std::optional<Counting> counting = {},
                          double slowdown = 1);

private:
  struct Behaviour {
    Children::Exit exit;
    Digest output, errors;
    std::vector<std::optional<Digest>> files;
  };

  /// Empty if it was stopped.
  llvm::Expected<std::optional<Behaviour>> observe(std::vector<std::string> prefix,
                                                   double mostSeconds, double &seconds);
  /// Empty if there is none.
  std::string findDifference(const Behaviour &seen) const;

  const Request &request;
  const Folder &folder;
  Children &children;
  StandIn standIn;
  Behaviour expected{};
  bool checksErrors = true;
  double timeoutSeconds = 0;
};

} // namespace slto::tune

#endif
