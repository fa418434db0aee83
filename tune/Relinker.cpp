#include "tune/Relinker.h"

#include "llvm/Support/Path.h"

using namespace llvm;

namespace slto::tune {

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
    binary.digest = digestOfFile(binary.path);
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
