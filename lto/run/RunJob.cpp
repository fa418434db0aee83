#include "lto/run/RunJob.h"

#include "lto/OutputFile.h"
#include "lto/job/Load.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

class JobRunner {
public:
  JobRunner(const Workshop &shop, JobId id, JobResult &result)
      : shop(shop), config(shop.settings.config), id(id), result(result),
        usesCache(shop.cache.isOn() && !watchesPasses(shop.settings)) {}

  Error run() {
    if (Error error = id == shop.plan.typeJob ? runTypeJob() : runRecipe())
      return error;
    Byproducts &byproducts = result.byproducts;
    byproducts.diagnostics.insert(byproducts.diagnostics.begin(), whileLoading.begin(),
                                  whileLoading.end());
    if (byproducts.dwoPath.empty() || result.object.bytes.empty())
      return Error::success();
    if (const std::error_code problem = sys::fs::create_directories(config.DwoDir))
      return createFileError(config.DwoDir, problem);
    return writeFile(byproducts.dwoPath,
                     [&](raw_ostream &out) { out << std::exchange(byproducts.dwo, {}); });
  }

private:
  Error runTypeJob() {
    JobFile file;
    file.bitcode = shop.analyses.types.bitcode.str();
    return findOrCompile(file);
  }

  Error runRecipe() {
    const Recipe recipe = writeRecipe(shop.analyses, shop.plan, id, shop.settings);
    if (usesCache) {
      result.recipeKey = shop.keys.ofRecipe(recipe, shop.packs);
      if (const std::optional<Digest> key = shop.cache.load<Digest>(result.recipeKey);
          key && findObject(*key))
        return Error::success();
    }
    Expected<JobFile> file = load(recipe);
    if (!file)
      return file.takeError();
    if (Error error = findOrCompile(*file))
      return error;
    // What loading has to say names files, so it is never taken from the cache.
    if (objectKey && whileLoading.empty())
      shop.cache.save(result.recipeKey, *objectKey);
    return Error::success();
  }

  /// The files' types, constants and debug info go with the context, before compiling starts.
  Expected<JobFile> load(const Recipe &recipe) {
    result.wasLoaded = true;
    JobContext context(config, whileLoading);
    std::unique_ptr<Module> module;
    if (Error error =
            loadJob({shop.catalog, recipe, &shop.packs, shop.settings}, context).moveInto(module))
      return error;
    if (!config.DisableVerify)
      if (Error error = verify(*module))
        return error;
    if (!shop.settings.savesTemps && !shop.settings.emitsBitcode)
      dropTypeNames(*module);

    JobFile file;
    file.bitcode = writeBitcode(*module);
    file.shape = shop.catalog.unit(recipe.portions[recipe.model].unit).annotation.shape;
    file.includesFiles = result.includesFiles = includesFiles(*module);
    if (const TypeResolution &types = shop.analyses.types; types.summary) {
      file.types = TypeDecisions::forModule(*types.summary, *module);
      file.vtables = shop.settings.emitsBitcode ? types.bitcode.str() : "";
    }
    return file;
  }

  bool findObject(const Digest &key) {
    std::optional<Cache::Entry> entry = shop.cache.find(key);
    std::optional<Byproducts> byproducts =
        entry ? Decoder(entry->notes).readAll<Byproducts>() : std::nullopt;
    if (!byproducts)
      return false;
    result.object.bytes = entry->data;
    result.object.storage = std::move(entry->file);
    result.byproducts = std::move(*byproducts);
    return true;
  }

  Error findOrCompile(const JobFile &file) {
    const Digest content = shop.keys.ofContent(file);
    if (usesCache && !file.includesFiles)
      objectKey = shop.keys.ofObject(content);
    if (objectKey && findObject(*objectKey))
      return Error::success();

    result.wasCompiled = true;
    Byproducts &byproducts = result.byproducts;
    if (!config.DwoDir.empty()) {
      SmallString<128> path(config.DwoDir);
      sys::path::append(path, Twine(content[0]) + ".dwo");
      byproducts.dwoPath = path.str();
    }
    Expected<SmallString<0>> object = compileJob(file, id, shop.settings, byproducts);
    if (!object)
      return object.takeError();
    result.object.storage = std::make_unique<SmallVectorMemoryBuffer>(
        std::move(*object), /*RequiresNullTerminator=*/false);
    result.object.bytes = result.object.storage->getBuffer();
    if (objectKey &&
        none_of(byproducts.diagnostics, [](const Diagnostic &d) { return d.severity == DS_Error; }))
      shop.cache.store(*objectKey, result.object.bytes, Encoder().add(byproducts).bytes);
    return Error::success();
  }

  const Workshop &shop;
  const lto::Config &config;
  const JobId id;
  JobResult &result;
  const bool usesCache;
  std::vector<Diagnostic> whileLoading;
  /// Empty for a job that is not to be cached.
  std::optional<Digest> objectKey;
};

} // namespace

std::string homeFiles(const Program &program, const Job &job) {
  SmallVector<StringRef> names;
  for (const auto &[unit, source] : job.sources)
    if (source.isHome || unit == job.model)
      names.push_back(program.units[unit].name());
  return names.empty() ? program.units[job.model].name().str() : join(names, ", ");
}

Error runJob(const Workshop &shop, JobId id, JobResult &result) {
  const auto start = std::chrono::steady_clock::now();
  const Job &job = shop.plan.jobs[id];
  const std::string files = homeFiles(shop.analyses.program, job);
  const TimeTraceScope timer("Job", [&] { return std::to_string(id) + ": " + files; });
  // Not a PrettyStackTraceFormat, which prints a null byte.
  const std::string note =
      formatv("slto job {0}, made from {1}\n\tTo run it alone, add --slto-only-job={0} to this "
              "link; add --save-temps as well to keep its IR",
              id, files);
  const PrettyStackTraceString crashNote(note.c_str());

  const Unit &model = shop.catalog.unit(job.model);
  result.object.name =
      model.selectedByScript && id != shop.plan.typeJob ? model.name() : StringRef(jobModuleName);
  Error error = JobRunner(shop, id, result).run();
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (error)
    return createStringError("job " + Twine(id) + " (" + files +
                             "): " + toString(std::move(error)));
  for (Diagnostic &diagnostic : result.byproducts.diagnostics)
    if (diagnostic.isFromAsm)
      diagnostic.text = files + " " + diagnostic.text;
  return Error::success();
}

} // namespace slto
