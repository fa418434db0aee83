// Answers to questions about a link. Each is JSON, with the same in words as its "text".

#ifndef SLTO_TOOLS_INSPECT_ANSWERS_H
#define SLTO_TOOLS_INSPECT_ANSWERS_H

#include "lto/record/Record.h"

#include "llvm/Support/JSON.h"

namespace slto {

/// Every symbol with the name: statics and overloads may share one.
llvm::Expected<std::vector<SymbolId>> findSymbols(const Record &record, llvm::StringRef name);

llvm::json::Object summarize(const Record &record);
llvm::json::Object explainLiveness(const Record &record, SymbolId id);
llvm::json::Object explainPlacement(const Record &record, SymbolId id);

/// One answer for each function that `caller` calls directly, or for those among `callees`.
std::vector<llvm::json::Object> explainCalls(const Record &record, SymbolId caller,
                                             llvm::ArrayRef<SymbolId> callees);

} // namespace slto

#endif
