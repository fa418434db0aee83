// slto's own options. One table serves every front.

#ifndef SLTO_LTO_BASE_OPTIONS_H
#define SLTO_LTO_BASE_OPTIONS_H

#include "llvm/Support/Error.h"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace slto {

enum class Partitioner : uint8_t { Auto, Metis, Centers, File, Function };

/// The optimizations that can be switched off one at a time, to corner a miscompile.
enum class Feature : uint8_t {
  Imports,
  Variables,
  Effects,
  Arguments,
  Conventions,
  Folding,
  TypeSharing
};

struct Options {
  Partitioner partitioner = Partitioner::Auto;
  std::optional<uint32_t> partitions;
  /// In IR instructions.
  uint32_t jobSize = 5000;
  /// In bytes.
  std::optional<uint64_t> memory;
  std::string spillFolder, statsFile, whyMissedFile, writeJobsFolder, readJobsFolder, recordFile,
      reportFile, tuningFile, probesFile;

  std::set<Feature> disabled;
  std::vector<std::string> excludedFiles, excludedSymbols;
  std::optional<uint32_t> bisectLimit;
  std::optional<uint32_t> onlyJob;

  bool stopsBeforeLinking() const { return onlyJob || !writeJobsFolder.empty(); }
  bool enables(Feature feature) const { return !disabled.contains(feature); }
};

/// Applies one "NAME=VALUE". `prefix` is what the front puts before names, for messages.
llvm::Error applyOption(Options &options, llvm::StringRef setting, llvm::StringRef prefix);

/// Whether "NAME=VALUE" names one of slto's options, perhaps misspelt.
bool isOption(llvm::StringRef setting);

void printOptionHelp(llvm::raw_ostream &out, llvm::StringRef prefix);

} // namespace slto

#endif
