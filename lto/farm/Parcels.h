// The three files that pass between a link and a worker: the settings, a job, and its object.
//
// Each is sealed. The first two are named by their digests, and their notes say which build wrote
// them. An object is sealed under its job's name, and its notes are the byproducts.

#ifndef SLTO_LTO_FARM_PARCELS_H
#define SLTO_LTO_FARM_PARCELS_H

#include "lto/compile/Compile.h"
#include "lto/compile/JobSettings.h"

namespace slto {

/// What a job file holds.
struct Order {
  /// Of the settings file that goes with it.
  Digest settings{};
  std::string dwoPath;
  JobFile job;
};
SLTO_FIELDS(Order, settings, dwoPath, job)

std::string packSettings(const JobSettings &settings);
std::string packOrder(const Order &order);

struct Delivery {
  std::unique_ptr<llvm::MemoryBuffer> object;
  Byproducts byproducts;
};

/// Fails unless the file is what the worker of that job wrote.
llvm::Expected<Delivery> readDelivery(llvm::StringRef path, const Digest &job);

/// The worker's whole task. It sets LLVM's options, so a process can do this once.
llvm::Error fillOrder(llvm::StringRef jobPath, llvm::StringRef settingsPath,
                      llvm::StringRef objectPath);

} // namespace slto

#endif
