#include "tune/Relinker.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace slto::tune {

std::string excerptOf(const Twine &logFile) {
  constexpr size_t longest = 400;
  const std::string text = contentsOf(logFile);
  return text.empty() ? "" : "\n" + StringRef(text).take_front(longest).rtrim().str();
}

/// lld writes an argument to a line. It puts a value in quotes if it has a space, and escapes
/// nothing.
static void splitResponseLine(StringRef line, StringSaver &saver,
                              SmallVectorImpl<const char *> &words) {
  if (line.starts_with("--slto-")) {
    cl::TokenizeGNUCommandLine(line, saver, words);
    return;
  }
  auto [option, value] = line.split('"');
  if (!value.contains(' ') || !value.consume_back("\""))
    std::tie(option, value) =
        std::pair(line.take_front(line.find(' ') + 1), line.substr(line.find(' ') + 1));
  if (option.consume_back(" "))
    words.push_back(saver.save(std::exchange(option, "")).data());
  words.push_back(saver.save(option + value).data());
}

/// Gives the archive.
Expected<std::string> Relinker::runCommand() {
  Expected<std::string> captures = folder.renew("captures");
  if (!captures)
    return captures.takeError();
  setenv(captureVariable, captures->c_str(), /*replace=*/1);
  Expected<Children::Exit> exit = children.run({request.linkCommand});
  unsetenv(captureVariable);
  if (!exit)
    return exit.takeError();
  if (!exit->problem.empty())
    return createStringError("the link command failed: " + exit->problem);

  std::string archive;
  std::vector<std::string> outputs;
  for (const std::string &path : listFolder(*captures)) {
    if (StringRef(path).ends_with(".tar"))
      archive = path;
    else
      outputs.push_back(contentsOf(path));
  }
  if (outputs.empty())
    return createStringError("the link command did not run ld.slto. Have it name that linker, and "
                             "remove the program if the command finds it up to date");
  if (outputs.size() > 1)
    return createStringError("the link command must make one link, and made " +
                             join(outputs, ", "));
  output = outputs.front();
  return archive;
}

Error Relinker::unpack(StringRef archive) {
  Expected<std::string> home = folder.renew("link");
  if (!home)
    return home.takeError();
  const std::string log = folder.path("tar.log");
  Expected<Children::Exit> exit = children.run(
      {{"tar", "--force-local", "--no-unquote", "-xf", archive.str(), "-C", *home}, "", log});
  if (!exit)
    return exit.takeError();
  const std::vector<std::string> tops = listFolder(*home);
  if (!exit->problem.empty() || tops.size() != 1 || !sys::fs::exists(tops[0] + "/response.txt"))
    return createStringError(archive + " is not an archive from --reproduce" + excerptOf(log));
  root = tops[0];
  return Error::success();
}

Error Relinker::capture() {
  Expected<std::string> archive = request.archive.empty() ? runCommand() : request.archive;
  if (!archive)
    return archive.takeError();
  if (Error error = unpack(*archive))
    return error;

  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> words;
  const std::string response = contentsOf(root + "/response.txt");
  for (const StringRef line : split(StringRef(response).rtrim('\n'), '\n'))
    splitResponseLine(line, saver, words);
  std::string replay, named = "a.out";
  raw_string_ostream out(replay);
  StringRef previous;
  for (StringRef word : words) {
    // lld makes a run path relative, as it does the inputs', but this one is for the loader.
    if (previous.ltrim('-') == "rpath" && !word.starts_with('/') && sys::fs::exists("/" + word))
      word = saver.save("/" + word);
    if (previous == "-o")
      named = word;
    if (StringRef value = word; value.consume_front("--slto-tuning="))
      tuningFile = (root + "/" + value).str();
    hasOpenMp |= is_contained({"-lomp", "-lgomp", "omp", "gomp"}, word) ||
                 word.contains("libomp.") || word.contains("libgomp.");
    sys::printArg(out << '\n', word, /*Quote=*/true);
    previous = word;
  }
  if (output.empty())
    output = named;
  return saveText(root + "/replay.txt", replay);
}

Expected<Launch> Relinker::prepare(const Variant &variant, const std::string &home) const {
  Probes probes = variant.probes;
  probes.countsFile = folder.path("counts");
  probes.surveyFile = probes.kind == Probe::None ? "" : home + "/survey";
  if (Error error = saveText(home + "/tuning", printTuning(variant.tuning)))
    return error;
  if (Error error = saveText(home + "/probes", Encoder().add(probes).bytes))
    return error;
  // LLVM would take a % in the name of a folder for part of a temporary file's name.
  const std::string up = "../../", program = up + sys::path::filename(home).str() + "/program";
  // Debug sections change no code, take time to link, and can be more than Valgrind reads.
  Launch launch{{request.linker, "@replay.txt", "-o", program, "--strip-debug",
                 "--no-fatal-warnings", "--thinlto-cache-dir=" + up + "cache",
                 "--slto-tuning=" + home + "/tuning", "--slto-probes=" + home + "/probes"},
                root,
                home + "/log",
                /*isSheltered=*/true};
  append_range(launch.command, variant.flags);
  return launch;
}

Expected<std::vector<Binary>> Relinker::link(ArrayRef<Variant> variants, StringRef slot) {
  std::vector<Binary> binaries(variants.size());
  std::map<pid_t, Binary *> running;
  for (auto [index, variant, binary] : enumerate(variants, binaries)) {
    Expected<std::string> home = folder.renew((slot + Twine(index)).str());
    Expected<Launch> launch = home ? prepare(variant, *home) : home.takeError();
    Expected<pid_t> child = launch ? children.start(*launch) : launch.takeError();
    if (!child)
      return child.takeError();
    binary.path = *home + "/program";
    running[*child] = &binary;
  }

  while (!running.empty()) {
    std::optional<Children::Exit> exit;
    if (Error error = children.wait(patience.value_or(std::chrono::days(365))).moveInto(exit))
      return error;
    if (!exit) {
      exit = {running.begin()->first, "it did not finish"};
      children.destroy(exit->child);
    }
    Binary &binary = *running.extract(exit->child).mapped();
    const StringRef home = sys::path::parent_path(binary.path);
    if (!exit->problem.empty())
      binary.problem = "the link failed: " + exit->problem + excerptOf(home + "/log");
    binary.cpuSeconds = exit->cpuSeconds;
    binary.digest = digestOf(contentsOf(binary.path));
    binary.survey = Decoder(contentsOf(home + "/survey")).readAll<Survey>().value_or(Survey());
  }
  return binaries;
}

Expected<Binary> Relinker::require(const Variant &variant, StringRef slot) {
  Expected<std::vector<Binary>> binaries = link(variant, slot);
  if (!binaries)
    return binaries.takeError();
  if (!binaries->front().problem.empty())
    return createStringError(binaries->front().problem);
  return std::move(binaries->front());
}

} // namespace slto::tune
