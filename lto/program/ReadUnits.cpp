#include "lto/program/ReadUnits.h"

#include "annotate/Scan.h"
#include "lto/Parallel.h"
#include "lto/program/Shadows.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

Expected<ScannedInput> scanInput(const Input &input) {
  const TimeTraceScope timer("Scan file", input.buffer.getBufferIdentifier());
  DenseSet<StringRef> chosen;
  for (const Resolution &resolution : input.resolutions)
    if (resolution.prevailing && !resolution.inAssembly)
      chosen.insert(resolution.name);
  const auto prevails = [&](const annotate::Global &global) {
    return global.defined && (global.isLocal() ||
                              (!GlobalValue::isAvailableExternallyLinkage(global.linkage) &&
                               chosen.contains(GlobalValue::dropLLVMManglingEscape(global.name))));
  };

  Expected<std::vector<BitcodeModule>> modules = getBitcodeModuleList(input.buffer);
  if (!modules)
    return modules.takeError();
  ScannedInput scanned;
  for (const BitcodeModule &module : *modules) {
    Expected<annotate::ModuleAnnotation> annotation =
        annotate::scan(module, [&](const annotate::Global &global) {
          return prevails(global) || isWorthBorrowing(global);
        });
    if (!annotation)
      return annotation.takeError();
    BitVector &prevailing = scanned.prevailing.emplace_back();
    for (const annotate::Global &global : annotation->globals)
      prevailing.push_back(prevails(global));
    scanned.units.push_back({.bitcode = module, .annotation = std::move(*annotation)});
    addShadows(scanned.units.back(), prevailing);
  }
  return scanned;
}

} // namespace

bool isWorthBorrowing(const annotate::Global &global) {
  const bool isEquivalent = GlobalValue::isAvailableExternallyLinkage(global.linkage) ||
                            GlobalValue::isLinkOnceODRLinkage(global.linkage) ||
                            GlobalValue::isWeakODRLinkage(global.linkage);
  // Devirtualization must see every vtable. Other functions have had their chance to be inlined.
  const bool isVtable = global.kind == annotate::Kind::Variable && global.types;
  return global.defined && isEquivalent && (global.alwaysInline || isVtable);
}

Expected<std::vector<ScannedInput>> readUnits(ArrayRef<Input> inputs, const Settings &settings) {
  const TimeTraceScope timer("Annotate");
  std::vector<size_t> largestFirst(inputs.size());
  std::iota(largestFirst.begin(), largestFirst.end(), 0);
  stable_sort(largestFirst, [&](size_t left, size_t right) {
    return inputs[left].buffer.getBufferSize() > inputs[right].buffer.getBufferSize();
  });

  std::vector<ScannedInput> scanned(inputs.size());
  if (Error error = forEachInParallel(settings, inputs.size(), [&](size_t turn) -> Error {
        const Input &input = inputs[largestFirst[turn]];
        if (Error error = scanInput(input).moveInto(scanned[largestFirst[turn]]))
          return createStringError(
              input.buffer.getBufferIdentifier() +
              ": unsupported or corrupt bitcode: " + toString(std::move(error)));
        return Error::success();
      }))
    return error;
  return scanned;
}

} // namespace slto
