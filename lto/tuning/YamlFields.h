// The YAML spellings that tuning files share with the files of `slto tune`.

#ifndef SLTO_LTO_TUNING_YAMLFIELDS_H
#define SLTO_LTO_TUNING_YAMLFIELDS_H

#include "codec/Codec.h"
#include "lto/tuning/Allowlist.h"
#include "lto/tuning/Yaml.h"

#include <cmath>

namespace slto {

/// A name that is checked against the allowlist as it is read.
struct PassName {
  std::string name;
  bool operator==(const PassName &) const = default;
};

} // namespace slto

template <> struct llvm::yaml::ScalarTraits<slto::PassName> {
  static void output(const slto::PassName &pass, void * /*context*/, raw_ostream &out) {
    out << pass.name;
  }
  static StringRef input(StringRef text, void * /*context*/, slto::PassName &pass) {
    pass.name = text;
    return slto::isAllowedPass(text) ? "" : keptMessage(text);
  }
  static QuotingType mustQuote(StringRef /*text*/) { return QuotingType::None; }

private:
  static StringRef keptMessage(StringRef text) {
    return slto::keepName(("'" + text +
                           "' is not on the allowlist of passes, which "
                           "`slto tune passes --list` prints")
                              .str());
  }
};
LLVM_YAML_IS_FLOW_SEQUENCE_VECTOR(slto::PassName)

namespace slto {

inline void mapPasses(llvm::yaml::IO &io, std::vector<std::string> &passes) {
  std::vector<PassName> names(passes.size());
  for (auto [name, pass] : llvm::zip_equal(names, passes))
    name.name = pass;
  io.mapOptional("passes", names);
  passes.clear();
  for (const PassName &each : names)
    passes.push_back(each.name);
  if (passes.size() > longestSequence)
    io.setError("a sequence has at most " + llvm::Twine(longestSequence) + " passes");
}

inline bool isAmount(double value) { return std::isfinite(value) && value >= 0; }

/// Hashes are written in hexadecimal, and 0 is left out.
inline void mapHash(llvm::yaml::IO &io, const char *key, uint64_t &hash) {
  llvm::yaml::Hex64 number = hash;
  io.mapOptional(key, number, llvm::yaml::Hex64(0));
  hash = number;
}

} // namespace slto

#endif
