#include "lto/run/RunJob.h"

#include "lto/base/OutputFile.h"
#include "lto/base/Parallel.h"
#include "lto/load/Load.h"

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
        usesCache(shop.keys.obstacle.empty()), checksums(result.checksums) {}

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
    result.start = Moment::now();
    result.thread = threadNumber();
    Expected<JobFile> file = id == shop.plan.typeJob
                                 ? typeJob()
                                 : load(writeRecipe(shop.analyses, shop.plan, id, shop.settings));
    if (!file)
      return file.takeError();
    result.loaded = Moment::now();
    Error error = obtain(std::move(*file));
    result.end = Moment::now();
    return error;
  }

  Error collect() {
    Expected<Delivery> delivery = shop.farm->receive(result.sent->name);
    if (!delivery)
      return delivery.takeError();
    byproducts = std::move(delivery->byproducts);
    object = std::move(delivery->object);
    return finishCompiled();
  }

private:
  JobFile typeJob() const {
    JobFile file;
    file.bitcode = shop.analyses.types.bitcode.str();
    return file;
  }

  Error deliver() {
    append_range(result.diagnostics, byproducts.diagnostics);
    result.outcomes = std::move(byproducts.outcomes);
    result.findings = std::move(byproducts.findings);
    if (!byproducts.dwo.empty()) {
      if (const std::error_code problem = sys::fs::create_directories(config.DwoDir))
        return createFileError(config.DwoDir, problem);
      if (Error error =
              writeFile(byproducts.dwoPath, [&](raw_ostream &out) { out << byproducts.dwo; }))
        return error;
    }
    if (!byproducts.remarks.empty())
      if (Error error =
              shop.store
                  .put(MemoryBuffer::getMemBufferCopy(byproducts.remarks), memmgr::Store::Other)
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
    result.object = {.inMemory = std::move(entry->file), .size = entry->data.size()};
    shop.settings.budget->pages.keep(result.object->inMemory);
    return true;
  }

  Digest digestContent(JobFile file) const {
    file.bitcode = withoutChecksums(std::move(file.bitcode), checksums);
    return shop.keys.ofContent(file);
  }

  Error obtain(JobFile file) {
    const Digest content = usesCache || !config.DwoDir.empty() ? digestContent(file) : Digest();
    if (usesCache && !file.includesFiles)
      result.objectKey = shop.keys.ofObject(content);
    if (result.objectKey && findObject(*result.objectKey))
      return finishLoaded();

    result.wasCompiled = true;
    if (!config.DwoDir.empty()) {
      SmallString<128> path(config.DwoDir);
      sys::path::append(path, Twine(content[0]) + ".dwo");
      byproducts.dwoPath = path.str();
    }
    // What asm includes cannot be declared to a farm.
    if (shop.farm && !file.includesFiles)
      return shop.farm->send(std::move(file), byproducts.dwoPath).moveInto(result.sent);
    if (!shop.settings.options.writeJobsFolder.empty())
      return Error::success();
    Expected<SmallString<0>> bytes = compileJob(file, id, shop.settings, byproducts);
    if (!bytes)
      return bytes.takeError();
    setObject(std::move(*bytes));
    return finishCompiled();
  }

  Error finishCompiled() {
    if (result.objectKey &&
        none_of(byproducts.diagnostics, [](const Diagnostic &d) { return d.severity == DS_Error; }))
      shop.cache.store(*result.objectKey, object->getBuffer(),
                       Encoder().add(Notes{byproducts, checksums}).bytes);
    return finishLoaded();
  }

  Error finishLoaded() {
    // What loading has to say names files, so it is never taken from the cache.
    if (result.objectKey && result.wasLoaded && result.diagnostics.empty())
      shop.cache.save(result.recipeKey, Pointer{*result.objectKey, checksums});
    return deliver();
  }

  const Workshop &shop;
  const lto::Config &config;
  const JobId id;
  JobResult &result;
  const bool usesCache;
  std::unique_ptr<MemoryBuffer> object;
  Byproducts byproducts;
  Checksums &checksums;
};

Error blame(const Workshop &shop, JobId id, Error error) {
  if (!error)
    return error;
  return createStringError(describeJob(shop, id) + ": " + toString(std::move(error)));
}

} // namespace

std::string homeFiles(const Program &program, const Job &job) {
  SmallVector<StringRef> names;
  for (const auto &[unit, source] : job.sources)
    if (source.isHome || unit == job.model)
      names.push_back(program.units[unit].name());
  return names.empty() ? program.units[job.model].name().str() : join(names, ", ");
}

std::string describeJob(const Workshop &shop, JobId id) {
  return formatv("job {0} ({1})", id, homeFiles(shop.analyses.program, shop.plan.jobs[id]));
}

Error recallJob(const Workshop &shop, JobId id, JobResult &result) {
  return JobRunner(shop, id, result).recall();
}

Error runJob(const Workshop &shop, JobId id, JobResult &result) {
  const Job &job = shop.plan.jobs[id];
  const std::string files = homeFiles(shop.analyses.program, job);
  const TimeTraceScope timer("Job", [&] { return std::to_string(id) + ": " + files; });
  // Not a PrettyStackTraceFormat, which prints a null byte.
  const std::string note =
      formatv("slto job {0}, made from {1}\n\tTo run it alone, add --slto-only-job={0} to this "
              "link; add --save-temps as well to keep its IR",
              id, files);
  const PrettyStackTraceString crashNote(note.c_str());

  return blame(shop, id, JobRunner(shop, id, result).run());
}

Error collectJob(const Workshop &shop, JobId id, JobResult &result) {
  return blame(shop, id, JobRunner(shop, id, result).collect());
}

} // namespace slto
