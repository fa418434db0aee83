// Module flags shape a whole object: its PIC level, its DWARF version, its branch protection. Only
// units with equal flags share a job, so every definition is compiled as its own file would be, and
// no flags are ever merged. Inlined code takes on the flags of its caller.

#include "lto/program/Dialects.h"

#include "llvm/TargetParser/Triple.h"

#include <map>

using namespace llvm;

namespace slto {
namespace {

using annotate::ModuleAnnotation;

/// Compilers differ over the vendor, which changes nothing in ELF.
bool isSameTarget(const ModuleAnnotation &left, const ModuleAnnotation &right) {
  const auto withoutVendor = [](const std::string &text) {
    Triple triple(text);
    triple.setVendor(Triple::UnknownVendor);
    return triple;
  };
  return left.dataLayout == right.dataLayout &&
         withoutVendor(left.triple).isCompatibleWith(withoutVendor(right.triple));
}

bool haveConflictingFlags(const ModuleAnnotation &left, const ModuleAnnotation &right) {
  return any_of(left.flags, [&](const annotate::ModuleFlag &ours) {
    // Each body carries its own counts, and is judged by the summary of the job that it is in.
    if (ours.behavior != Module::Error || ours.key == "ProfileSummary")
      return false;
    return any_of(right.flags, [&](const annotate::ModuleFlag &theirs) {
      return ours.key == theirs.key && ours.value != theirs.value;
    });
  });
}

} // namespace

std::vector<BitVector> assignDialects(MutableArrayRef<Unit> units) {
  const auto key = [](const ModuleAnnotation *a) {
    return std::tie(a->triple, a->dataLayout, a->shape, a->flags);
  };
  const auto less = [&](const ModuleAnnotation *left, const ModuleAnnotation *right) {
    return key(left) < key(right);
  };
  std::map<const ModuleAnnotation *, uint32_t, decltype(less)> dialects(less);
  for (Unit &unit : units)
    unit.dialect = dialects.try_emplace(&unit.annotation, dialects.size()).first->second;

  std::vector<BitVector> inlinable(dialects.size(), BitVector(dialects.size()));
  for (const auto &[caller, callerDialect] : dialects)
    for (const auto &[callee, calleeDialect] : dialects)
      inlinable[callerDialect][calleeDialect] = isSameTarget(*caller, *callee) &&
                                                !haveConflictingFlags(*caller, *callee) &&
                                                !haveConflictingFlags(*callee, *caller);
  return inlinable;
}

} // namespace slto
