// The wrapper distributor. Each job runs through the user's template, whose words are filled in one
// by one, so that a file name never becomes two words or part of a script.

#include "tools/commands/Invocation.h"
#include "tools/distribute/JobLimit.h"
#include "tools/distribute/Pool.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace slto {
namespace {

constexpr StringLiteral commandMark = "{command}";

/// Adds the words that one word of the template stands for.
Error expand(StringRef word, const Manifest::Job &job, std::vector<std::string> &command) {
  if (word == commandMark) {
    append_range(command, job.args);
    return Error::success();
  }
  if (word.contains(commandMark))
    return createStringError("{command} must be a word of its own, unlike in '" + word + "'");

  const std::vector tool{job.args.front()};
  const struct {
    StringLiteral mark;
    const std::vector<std::string> &paths;
    bool isList;
  } fields[] = {{"{inputs}", job.inputs, true},
                {"{outputs}", job.outputs, true},
                {"{input}", job.inputs, false},
                {"{output}", job.outputs, false},
                {"{tool}", tool, false}};
  // Only the template is searched for marks, never what has been filled in.
  std::vector<std::string> words(1);
  while (!word.empty()) {
    const auto *field =
        find_if(fields, [&](const auto &each) { return word.starts_with(each.mark); });
    const bool isText = field == std::end(fields);
    std::vector<std::string> values = isText ? std::vector{word.take_front().str()} : field->paths;
    word = word.drop_front(isText ? 1 : field->mark.size());
    if (!isText && field->isList) {
      for (const StringRef path : values)
        if (path.contains(','))
          return createStringError(field->mark + " is separated by commas, so it cannot have '" +
                                   path + "'");
      values = {join(values, ",")};
    }
    for (const std::string &start : std::exchange(words, {}))
      for (const std::string &value : values)
        words.push_back(start + value);
  }
  append_range(command, words);
  return Error::success();
}

} // namespace

Error distributeByWrapper(Invocation &invocation) {
  static JobLimit limit(invocation);
  static const cl::list<std::string> stray(cl::Positional, cl::desc("-- TEMPLATE... FILE.json"),
                                           invocation.own());
  invocation.parse();
  std::vector<std::string> pattern = invocation.rest();
  if (pattern.size() < 2 || !stray.empty())
    return createStringError(
        "expected: slto distribute-wrapper [--jobs=N] -- TEMPLATE... FILE.json");
  Expected<Manifest> manifest = readManifest(pattern.back());
  if (!manifest)
    return manifest.takeError();
  pattern.pop_back();
  if (!is_contained(pattern, commandMark))
    pattern.emplace_back(commandMark);

  const auto launch = [&](size_t number) -> Expected<Launch> {
    const Manifest::Job job = manifest->whole(number);
    Launch filled;
    for (const std::string &word : pattern)
      if (Error error = expand(word, job, filled.command))
        return error;
    return filled;
  };
  return runInPool(*manifest, limit.count(), launch, [](size_t) { return Error::success(); });
}

} // namespace slto
