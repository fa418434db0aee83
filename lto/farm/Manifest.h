// The JSON file that lld gives a distributor: https://llvm.org/docs/DTLTO.html

#ifndef SLTO_LTO_FARM_MANIFEST_H
#define SLTO_LTO_FARM_MANIFEST_H

#include "llvm/Support/Error.h"

#include <vector>

namespace slto {

struct Manifest {
  struct Job {
    std::vector<std::string> args, inputs, outputs;
  };

  std::string linkerOutput;
  /// These come before each job's own.
  std::vector<std::string> args, inputs;
  std::vector<Job> jobs;

  /// The job with the common arguments and inputs added.
  Job whole(size_t job) const;
};

llvm::Error writeManifest(llvm::StringRef path, const Manifest &manifest);
/// The result has a tool to run, and each job has an output.
llvm::Expected<Manifest> readManifest(llvm::StringRef path);

} // namespace slto

#endif
