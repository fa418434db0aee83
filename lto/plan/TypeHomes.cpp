#include "lto/plan/TypeHomes.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

struct Home {
  uint32_t layout;
  /// Files disagree on what the name means, so a declaration could lead a debugger astray.
  bool isAmbiguous = false;
  bool isTaken = false;
};

DenseMap<uint64_t, Home> findHomes(const Program &program) {
  DenseMap<uint64_t, Home> homes;
  for (const Unit &unit : program.units) {
    if (!unit.annotation.sharesDebugTypes)
      continue;
    for (const annotate::DebugType &type : unit.annotation.debugTypes) {
      Home &home = homes.try_emplace(type.id, Home{type.layout}).first->second;
      home.isAmbiguous |= home.layout != type.layout;
    }
  }
  return homes;
}

/// Neighbouring files share a job. Most boundaries follow the names, so that edits move few.
void addTypeSource(const Program &program, UnitId id, Source source, uint64_t &lastJobBytes,
                   Plan &plan) {
  constexpr uint64_t mostBytes = uint64_t{2} << 20, filesPerJob = 8, weightPerType = 8;
  const Unit &unit = program.units[id];
  if (lastJobBytes == 0 || lastJobBytes + unit.headerBytes() > mostBytes ||
      unit.suffix % filesPerJob == 0 ||
      unit.dialect != program.units[plan.jobs.back().model].dialect) {
    plan.jobs.emplace_back().model = id;
    lastJobBytes = 0;
  }
  lastJobBytes += unit.headerBytes();
  plan.jobs.back().weight += weightPerType * source.debugTypes.size();
  plan.jobs.back().sources[id] = std::move(source);
}

} // namespace

void homeDebugTypes(const Program &program, const Settings &settings, Plan &plan) {
  const TimeTraceScope timer("Home debug types");
  if (!settings.options.enables(Feature::TypeSharing) || settings.emitsBitcode)
    return;
  DenseMap<uint64_t, Home> homes = findHomes(program);
  uint64_t lastJobBytes = 0;
  for (const auto [id, unit] : enumerate(program.units)) {
    if (!unit.annotation.sharesDebugTypes)
      continue;
    Source source;
    std::vector<uint64_t> &unshared = plan.unsharedTypes[id].emplace();
    for (const annotate::DebugType &type : unit.annotation.debugTypes) {
      Home &home = homes.find(type.id)->second;
      if (home.isAmbiguous)
        unshared.push_back(type.id);
      else if (!std::exchange(home.isTaken, true))
        source.debugTypes.push_back(type);
    }
    sort(unshared);
    if (!source.debugTypes.empty())
      addTypeSource(program, id, std::move(source), lastJobBytes, plan);
  }
}

} // namespace slto
