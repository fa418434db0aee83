// The formats that slto parses itself, each with a way past its checksum.

#ifndef SLTO_TEST_FUZZ_FORMATS_H
#define SLTO_TEST_FUZZ_FORMATS_H

#include "codec/Codec.h"

namespace slto::fuzz {

struct Format {
  llvm::StringRef name;
  /// A payload, made from a real value, that `read` accepts.
  std::string seed;
  /// Wraps the payload as a writer would, and says whether the reader accepted it. It aborts if the
  /// result breaks one of the reader's promises.
  bool (*read)(llvm::StringRef payload);
};

std::vector<Format> bitcodeFormats();
std::vector<Format> linkFormats();

void require(bool holds, const llvm::Twine &promise);

std::string seal(llvm::StringRef name, llvm::StringRef data, llvm::StringRef notes);

template <class Value> void requireRoundTrip(const Value &value, llvm::StringRef names = {}) {
  const std::string bytes = Encoder(names).add(value).bytes;
  const std::optional<Value> again = Decoder(bytes, names).readAll<Value>();
  require(again && Encoder(names).add(*again).bytes == bytes, "a value survives a round trip");
}

} // namespace slto::fuzz

#endif
