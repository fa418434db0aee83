#include "tune/passes/Knowledge.h"

#include "lto/tuning/Allowlist.h"

using namespace llvm;

namespace slto::tune {

Signature signatureOf(const Counters &counters) {
  Signature signature = counters.events;
  for (double &count : make_second_range(signature))
    count /= counters.instructions;
  return signature;
}

double similarity(const Signature &left, const Signature &right) {
  double sum = 0;
  unsigned shared = 0;
  for (const auto &[event, value] : left) {
    const auto other = right.find(event);
    if (other == right.end())
      continue;
    const auto [least, most] = std::minmax(value, other->second);
    sum += most == 0 ? 1 : least / most;
    ++shared;
  }
  return shared == 0 ? 0 : sum / shared;
}

Sequence randomSequence(Random &random) {
  constexpr size_t shortest = 6, longest = 20;
  static const std::vector<StringRef> passes = allowedPasses();
  Sequence sequence(shortest + random.below(longest - shortest + 1));
  for (std::string &pass : sequence)
    pass = passes[random.below(passes.size())];
  return sequence;
}

Drawer::Drawer(const Knowledge &knowledge, const Signature &signature, uint64_t seed)
    : random(seed) {
  for (const Knowledge::Program &program : knowledge.programs) {
    sources.push_back({program.name, similarity(program.signature, signature), program.gains});
    std::ranges::stable_sort(sources.back().gains, {}, &Knowledge::Gain::speedUp);
  }
}

Draw Drawer::propose() {
  std::erase_if(sources, [](const Source &each) { return each.gains.empty(); });
  double mark = random.fraction() *
                sum_of(map_range(sources, [](const Source &each) { return each.similarity; }));
  for (Source &source : sources) {
    if (mark -= source.similarity; mark >= 0)
      continue;
    Draw draw{std::move(source.gains.back().passes), source.name};
    source.gains.pop_back();
    return draw;
  }
  return {randomSequence(random), ""};
}

Draw Drawer::next() {
  while (true)
    if (Draw draw = propose(); !draw.passes.empty() && drawn.insert(draw.passes).second)
      return draw;
}

} // namespace slto::tune
