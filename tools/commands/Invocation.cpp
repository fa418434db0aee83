#include "tools/commands/Invocation.h"

using namespace llvm;

namespace slto {

static bool isOwn(StringRef word) { return word != "--"; }

Invocation::Invocation(StringRef name, StringRef help, ArrayRef<const char *> words)
    : words(words), command(name, help) {}

void Invocation::parse() const {
  SmallVector<const char *> argv{"slto", command.getName().data()};
  append_range(argv, words.take_while(isOwn));
  cl::ParseCommandLineOptions(argv.size(), argv.data());
}

std::vector<std::string> Invocation::rest() const {
  const ArrayRef<const char *> tail = words.drop_while(isOwn);
  return {tail.begin() + (tail.empty() ? 0 : 1), tail.end()};
}

} // namespace slto
