// What all tuning commands share: the baseline, the budget, trials and the final confirmation.
//
// A command's choices depend only on the seed and on what was measured. Each measurement goes into
// the folder's journal, so an interrupted search is resumed by running it again from the start.

#ifndef SLTO_TUNE_SEARCH_H
#define SLTO_TUNE_SEARCH_H

#include "tune/Confirm.h"
#include "tune/Report.h"
#include "tune/Workload.h"

#include "llvm/Support/Path.h"

namespace slto::tune {

constexpr const char *threadsVariable = "OMP_NUM_THREADS";

struct Trial {
  std::string label;
  Variant variant;
};

struct Outcome {
  std::string label;
  /// Why it was rejected, if it was.
  std::string problem;
  /// Its cost over that of the baseline at about the same time.
  double ratio = 1;
  /// The least of each count over its runs.
  std::map<uint64_t, double> counts;
  Findings findings;
  /// What it took of the budget.
  double spentSeconds = 0;
};
SLTO_FIELDS(Outcome, label, problem, ratio, counts, findings, spentSeconds)

/// One run of a binary with probes or under a counter.
struct Profile {
  Survey survey;
  Run run;
};
SLTO_FIELDS(Profile, survey, run)

struct HotFunction {
  Survey::Function function;
  /// Of all the work.
  double share;
};

class Search {
public:
  explicit Search(const Request &request) : request(request) {}

  /// Captures the link, and makes and runs the baseline. With `extendsOutput`, the baseline has
  /// the tuning that the output file already holds.
  llvm::Error open(bool extendsOutput = true);

  /// It does not count as a trial, and a failure is an error.
  llvm::Expected<Profile> profile(const Variant &variant, std::optional<Counting> how = {});
  /// The hottest come first.
  llvm::Expected<std::vector<HotFunction>> findHotFunctions();
  /// Links without a cache, alone, for the time that it takes. The binary has no file.
  llvm::Expected<Binary> timeLink(Variant variant, unsigned round);
  llvm::Expected<CounterKind> bestCounters();

  unsigned trialsLeft() const;
  /// Runs as many of them as the budget allows, in order.
  llvm::Expected<std::vector<Outcome>> attempt(llvm::ArrayRef<Trial> trials);
  /// Measures the best few again, in turns and outside the budget, as the best of many noisy
  /// figures is partly luck. Each ratio and count is then a median.
  llvm::Expected<std::vector<Outcome>> playOff(llvm::ArrayRef<Trial> finalists);

  /// Compares `winner` with the baseline in fresh runs, writes the better of them, and puts a
  /// summary at the top of the report. `handicap` is added to the ratio of their costs.
  llvm::Error conclude(const std::optional<Tuning> &winner, Report &report, double handicap = 0);
  /// Adds the table of trials to the report, and ends the search.
  void close(Report &report);

  const Request &request;
  /// The tuning of the baseline.
  Tuning start;

  /// Changes with the program and with the workload.
  uint64_t subject() const { return digestOfValues(baseline.digest, request.workload)[0]; }
  std::string programName() const { return llvm::sys::path::filename(relinker.output).str(); }
  bool hasOpenMp() const { return relinker.hasOpenMp; }

private:
  Digest keyOf(const Variant &variant, const auto &...details) const {
    return digestOfValues(identity, printTuning(variant.tuning), variant.probes, variant.flags,
                          details...);
  }
  /// Its `seconds` are the cost by the user's measure.
  llvm::Expected<Run> measure(const Binary &binary);
  llvm::Expected<double> measureBaseline();
  llvm::Error evaluate(const Binary &binary, Outcome &outcome);
  /// `ahead` has the binaries of the first few trials. If it is empty, all are linked into it.
  llvm::Expected<Outcome> tryFirst(llvm::ArrayRef<Trial> trials, std::vector<Binary> &ahead);
  void record(const Outcome &outcome, bool isRecalled);
  llvm::Expected<Verdict> confirm(const Tuning &winner, double handicap);

  Children children{/*outlivesParent=*/true};
  Folder folder;
  Relinker relinker{request, folder, children};
  Workload workload{request, folder, children};
  Binary baseline;
  Digest identity{};
  std::optional<Counting> counting;

  std::vector<Outcome> history;
  double spentSeconds = 0;
  /// The baseline's latest costs, and what trials have cost since.
  std::vector<double> baselineCosts;
  double costSinceBaseline = 0;
  double bestRatio = 1;
  std::map<uint64_t, double> bestCounts;
};

/// A line of progress.
void say(const llvm::Twine &text);

} // namespace slto::tune

#endif
