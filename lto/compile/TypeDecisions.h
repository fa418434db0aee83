// What a job's import passes need to know of devirtualization and control-flow integrity.

#ifndef SLTO_LTO_COMPILE_TYPEDECISIONS_H
#define SLTO_LTO_COMPILE_TYPEDECISIONS_H

#include "codec/Codec.h"

#include "llvm/IR/ModuleSummaryIndex.h"

namespace llvm {
SLTO_FIELDS(TypeTestResolution, kind, sizeWidth, alignment, size, bitMask, inlineBits)
SLTO_FIELDS(WholeProgramDevirtResolution::ByArg, kind, info, byte, bit)
SLTO_FIELDS(WholeProgramDevirtResolution, kind, onlyTarget, byArguments)
SLTO_FIELDS(TypeIdSummary, test, calls)
} // namespace llvm

namespace slto {

struct TypeDecisions {
  std::map<std::string, llvm::TypeIdSummary> types;
  /// The functions with a jump table entry, sorted.
  std::vector<std::string> cfiDefinitions, cfiDeclarations;

  static TypeDecisions all(const llvm::ModuleSummaryIndex &summary);
  /// Those that concern the module, so that no other can change its job.
  static TypeDecisions forModule(const llvm::ModuleSummaryIndex &summary,
                                 const llvm::Module &module);

  std::unique_ptr<llvm::ModuleSummaryIndex> toSummary() const;
};
SLTO_FIELDS(TypeDecisions, types, cfiDefinitions, cfiDeclarations)

} // namespace slto

#endif
