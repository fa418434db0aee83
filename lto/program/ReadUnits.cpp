#include "lto/program/ReadUnits.h"

#include "annotate/Embedded.h"
#include "annotate/Fields.h"
#include "annotate/Scan.h"
#include "lto/base/Parallel.h"
#include "lto/program/Shadows.h"

#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace slto {
namespace {

using annotate::Annotations;

/// These options of LLVM's change how a scan reads a profile or old bitcode.
bool changesScanning(StringRef flag) {
  constexpr StringLiteral signs[] = {"profile-summary", "bfi", "static-func", "upgrade"};
  return any_of(signs, [&](StringRef sign) { return flag.contains(sign); });
}

/// For each name, the input whose IR definition the linker chose.
using Winners = DenseMap<CachedHashStringRef, const Input *>;

Winners findWinners(ArrayRef<Input> inputs) {
  Winners winners;
  for (const Input &input : inputs)
    for (const Resolution &resolution : input.resolutions)
      if (resolution.prevailing && !resolution.inAssembly)
        winners[CachedHashStringRef(resolution.name)] = &input;
  return winners;
}

/// Whether a definition is needed as a copy of a native one that the linker chose instead.
bool isWorthBorrowing(const annotate::Global &global) {
  const bool isEquivalent = GlobalValue::isAvailableExternallyLinkage(global.linkage) ||
                            GlobalValue::isLinkOnceODRLinkage(global.linkage) ||
                            GlobalValue::isWeakODRLinkage(global.linkage);
  // Devirtualization must see every vtable. Other functions have had their chance to be inlined.
  const bool isVtable = global.kind == annotate::Kind::Variable && global.types;
  return global.defined && isEquivalent && (global.alwaysInline || isVtable);
}

Expected<ScannedInput> readInput(const Input &input, const Winners &winners, const Cache &cache,
                                 bool trustsEmbedded) {
  const auto winnerOf = [&](const annotate::Global &global) {
    return winners.lookup(CachedHashStringRef(GlobalValue::dropLLVMManglingEscape(global.name)));
  };
  const auto prevails = [&](const annotate::Global &global) {
    return global.defined &&
           (global.isLocal() || (!GlobalValue::isAvailableExternallyLinkage(global.linkage) &&
                                 winnerOf(global) == &input));
  };
  const auto isBorrowed = [&](const annotate::Global &global) {
    return isWorthBorrowing(global) && !winnerOf(global);
  };

  Expected<std::vector<BitcodeModule>> modules = getBitcodeModuleList(input.buffer);
  if (!modules)
    return modules.takeError();
  const auto isWanted = [&](const annotate::Global &global) {
    return prevails(global) || isBorrowed(global);
  };
  const annotate::AnnotatedFile file = annotate::findAnnotations(input.buffer.getBuffer());
  const Digest content = cache.isOn() || !file.block.empty() ? digestOf(file.bitcode) : Digest();
  const Digest key = digestOfValues(StringRef("annotations"), cache.flags(), content);
  std::optional<Annotations> annotations;
  if (trustsEmbedded)
    annotations = expectedToOptional(annotate::readAnnotations(file, content));
  if (!annotations || annotations->size() != modules->size())
    annotations = cache.load<Annotations>(key, file.bitcode);
  ScannedInput scanned;
  scanned.wasScanned = !annotations;
  if (!annotations && cache.isOn()) {
    annotations = expectedToOptional(annotate::scanForAnyLink(*modules));
    if (annotations)
      cache.save(key, *annotations, file.bitcode);
  }
  if (!annotations)
    if (Error error = annotate::scanAll(*modules, isWanted).moveInto(annotations))
      return error;

  for (auto [number, module, annotation] : enumerate(*modules, *annotations)) {
    annotate::keepWanted(annotation, isWanted);
    BitVector &prevailing = scanned.prevailing.emplace_back();
    for (const annotate::Global &global : annotation.globals)
      prevailing.push_back(prevails(global));
    annotate::Assembly assembly = annotate::describeAssembly(annotation);
    scanned.units.push_back({.bitcode = module,
                             .annotation = std::move(annotation),
                             .assembly = std::move(assembly),
                             .digest = digestOfValues(content, number)});
    addShadows(scanned.units.back(), prevailing);
    BitVector &borrowed = scanned.borrowed.emplace_back();
    for (const annotate::Global &global : scanned.units.back().annotation.globals)
      borrowed.push_back(isBorrowed(global));
  }
  return scanned;
}

} // namespace

Expected<std::vector<ScannedInput>> readUnits(ArrayRef<Input> inputs, const Cache &cache,
                                              const Settings &settings) {
  const TimeTraceScope timer("Annotate");
  std::vector<size_t> largestFirst(inputs.size());
  std::iota(largestFirst.begin(), largestFirst.end(), 0);
  stable_sort(largestFirst, [&](size_t left, size_t right) {
    return inputs[left].buffer.getBufferSize() > inputs[right].buffer.getBufferSize();
  });

  const bool trustsEmbedded = none_of(settings.llvmFlags, changesScanning);
  const Winners winners = findWinners(inputs);
  std::vector<ScannedInput> scanned(inputs.size());
  const auto need = [&](size_t turn) {
    return annotate::memoryToScan(inputs[largestFirst[turn]].buffer.getBufferSize());
  };
  if (Error error = forEachWithinBudget(
          settings, "reading files", inputs.size(), need, [&](size_t turn) -> Error {
            const Input &input = inputs[largestFirst[turn]];
            if (Error error = readInput(input, winners, cache, trustsEmbedded)
                                  .moveInto(scanned[largestFirst[turn]]))
              return createStringError(
                  input.buffer.getBufferIdentifier() +
                  ": unsupported or corrupt bitcode: " + toString(std::move(error)));
            return Error::success();
          }))
    return error;
  return scanned;
}

} // namespace slto
