#include "lto/farm/Farm.h"

#include "lto/base/OutputFile.h"

#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/TimeProfiler.h"

#include <filesystem>

using namespace llvm;

namespace slto {
namespace {

/// A farm's cache hits only if the paths are the same from link to link and from user to user, and
/// remote execution wants them below the working folder.
std::string folderFor(StringRef given) {
  // Several links may write to a device at once.
  if (given == "-" || sys::fs::get_file_type(given) == sys::fs::file_type::character_file)
    return std::to_string(sys::Process::getProcessId()) + ".slto-jobs";
  std::error_code ignored;
  const std::string path = std::filesystem::path(given.str())
                               .lexically_proximate(std::filesystem::current_path(ignored));
  const StringRef output = path;
  const bool isBelow =
      sys::path::is_relative(output) && json::isUTF8(output) &&
      !is_contained(make_range(sys::path::begin(output), sys::path::end(output)), "..");
  return (isBelow ? output.str() : toHex(digestOf(output))) + ".slto-jobs";
}

/// No program is to take a path for an option or a response file.
std::string disarm(StringRef folder) {
  return (folder.starts_with('-') || folder.starts_with('@') ? "./" : "") + folder.str();
}

} // namespace

Expected<std::unique_ptr<Farm>> Farm::open(const Settings &settings) {
  const Options &options = settings.options;
  if (!options.writeJobsFolder.empty() && !options.readJobsFolder.empty())
    return createStringError("--slto-write-jobs and --slto-read-jobs are steps of their own");
  const std::string chosen = options.writeJobsFolder + options.readJobsFolder;
  if (chosen.empty() && settings.distribution.distributor.empty())
    return nullptr;

  const std::optional<JobSettings> shared = gatherJobSettings(settings);
  if (!shared || settings.emitsBitcode) {
    const std::string text =
        std::string("jobs cannot run elsewhere: ") +
        (shared ? "--lto-emit-llvm makes one module" : "an option names a pipe or a device");
    if (!chosen.empty())
      return createStringError(text);
    settings.config.DiagHandler(DiagnosticInfoGeneric("slto: " + text, DS_Warning));
    return nullptr;
  }

  const std::string folder = disarm(chosen.empty() ? folderFor(settings.outputFile) : chosen);
  // An interrupted link leaves its folder.
  if (chosen.empty())
    std::ignore = sys::fs::remove_directories(folder);
  if (options.readJobsFolder.empty())
    if (const std::error_code problem = sys::fs::create_directories(folder))
      return createFileError(folder, problem);
  return std::make_unique<Farm>(settings, folder, *shared);
}

Farm::Farm(const Settings &settings, std::string folder, const JobSettings &shared)
    : settings(settings), folder(std::move(folder)), settingsFile(packSettings(shared)),
      settingsName(digestOf(settingsFile)) {
  append_range(namedFiles, make_first_range(shared.files));
}

Farm::~Farm() {
  if (usesDistributor() && !settings.savesTemps)
    std::ignore = sys::fs::remove_directories(folder);
}

std::string Farm::pathOf(const Digest &name, StringRef extension) const {
  SmallString<128> path(folder);
  sys::path::append(path, toHex(name) + extension);
  return path.str().str();
}

Expected<Farm::Receipt> Farm::send(JobFile job, std::string dwoPath) {
  const std::string bytes = packOrder({settingsName, std::move(dwoPath), std::move(job)});
  const Receipt receipt{digestOf(bytes), bytes.size()};
  if (const std::scoped_lock lock(mutex); onlyReads() || !written.insert(receipt.name).second)
    return receipt;
  if (Error error = writeFile(jobPath(receipt.name), [&](raw_ostream &out) { out << bytes; }))
    return error;
  return receipt;
}

Error Farm::dispatch(ArrayRef<Digest> names) const {
  if (onlyReads() || (names.empty() && usesDistributor()))
    return Error::success();
  const std::string settingsPath = pathOf(settingsName, ".settings");
  if (Error error = writeFile(settingsPath, [&](raw_ostream &out) { out << settingsFile; }))
    return error;

  Manifest manifest{settings.outputFile, settings.distribution.command, namedFiles, {}};
  std::set<Digest> listed;
  for (const Digest &name : names) {
    const std::string job = jobPath(name), object = pathOf(name, ".o");
    if (listed.insert(name).second)
      manifest.jobs.push_back({{job, settingsPath, "-o", object}, {job, settingsPath}, {object}});
  }
  const std::string path = folder + "/jobs.json";
  if (Error error = writeManifest(path, manifest))
    return error;
  return usesDistributor() ? runDistributor(path) : Error::success();
}

Error Farm::runDistributor(StringRef manifestPath) const {
  const TimeTraceScope timer("Run the distributor");
  // Its workers may share this machine.
  settings.budget->settle();
  settings.progress->begin("waiting for the distributor");
  const Distribution &distribution = settings.distribution;
  const std::string &name = distribution.distributor;
  const ErrorOr<std::string> program =
      sys::fs::can_execute(name) ? name : sys::findProgramByName(name);
  SmallVector<StringRef> command{name};
  append_range(command, distribution.arguments);
  command.push_back(manifestPath);

  std::string problem = program ? "" : "it is not on the PATH";
  const int status =
      program ? sys::ExecuteAndWait(*program, command, std::nullopt, {}, 0, 0, &problem) : -1;
  if (status == 0)
    return Error::success();
  return createStringError("the distributor " + name + " failed: " +
                           (status < 0 ? problem : "exit status " + std::to_string(status)));
}

bool Farm::hasObject(const Digest &name) const { return sys::fs::exists(pathOf(name, ".o")); }

Expected<Delivery> Farm::receive(const Digest &name) const {
  if (onlyReads() && !sys::fs::exists(jobPath(name)) && !hasObject(name))
    return createStringError(
        pathOf(name, ".o") +
        " is missing. Was --slto-write-jobs given the same inputs and options?");
  return readDelivery(pathOf(name, ".o"), name);
}

} // namespace slto
