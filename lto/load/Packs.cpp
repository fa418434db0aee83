#include "lto/load/Packs.h"

#include "lto/base/Parallel.h"
#include "lto/load/Cut.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

/// Making a pack costs about as much as opening the file twice.
constexpr size_t fewestInPassing = 3;
/// A level of the tree costs a trip of every body through the writer and the reader.
constexpr size_t mostReaders = 24;
/// Each reader pays for all of a pack, so one with more bytes of bodies is cut again.
constexpr uint64_t largestShared = uint64_t{256} << 10;

bool isInPassing(const Program &program, const Source &source) {
  constexpr uint64_t largestShare = 400;
  uint64_t instructions = 0;
  for (const SymbolId id : source.symbols)
    instructions += program.definition(id).instructions;
  return !source.isHome || instructions <= largestShare;
}

} // namespace

Packs::Packs(const Program &program, const Plan &plan, const Cache &cache, memmgr::Store &store,
             const Settings &settings)
    : program(program), plan(plan), cache(cache), store(store), settings(settings) {
  std::vector<std::vector<JobId>> inPassing(program.units.size()), sharing(program.units.size());
  for (const auto [id, job] : enumerate(plan.jobs))
    for (const auto &[unit, source] : job.sources)
      if (!source.isPrimary && !source.symbols.empty())
        (isInPassing(program, source) ? inPassing : sharing)[unit].push_back(id);

  for (UnitId id = 0; id < program.units.size(); ++id) {
    if (inPassing[id].size() >= fewestInPassing)
      if (Node &shared = addNode(id, nullptr, inPassing[id]); shared.bodyBytes > largestShared)
        addTree(id, &shared, inPassing[id]);
    addTree(id, nullptr, sharing[id]);
  }
}

Packs::Node &Packs::addNode(UnitId unitId, Node *parent, ArrayRef<JobId> readers) {
  Node &node = nodes.emplace_back(unitId, parent);
  for (const JobId job : readers) {
    nodeOf[{job, unitId}] = &node;
    for (const SymbolId id : plan.jobs[job].sources.at(unitId).symbols)
      node.definitions.push_back(program.symbols[id].index);
  }
  sort(node.definitions);
  node.definitions = {node.definitions.begin(), llvm::unique(node.definitions)};

  const Unit &unit = program.units[unitId];
  for (const annotate::GlobalIndex index : node.definitions)
    if (const annotate::Global &global = unit.annotation.globals[index];
        global.kind == annotate::Kind::Function)
      node.bodyBytes += global.definition->bytes;
  node.key = digestOfValues(StringRef("pack"), cache.flags(), parent ? parent->key : unit.digest,
                            unit.shadowed, node.definitions, plan.unsharedTypes[unitId],
                            settings.config.ShouldDiscardValueNames);
  return node;
}

void Packs::addTree(UnitId unit, Node *parent, ArrayRef<JobId> readers) {
  if (readers.size() <= mostReaders)
    return;
  // No pack is more than a small part of the file, since making it takes its bodies into memory.
  const size_t share = divideCeil(
      readers.size(), std::min(mostReaders, divideCeil(readers.size(), mostReaders / 4)));
  for (; !readers.empty(); readers = readers.drop_front(std::min(share, readers.size())))
    addTree(unit, &addNode(unit, parent, readers.take_front(share)), readers.take_front(share));
}

uint64_t Packs::headerBytes(UnitId unitId, const Node *node) const {
  const uint64_t whole = program.units[unitId].headerBytes();
  return node ? std::min(whole, (plan.unsharedTypes[unitId] ? 1 : 4) * node->bodyBytes) : whole;
}

uint64_t Packs::headerBytes(JobId job, UnitId unit) const {
  return headerBytes(unit, nodeOf.lookup({job, unit}));
}

uint64_t Packs::needOf(const Node &node) const {
  return memoryToOpen(headerBytes(node.unit, node.parent), node.bodyBytes);
}

uint64_t Packs::largestNeed() const {
  uint64_t largest = 0;
  for (const Node &node : nodes)
    largest = std::max(largest, needOf(node));
  return largest;
}

Error Packs::make(Node &node) {
  std::unique_ptr<MemoryBuffer> bytes;
  if (const std::optional<Cache::Entry> entry = cache.find(node.key)) {
    bytes = MemoryBuffer::getMemBufferCopy(entry->data);
    if (node.parent)
      node.parent->dismissReader();
  } else {
    const Unit &unit = program.units[node.unit];
    Expected<std::unique_ptr<Pack>> from = take(node.parent);
    if (!from)
      return from.takeError();
    Expected<Pack> pack =
        cutPack(unit, std::move(*from), node.definitions, plan.unsharedTypes[node.unit],
                settings.config.ShouldDiscardValueNames);
    if (!pack)
      return createFileError(unit.name(), pack.takeError());
    bytes = MemoryBuffer::getMemBufferCopy(Encoder().add(*pack).bytes);
    cache.store(node.key, bytes->getBuffer());
  }
  return store.put(std::move(bytes), memmgr::Store::Bodies).moveInto(node.stored);
}

Error Packs::prepare(ArrayRef<JobId> jobs) {
  const TimeTraceScope timer("Make packs");
  for (const JobId job : jobs)
    for (const UnitId unit : make_first_range(plan.jobs[job].sources))
      // A pack's first reader makes it a reader of its parent.
      for (Node *node = nodeOf.lookup({job, unit}); node && node->readersLeft++ == 0;)
        node = node->parent;

  while (true) {
    std::vector<Node *> ready;
    for (Node &node : nodes)
      if (node.readersLeft > 0 && !node.stored && (!node.parent || node.parent->stored))
        ready.push_back(&node);
    if (ready.empty())
      return Error::success();
    if (Error error = forEachWithinBudget(
            settings, "cutting packs", ready.size(),
            [&](size_t turn) { return needOf(*ready[turn]); },
            [&](size_t turn) { return make(*ready[turn]); }))
      return error;
  }
}

Expected<std::unique_ptr<Pack>> Packs::take(Node *node) const {
  if (!node)
    return nullptr;
  const memmgr::Store::Handle handle = *node->stored;
  node->dismissReader();
  Expected<memmgr::Store::Bytes> bytes = store.get(handle);
  if (!bytes)
    return bytes.takeError();
  auto pack = std::make_unique<Pack>();
  if (!Decoder((*bytes)->getBuffer()).readInto(*pack))
    return createStringError("a pack of " + program.units[node->unit].name() + " is malformed");
  return pack;
}

Expected<std::unique_ptr<Pack>> Packs::take(const Portion &portion) const {
  return take(nodeOf.lookup({portion.job, portion.unit}));
}

Digest Packs::digest(const Portion &portion) const {
  const Node *node = nodeOf.lookup({portion.job, portion.unit});
  return node ? node->key : program.units[portion.unit].digest;
}

} // namespace slto
