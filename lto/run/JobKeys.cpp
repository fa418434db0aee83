#include "lto/run/JobKeys.h"

#include "annotate/Fields.h"
#include "codec/Build.h"
#include "lto/base/Parallel.h"
#include "lto/compile/JobSettings.h"

#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {

SLTO_FIELDS(Piece, index, owned, shared, strategy, refuted, barredCalls, treatment)

namespace {

/// A job from the cache could not show them at work.
bool watchesPasses(const Settings &settings) {
  const auto watches = [](StringRef flag) {
    constexpr StringLiteral prefixes[] = {"print-",      "debug-pass", "debug-counter",
                                          "time-passes", "stats",      "opt-bisect-"};
    return any_of(prefixes, [&](StringRef prefix) { return flag.ltrim('-').starts_with(prefix); });
  };
  const lto::Config &config = settings.config;
  return settings.savesTemps || settings.emitsBitcode || settings.options.onlyJob ||
         config.DebugPassManager || !config.StatsFile.empty() ||
         any_of(settings.llvmFlags, watches) || StringRef(config.OptPipeline).contains("print") ||
         StringRef(config.OptPipeline).contains("dot-");
}

/// Covers the libraries that the plugins use, too.
Expected<Digest> digestPlugins(const lto::Config &config) {
  for (const std::string &path : config.PassPlugins)
    if (Error error = PassPlugin::Load(path).takeError())
      return error;
  return config.PassPlugins.empty() ? Digest() : digestLoadedCode();
}

} // namespace

Expected<JobKeys> JobKeys::make(const Analyses &analyses, const Catalog &catalog,
                                const Cache &cache, const Settings &settings) {
  const TimeTraceScope timer("Digest the program");
  JobKeys keys;
  keys.shapingOptions = digestOf(encodeShapingOptions(settings));
  const std::optional<JobSettings> options =
      cache.isOn() ? gatherJobSettings(settings) : std::nullopt;
  if (!cache.isOn())
    keys.obstacle = "there is no --thinlto-cache-dir";
  else if (watchesPasses(settings))
    keys.obstacle = "an option asks to see the passes run";
  else if (!settings.options.writeJobsFolder.empty())
    keys.obstacle = "--slto-write-jobs writes every job";
  else if (!options)
    keys.obstacle = "an option names a pipe or a device";
  if (!keys.obstacle.empty())
    return keys;
  Expected<Digest> plugins = digestPlugins(settings.config);
  if (!plugins)
    return plugins.takeError();
  keys.options = digestOfValues(*options, *plugins);
  if (analyses.types.summary)
    keys.types = digestOfValues(TypeDecisions::all(*analyses.types.summary));

  keys.symbols.resize(analyses.program.symbols.size());
  keys.units.resize(analyses.program.units.size());
  forEachInBatches(settings, keys.symbols.size(),
                   [&](size_t id) { keys.symbols[id] = catalog.digestSymbol(id); });
  forEachInBatches(settings, keys.units.size(),
                   [&](size_t id) { keys.units[id] = catalog.digestUnit(id, keys.symbols); });
  return keys;
}

Digest JobKeys::ofRecipe(const Recipe &recipe, const Packs &packs) const {
  // Ids change from link to link, so what they stand for is written in their place.
  const auto &[portions, model, structors, hasAllStructors, declared] = recipe;
  Encoder encoder;
  encoder.add(StringRef("recipe"), options, types, model, hasAllStructors, portions.size(),
              structors.size());
  for (const Portion &portion : portions) {
    const auto &[job, unit, isHome, isPrimary, debugTypes, pieces, movedVersions] = portion;
    encoder.add(packs.digest(portion), units[unit], isHome, isPrimary, debugTypes, pieces,
                movedVersions);
  }
  for (const auto &[destructor, priority, function, key] : structors)
    encoder.add(destructor, priority, symbols[function], key == noSymbol ? Digest() : symbols[key]);
  for (const SymbolId id : declared)
    encoder.add(symbols[id]);
  return encoder.digest();
}

Digest JobKeys::ofContent(const JobFile &file) const {
  return digestOfValues(shapingOptions, file);
}

Digest JobKeys::ofObject(const Digest &content) const {
  return digestOfValues(StringRef("object"), options, content);
}

} // namespace slto
