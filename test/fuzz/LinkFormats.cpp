// What a link is told, and what it writes for itself and its workers.

#include "codec/Build.h"
#include "codec/Seal.h"
#include "lto/farm/Manifest.h"
#include "lto/farm/Parcels.h"
#include "lto/load/Open.h"
#include "lto/record/Record.h"
#include "memmgr/Size.h"
#include "test/fuzz/Formats.h"
#include "tools/front/ScriptPatterns.h"

#include <sys/mman.h>
#include <unistd.h>

using namespace llvm;

namespace slto::fuzz {
namespace {

/// For the readers that take a path. It is in memory, so a crash leaves nothing behind.
class Scratch {
public:
  explicit Scratch(StringRef bytes = {}) : descriptor(memfd_create("slto-fuzz", MFD_CLOEXEC)) {
    require(descriptor >= 0, "a file can be made in memory");
    raw_fd_ostream(descriptor, /*shouldClose=*/false) << bytes;
  }
  Scratch(const Scratch &) = delete;
  ~Scratch() { close(descriptor); }

  std::string path() const { return "/proc/self/fd/" + std::to_string(descriptor); }
  std::string read() const { return (*MemoryBuffer::getFile(path()))->getBuffer().str(); }

private:
  int descriptor;
};

constexpr StringLiteral recordKind = "record", jobKind = "job file", settingsKind = "settings file";

std::string sealAsThisBuild(StringRef kind, StringRef payload) {
  static const std::string build = describeBuild();
  return seal(kind, payload, build);
}

std::string payloadOf(StringRef kind, StringRef file) {
  const std::optional<Sealed> contents = unseal(file, kind);
  require(contents.has_value(), "a " + kind + " is sealed under that name");
  return contents->data.str();
}

Outcomes sampleOutcomes() {
  return {{{"main", "step", true, "cheap"}}, {{"main", Strategy::Full}}};
}

std::string sampleRecord() {
  Record record;
  record.output = "app";
  record.phases = {{"Scan", {0.5, 4096}}};
  record.files = {"main.o"};
  record.jobs.emplace_back();
  record.symbols.resize(2);
  Record::Symbol &owned = record.symbols[0], &folded = record.symbols[1];
  owned.name = "main";
  owned.fate = Record::Fate::Owned;
  owned.calls.push_back({.callee = 1});
  owned.affinities.push_back({.target = 1});
  owned.strategy = Strategy::Full;
  owned.attempts.push_back({1, true, "cheap"});
  folded.fate = Record::Fate::Folded;
  owned.file = owned.job = owned.shownJob = folded.file = folded.standIn = folded.reachedFrom = 0;
  const Scratch file;
  cantFail(writeRecord(file.path(), record));
  return payloadOf(recordKind, file.read());
}

bool readRecordPayload(StringRef payload) {
  const std::string file = sealAsThisBuild(recordKind, payload);
  const std::optional<Record> record = expectedToOptional(readRecord({file, "record"}));
  if (!record)
    return false;
  const size_t symbols = record->symbols.size();
  for (const Record::Symbol &symbol : record->symbols) {
    require(symbol.file == noUnit || symbol.file < record->files.size(), "a file exists");
    for (const JobId job : {symbol.job, symbol.shownJob})
      require(job == noJob || job < record->jobs.size(), "a job exists");
    for (const SymbolId id : {symbol.reachedFrom, symbol.standIn})
      require(id == noSymbol || id < symbols, "a related symbol exists");
    for (const Record::Call &call : symbol.calls)
      require(call.callee < symbols, "a callee exists");
    for (const Affinity &affinity : symbol.affinities)
      require(affinity.target < symbols, "an affinity's target exists");
  }
  return true;
}

bool readPack(StringRef payload) {
  const std::optional<Pack> pack = Decoder(payload).readAll<Pack>();
  if (pack)
    requireRoundTrip(*pack);
  return pack.has_value();
}

Order sampleOrder() {
  TypeDecisions types{{}, {"step"}, {"outside"}};
  types.types["Shape"].WPDRes[8].ResByArg[{1, 2}].Info = 3;
  return {{}, "app.dwo", {"bitcode", annotate::Shape::Simplified, types, "vtables", true}};
}

/// Whether a worker decodes both. It stops there, since the job names no real settings.
bool workerDecodes(StringRef job, StringRef settings) {
  const std::string message =
      toString(fillOrder(Scratch(job).path(), Scratch(settings).path(), "/dev/null"));
  require(!message.empty(), "the worker refuses the job");
  return StringRef(message).ends_with("has the settings of another link");
}

bool readJob(StringRef payload) {
  if (const std::optional<Order> order = Decoder(payload).readAll<Order>())
    requireRoundTrip(*order);
  // A fuzzer can find the digest that a job is compared with, so the settings are unusable too.
  return workerDecodes(sealAsThisBuild(jobKind, payload), packSettings({}));
}

bool readSettings(StringRef payload) {
  return workerDecodes(packOrder({}), sealAsThisBuild(settingsKind, payload));
}

bool readObject(StringRef payload) {
  const Digest job{1, 2};
  const std::optional<Delivery> delivery =
      expectedToOptional(readDelivery(Scratch(seal(toHex(job), "object", payload)).path(), job));
  if (!delivery)
    return false;
  require(delivery->object->getBuffer() == "object", "the object is the one that was sent");
  requireRoundTrip(delivery->byproducts);
  return true;
}

std::string sampleManifest() {
  const Scratch file;
  cantFail(writeManifest(file.path(),
                         {"app", {"slto", "-c"}, {"settings"}, {{{"1"}, {"1.job"}, {"1.o"}}}}));
  return file.read();
}

bool readJson(StringRef text) {
  const std::optional<Manifest> manifest = expectedToOptional(readManifest(Scratch(text).path()));
  if (!manifest)
    return false;
  for (size_t number = 0; number < manifest->jobs.size(); ++number) {
    const Manifest::Job job = manifest->whole(number);
    require(!job.args.empty() && !job.outputs.empty(), "a job has a tool and an output");
  }
  return true;
}

bool readSize(StringRef text) {
  const std::optional<uint64_t> size = memmgr::parseSize(text, uint64_t{8} << 30);
  require(!size || (*size > 0 && *size <= INT64_MAX), "a size is positive");
  return size.has_value();
}

bool readScript(StringRef text) {
  ScriptPatterns patterns;
  patterns.addScript(text);
  const bool selects =
      patterns.select("dir/boot.o", "app") || patterns.select("lib.a(boot.o at 8)", "app");
  require(!selects || text.contains("SECTIONS"), "only a script that places sections selects");
  return selects;
}

} // namespace

std::vector<Format> linkFormats() {
  const JobSettings settings{"shaping", "reporting", {{"app.profdata", {1, 2}}}};
  const Byproducts byproducts{
      {{DS_Warning, true, "odd"}}, "remarks", "dwo", "app.dwo", sampleOutcomes()};
  return {{"record", sampleRecord(), readRecordPayload},
          {"pack", Encoder().add(Pack{"bitcode", {0, 2, 300}}).bytes, readPack},
          {"job", payloadOf(jobKind, packOrder(sampleOrder())), readJob},
          {"settings", payloadOf(settingsKind, packSettings(settings)), readSettings},
          {"object", Encoder().add(byproducts).bytes, readObject},
          {"json", sampleManifest(), readJson},
          {"size", "1.5 GiB", readSize},
          {"script", "SECTIONS { .boot : { *b[a-o]?t.o(.text*) \"x\\*\"(.data) } }", readScript}};
}

} // namespace slto::fuzz
