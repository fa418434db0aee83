// A knowledge base: programs, each with its counters and the pass sequences that made it faster.
// The method is STBE's: what helped a program that behaves alike is likely to help again.

#ifndef SLTO_TUNE_PASSES_KNOWLEDGE_H
#define SLTO_TUNE_PASSES_KNOWLEDGE_H

#include "tune/Counters.h"
#include "tune/Random.h"

namespace slto::tune {

using Sequence = std::vector<std::string>;
/// Events for each instruction.
using Signature = std::map<std::string, double>;

struct Knowledge {
  struct Gain {
    double speedUp = 1;
    Sequence passes;
  };
  struct Program {
    std::string name, family;
    /// Search::subject().
    uint64_t subject = 0;
    Signature signature;
    std::vector<Gain> gains;
  };

  CounterKind counters = CounterKind::Cachegrind;
  std::vector<Program> programs;
};

llvm::Expected<Knowledge> readKnowledge(llvm::StringRef path);
std::string printKnowledge(Knowledge knowledge);
/// Joins several bases. The path "shipped", or no path at all, stands for the text `shipped`.
llvm::Expected<Knowledge> gatherKnowledge(llvm::ArrayRef<std::string> paths,
                                          llvm::StringRef shipped);

Signature signatureOf(const Counters &counters);

/// The mean of min/max over the events that both have, from 0 to 1.
double similarity(const Signature &left, const Signature &right);

Sequence randomSequence(Random &random);

struct Draw {
  Sequence passes;
  /// Empty for a random one.
  std::string source;
};

/// Gives different sequences without end.
class Drawer {
public:
  Drawer(const Knowledge &knowledge, const Signature &signature, uint64_t seed);

  /// Picks a program with a chance that is in proportion to its similarity, and takes its best
  /// sequence that is left. When none is left, sequences are random.
  Draw next();

private:
  struct Source {
    std::string name;
    double similarity;
    /// The best is last.
    std::vector<Knowledge::Gain> gains;
  };
  Draw propose();

  std::vector<Source> sources;
  std::set<Sequence> drawn;
  Random random;
};

} // namespace slto::tune

#endif
