#include "lto/farm/Manifest.h"

#include "lto/base/OutputFile.h"

#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace slto {

// LLVM finds these by their arguments' namespace.

static json::Value toJSON(const Manifest::Job &job) {
  return json::Object{{"args", job.args}, {"inputs", job.inputs}, {"outputs", job.outputs}};
}

static bool fromJSON(const json::Value &value, Manifest::Job &job, json::Path path) {
  json::ObjectMapper fields(value, path);
  if (!fields || !fields.map("args", job.args) || !fields.map("inputs", job.inputs) ||
      !fields.map("outputs", job.outputs))
    return false;
  if (job.outputs.empty())
    path.report("expected an output");
  return !job.outputs.empty();
}

static bool fromJSON(const json::Value &value, Manifest &manifest, json::Path path) {
  json::Value shared = nullptr;
  json::ObjectMapper fields(value, path);
  if (!fields || !fields.map("jobs", manifest.jobs))
    return false;
  if (const json::Value *found = value.getAsObject()->get("common"))
    shared = *found;
  const json::Path sharedPath = path.field("common");
  json::ObjectMapper common(shared, sharedPath);
  if (!common || !common.mapOptional("linker_output", manifest.linkerOutput) ||
      !common.map("args", manifest.args) || !common.mapOptional("inputs", manifest.inputs))
    return false;
  if (manifest.args.empty())
    path.report("expected a tool in common.args");
  return !manifest.args.empty();
}

Manifest::Job Manifest::whole(size_t job) const {
  Job all{args, jobs[job].inputs, jobs[job].outputs};
  append_range(all.args, jobs[job].args);
  append_range(all.inputs, inputs);
  return all;
}

Error writeManifest(StringRef path, const Manifest &manifest) {
  // The paths of the jobs are in the folder of `path`.
  const std::array own{path.str()};
  for (const std::string &word : concat<const std::string>(manifest.args, manifest.inputs, own))
    if (!json::isUTF8(word))
      return createStringError("a distributor can only be given UTF-8 text, unlike '" + word + "'");
  const std::string &output = manifest.linkerOutput;
  json::Object common{{"linker_output", json::isUTF8(output) ? output : json::fixUTF8(output)},
                      {"args", manifest.args},
                      {"inputs", manifest.inputs}};
  return writeFile(path, [&](raw_ostream &out) {
    out << json::Value(json::Object{{"common", std::move(common)}, {"jobs", manifest.jobs}})
        << '\n';
  });
}

Expected<Manifest> readManifest(StringRef path) {
  const auto file = MemoryBuffer::getFile(path);
  if (!file)
    return createFileError(path, file.getError());
  Expected<Manifest> manifest = json::parse<Manifest>((*file)->getBuffer());
  if (!manifest)
    return createFileError(path, manifest.takeError());
  return manifest;
}

} // namespace slto
