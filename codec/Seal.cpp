#include "codec/Seal.h"

#include "codec/Codec.h"

#include "llvm/Support/EndianStream.h"

using namespace llvm;

namespace slto {

static std::string checksum(StringRef name, Sealed contents) {
  return Encoder()
      .add(digestOfValues(name.str(), digestOf(contents.data), digestOf(contents.notes)))
      .bytes;
}

void writeSealed(raw_ostream &out, StringRef name, Sealed contents) {
  out << contents.data << contents.notes;
  support::endian::write<uint64_t>(out, contents.data.size(), endianness::little);
  out << checksum(name, contents);
}

std::optional<Sealed> unseal(StringRef bytes, StringRef name) {
  constexpr size_t trailerBytes = sizeof(uint64_t) + sizeof(Digest);
  if (bytes.size() < trailerBytes)
    return std::nullopt;
  const StringRef both = bytes.drop_back(trailerBytes);
  const uint64_t size = support::endian::read64le(both.end());
  const Sealed contents{both.take_front(size), both.substr(size)};
  if (size > both.size() || !bytes.ends_with(checksum(name, contents)))
    return std::nullopt;
  return contents;
}

} // namespace slto
