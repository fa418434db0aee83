// slto tune passes.

#ifndef SLTO_TUNE_PASSES_PASSES_H
#define SLTO_TUNE_PASSES_PASSES_H

#include "tune/Report.h"
#include "tune/Request.h"
#include "tune/passes/Knowledge.h"

namespace slto::tune {

/// Tries sequences from `knowledge`, less the programs of the family `leftOut`, on the hot
/// functions. With no programs, the sequences are random.
llvm::Expected<Report> tunePasses(const Request &request, Knowledge knowledge,
                                  llvm::StringRef leftOut);

/// Tries random sequences, and adds the program to the knowledge base that is the output.
llvm::Expected<Report> learnPasses(const Request &request, llvm::StringRef name,
                                   llvm::StringRef family);

} // namespace slto::tune

#endif
