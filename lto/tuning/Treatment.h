// What the tuning file and the probes mean for one function. It rides on the function as an
// attribute, so it is in the job's cache key and reaches a farm by construction.

#ifndef SLTO_LTO_TUNING_TREATMENT_H
#define SLTO_LTO_TUNING_TREATMENT_H

#include "lto/tuning/Survey.h"

namespace slto {

struct Treatment {
  /// FunctionName::id().
  uint64_t id = 0;
  /// From the rule. It takes the place of the choice that slto would make as it inlines.
  std::optional<Strategy> strategy = {};
  std::vector<std::string> passes = {};
  std::map<uint64_t, Directives> nests = {};
  /// It is a parallel loop of the function `id`.
  bool isThreadBody = false;
  Probe probe = Probe::None;
  std::vector<uint64_t> timedNests = {};
  std::string countsFile = {};
};
SLTO_FIELDS(Treatment, id, strategy, passes, nests, isThreadBody, probe, timedNests, countsFile)

/// Its value is hexadecimal, since bitcode ends an attribute at a zero byte.
constexpr llvm::StringLiteral treatmentAttribute = "slto-treatment";

/// An empty `encoded` means none. Any that the input had is dropped, as it was not checked.
inline void setTreatment(llvm::Function &function, llvm::StringRef encoded) {
  if (encoded.empty())
    function.removeFnAttr(treatmentAttribute);
  else
    function.addFnAttr(treatmentAttribute, llvm::toHex(encoded));
}

inline std::optional<Treatment> treatmentOf(const llvm::Function &function) {
  const llvm::Attribute attribute = function.getFnAttribute(treatmentAttribute);
  if (!attribute.isValid())
    return std::nullopt;
  return Decoder(llvm::fromHex(attribute.getValueAsString())).readAll<Treatment>();
}

} // namespace slto

#endif
