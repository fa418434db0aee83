#include "lto/run/Misses.h"

#include "lto/base/OutputFile.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace slto {
namespace {

struct UnitRecord {
  Digest bitcode{}, decisions{};

  bool operator==(const UnitRecord &) const = default;
};
SLTO_FIELDS(UnitRecord, bitcode, decisions)

struct LinkRecord {
  Digest options{}, types{};
  /// By the unit's suffix.
  std::map<uint64_t, UnitRecord> units;
  /// The recipe keys, by the names that each job defines.
  std::map<Digest, Digest> recipes;

  bool operator==(const LinkRecord &) const = default;
};
SLTO_FIELDS(LinkRecord, options, types, units, recipes)

Digest digestMembers(const Workshop &shop, JobId job) {
  Encoder names;
  for (const auto &[unit, source] : shop.plan.jobs[job].sources) {
    if (source.isPrimary)
      names.add(shop.catalog.unit(unit).suffix);
    for (const SymbolId id : source.symbols)
      if (shop.plan.placements[id].owner == job && shop.analyses.program.isFunction(id))
        names.add(shop.catalog.uniqueName(id));
  }
  return names.digest();
}

void compareUnits(const Workshop &shop, JobId job, const LinkRecord &last,
                  std::vector<std::string> &reasons) {
  SmallVector<StringRef> added, edited, affected;
  for (const UnitId id : make_first_range(shop.plan.jobs[job].sources)) {
    const Unit &unit = shop.catalog.unit(id);
    const auto known = last.units.find(unit.suffix);
    if (known == last.units.end())
      added.push_back(unit.name());
    else if (known->second.bitcode != unit.digest)
      edited.push_back(unit.name());
    else if (known->second.decisions != shop.keys.units[id])
      affected.push_back(unit.name());
  }
  for (const auto &[reason, files] : {std::pair("new input: ", &added),
                                      {"changed input: ", &edited},
                                      {"changed facts about symbols used in: ", &affected}})
    if (!files->empty())
      reasons.push_back(reason + join(*files, ", "));
}

std::string explain(const Workshop &shop, JobId job, const JobResult &result,
                    const std::optional<LinkRecord> &last) {
  if (!shop.keys.obstacle.empty())
    return shop.keys.obstacle.str();
  if (result.includesFiles)
    return "its asm includes a file, so it is never cached";
  if (!last)
    return "the cache has no link of this output by this build of slto";
  if (last->options != shop.keys.options)
    return "the options changed, or a file that they name";
  if (job == shop.plan.typeJob)
    return "the vtables or jump tables changed, or their entry is gone";

  const auto known = last->recipes.find(digestMembers(shop, job));
  if (known != last->recipes.end() && known->second == result.recipeKey)
    return "its entry is gone or damaged";
  std::vector<std::string> reasons;
  if (known == last->recipes.end())
    reasons.emplace_back("it has another set of functions");
  compareUnits(shop, job, *last, reasons);
  if (last->types != shop.keys.types)
    reasons.emplace_back("decisions about types changed");
  return reasons.empty() ? "what it imports, inlines or shares with other jobs changed"
                         : join(reasons, "; ");
}

} // namespace

Error explainMisses(const Workshop &shop, ArrayRef<JobResult> results) {
  SmallString<128> output(shop.settings.outputFile);
  std::ignore = sys::fs::make_absolute(output);
  const Digest key = digestOfValues(StringRef("record"), output.str());
  const std::optional<LinkRecord> last = shop.cache.load<LinkRecord>(key);

  if (shop.keys.obstacle.empty()) {
    LinkRecord record{shop.keys.options, shop.keys.types, {}, {}};
    for (const auto [unit, decisions] : zip_equal(shop.analyses.program.units, shop.keys.units))
      record.units[unit.suffix] = {unit.digest, decisions};
    for (const auto [job, result] : enumerate(results))
      record.recipes[digestMembers(shop, job)] = result.recipeKey;
    if (record != last)
      shop.cache.storeIfPossible(key, Encoder().add(record).bytes);
  }

  if (shop.settings.options.whyMissedFile.empty())
    return Error::success();
  return writeFile(shop.settings.options.whyMissedFile, [&](raw_ostream &out) {
    for (const auto [job, result] : enumerate(results))
      if (result.wasCompiled)
        out << describeJob(shop, job) << ": " << explain(shop, job, result, last) << '\n';
  });
}

} // namespace slto
