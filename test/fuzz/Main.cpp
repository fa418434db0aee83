// libFuzzer's entry points. The first byte of an input picks a format, and the rest is its payload.

#include "codec/Seal.h"
#include "test/fuzz/Formats.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"

using namespace llvm;

namespace slto::fuzz {

void require(bool holds, const Twine &promise) {
  if (holds)
    return;
  errs() << "slto-fuzz: expected that " << promise << '\n';
  std::abort();
}

std::string seal(StringRef name, StringRef data, StringRef notes) {
  std::string bytes;
  raw_string_ostream out(bytes);
  writeSealed(out, name, {data, notes});
  return bytes;
}

namespace {

std::vector<Format> formats;
StringRef onlyFormat;

bool isChosen(const Format &format) { return onlyFormat.empty() || onlyFormat == format.name; }

/// Returns the flag that gives them to libFuzzer.
std::string writeSeeds(StringRef folder) {
  require(!sys::fs::create_directories(folder), folder + " can be made");
  std::vector<std::string> paths;
  for (const auto [number, format] : enumerate(formats)) {
    if (!isChosen(format))
      continue;
    // Otherwise every mutation might stop at the checksum, and the run would prove nothing.
    require(format.read(format.seed), "the seed of " + format.name + " is accepted");
    std::error_code problem;
    raw_fd_ostream out(paths.emplace_back((folder + "/" + format.name).str()), problem);
    require(!problem, paths.back() + " can be written");
    out << static_cast<char>(number) << format.seed;
  }
  return "-seed_inputs=" + join(paths, ",");
}

} // namespace
} // namespace slto::fuzz

using namespace slto::fuzz;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int *count, char ***words) {
  formats = bitcodeFormats();
  append_range(formats, linkFormats());
  // Writing the samples installed LLVM's, beside which libFuzzer would not save a failing input.
  sys::unregisterHandlers();

  // libFuzzer ignores the flags that start with two dashes.
  static std::vector<char *> arguments(*words, *words + *count);
  StringRef seedFolder;
  for (StringRef argument : arguments) {
    if (argument.consume_front("--only="))
      onlyFormat = argument;
    else if (argument.consume_front("--seeds="))
      seedFolder = argument;
  }
  require(any_of(formats, isChosen), onlyFormat + " is a format");
  if (!seedFolder.empty()) {
    static std::string seeds = writeSeeds(seedFolder);
    arguments.push_back(seeds.data());
  }
  *count = static_cast<int>(arguments.size());
  arguments.push_back(nullptr);
  *words = arguments.data();
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  constexpr int notForCorpus = -1;
  if (size == 0 || bytes[0] >= formats.size() || !isChosen(formats[bytes[0]]))
    return notForCorpus;
  formats[bytes[0]].read(toStringRef(ArrayRef(bytes, size).drop_front()));
  return 0;
}
