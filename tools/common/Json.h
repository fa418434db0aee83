// What the commands have in common when they write JSON.

#ifndef SLTO_TOOLS_COMMON_JSON_H
#define SLTO_TOOLS_COMMON_JSON_H

#include "partition/Metrics.h"

#include "llvm/Support/JSON.h"

namespace slto {

/// Names and paths may be any bytes, but JSON must be UTF-8.
inline std::string asText(llvm::StringRef bytes) {
  return llvm::json::isUTF8(bytes) ? bytes.str() : llvm::json::fixUTF8(bytes);
}

inline llvm::json::Object toJson(const partition::Metrics &metrics) {
  return llvm::json::Object{{"modularity", metrics.modularity},
                            {"relative_density", metrics.relativeDensity},
                            {"cut_weight", metrics.cutWeight},
                            {"cut_share", metrics.cutShare},
                            {"balance", metrics.balance}};
}

} // namespace slto

#endif
