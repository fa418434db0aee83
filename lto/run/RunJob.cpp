#include "lto/run/RunJob.h"

#include "lto/OutputFile.h"
#include "lto/job/Load.h"
#include "lto/run/Checksums.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

/// What the key of a recipe leads to.
struct Pointer {
  Digest objectKey{};
  Checksums checksums;
};
SLTO_FIELDS(Pointer, objectKey, checksums)

/// What is cached beside an object.
struct Notes {
  Byproducts byproducts;
  Checksums checksums;
};
SLTO_FIELDS(Notes, byproducts, checksums)

class JobRunner {
public:
  JobRunner(const Workshop &shop, JobId id, JobResult &result)
      : shop(shop), config(shop.settings.config), id(id), result(result),
        usesCache(shop.keys.obstacle.empty()) {}

  Error recall() {
    if (!usesCache || id == shop.plan.typeJob)
      return Error::success();
    result.recipeKey =
        shop.keys.ofRecipe(writeRecipe(shop.analyses, shop.plan, id, shop.settings), shop.packs);
    const std::optional<Pointer> pointer = shop.cache.load<Pointer>(result.recipeKey);
    if (!pointer)
      return Error::success();
    checksums = pointer->checksums;
    return findObject(pointer->objectKey) ? deliver() : Error::success();
  }

  Error run() {
    Expected<JobFile> file = id == shop.plan.typeJob
                                 ? typeJob()
                                 : load(writeRecipe(shop.analyses, shop.plan, id, shop.settings));
    if (!file)
      return file.takeError();
    if (Error error = findOrCompile(*file))
      return error;
    // What loading has to say names files, so it is never taken from the cache.
    if (objectKey && result.wasLoaded && result.diagnostics.empty())
      shop.cache.save(result.recipeKey, Pointer{*objectKey, checksums});
    return deliver();
  }

private:
  JobFile typeJob() const {
    JobFile file;
    file.bitcode = shop.analyses.types.bitcode.str();
    return file;
  }

  Error deliver() {
    append_range(result.diagnostics, byproducts.diagnostics);
    if (!byproducts.dwo.empty()) {
      if (const std::error_code problem = sys::fs::create_directories(config.DwoDir))
        return createFileError(config.DwoDir, problem);
      if (Error error =
              writeFile(byproducts.dwoPath, [&](raw_ostream &out) { out << byproducts.dwo; }))
        return error;
    }
    if (Error error =
            shop.store.put(MemoryBuffer::getMemBufferCopy(byproducts.remarks), memmgr::Store::Other)
                .moveInto(result.remarks))
      return error;
    return result.object
               ? Error::success()
               : shop.store.put(std::move(object), memmgr::Store::Objects).moveInto(result.object);
  }

  /// The files' types, constants and debug info go with the context, before compiling starts.
  Expected<JobFile> load(const Recipe &recipe) {
    result.wasLoaded = true;
    JobContext context(config, result.diagnostics);
    std::unique_ptr<Module> module;
    if (Error error =
            loadJob({shop.catalog, recipe, &shop.packs, shop.settings}, context).moveInto(module))
      return error;
    if (!config.DisableVerify)
      if (Error error = verify(*module))
        return error;
    dropSourceOffsets(*module);
    if (!shop.settings.savesTemps && !shop.settings.emitsBitcode)
      dropTypeNames(*module);

    JobFile file;
    file.bitcode = writeBitcode(*module);
    if (config.CGFileType == CodeGenFileType::ObjectFile && !embedsBitcode(shop.settings))
      checksums = findChecksums(*module, file.bitcode);
    file.shape = shop.catalog.unit(recipe.portions[recipe.model].unit).annotation.shape;
    file.includesFiles = result.includesFiles = includesFiles(*module);
    if (const TypeResolution &types = shop.analyses.types; types.summary) {
      file.types = TypeDecisions::forModule(*types.summary, *module);
      file.vtables = shop.settings.emitsBitcode ? types.bitcode.str() : "";
    }
    return file;
  }

  void setObject(SmallString<0> &&bytes) {
    object = std::make_unique<SmallVectorMemoryBuffer>(std::move(bytes),
                                                       /*RequiresNullTerminator=*/false);
  }

  bool findObject(const Digest &key) {
    std::optional<Cache::Entry> entry = shop.cache.find(key);
    std::optional<Notes> notes = entry ? Decoder(entry->notes).readAll<Notes>() : std::nullopt;
    if (!notes)
      return false;
    byproducts = std::move(notes->byproducts);
    if (notes->checksums != checksums) {
      SmallString<0> bytes(entry->data);
      replaceChecksums(bytes, notes->checksums, checksums);
      replaceChecksums({byproducts.dwo.data(), byproducts.dwo.size()}, notes->checksums, checksums);
      setObject(std::move(bytes));
      return true;
    }
    // It is at rest already.
    shop.settings.budget->pages.add(entry->data);
    result.object = {.inMemory = std::move(entry->file), .size = entry->data.size()};
    return true;
  }

  Digest digestContent(JobFile file) const {
    file.bitcode = withoutChecksums(std::move(file.bitcode), checksums);
    return shop.keys.ofContent(file);
  }

  Error findOrCompile(const JobFile &file) {
    const Digest content = usesCache || !config.DwoDir.empty() ? digestContent(file) : Digest();
    if (usesCache && !file.includesFiles)
      objectKey = shop.keys.ofObject(content);
    if (objectKey && findObject(*objectKey))
      return Error::success();

    result.wasCompiled = true;
    if (!config.DwoDir.empty()) {
      SmallString<128> path(config.DwoDir);
      sys::path::append(path, Twine(content[0]) + ".dwo");
      byproducts.dwoPath = path.str();
    }
    Expected<SmallString<0>> bytes = compileJob(file, id, shop.settings, byproducts);
    if (!bytes)
      return bytes.takeError();
    setObject(std::move(*bytes));
    if (objectKey &&
        none_of(byproducts.diagnostics, [](const Diagnostic &d) { return d.severity == DS_Error; }))
      shop.cache.store(*objectKey, object->getBuffer(),
                       Encoder().add(Notes{byproducts, checksums}).bytes);
    return Error::success();
  }

  const Workshop &shop;
  const lto::Config &config;
  const JobId id;
  JobResult &result;
  const bool usesCache;
  std::unique_ptr<MemoryBuffer> object;
  Byproducts byproducts;
  Checksums checksums;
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

Error recallJob(const Workshop &shop, JobId id, JobResult &result) {
  return JobRunner(shop, id, result).recall();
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

  Error error = JobRunner(shop, id, result).run();
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (error)
    return createStringError("job " + Twine(id) + " (" + files +
                             "): " + toString(std::move(error)));
  return Error::success();
}

} // namespace slto
