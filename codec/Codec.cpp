#include "codec/Codec.h"

#include "llvm/Support/Allocator.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/StringSaver.h"

#include <mutex>

using namespace llvm;

namespace slto {

// A name is its size, and then one of these.
constexpr uint64_t nameFollows = 0, nameIsNext = 1, firstNamePlace = 2;

StringRef keepName(StringRef name) {
  static std::mutex mutex;
  static BumpPtrAllocator allocator;
  static UniqueStringSaver names(allocator);
  const std::scoped_lock lock(mutex);
  return names.save(name);
}

void Encoder::write(const std::string &text) {
  write(text.size());
  bytes += text;
}

void Encoder::write(StringRef name) {
  const bool isInTable = !name.empty() && std::less_equal()(names.begin(), name.begin()) &&
                         std::less_equal()(name.end(), names.end());
  write(name.size());
  if (!isInTable) {
    write(nameFollows);
    bytes += name;
    return;
  }
  const size_t start = name.begin() - names.begin();
  write(start == endOfLastName ? nameIsNext : firstNamePlace + start);
  endOfLastName = start + name.size();
}

void Encoder::write(const Digest &digest) {
  for (const uint64_t half : digest) {
    bytes.resize(bytes.size() + sizeof(half));
    support::endian::write64le(&bytes[bytes.size() - sizeof(half)], half);
  }
}

Decoder::Decoder(std::vector<StringRef> streams, StringRef names) : names(names) {
  for (const StringRef stream : streams)
    mostParts += stream.size();
  if (!streams.empty())
    rest = std::exchange(streams.front(), {});
  columns.emplace(std::move(streams));
}

bool Decoder::isAtEnd() const {
  return rest.empty() && (!columns || all_of(columns->streams, std::mem_fn(&StringRef::empty)));
}

uint64_t Decoder::readLongNumber() {
  unsigned length = 0;
  const char *problem = nullptr;
  // Given more, LLVM's reader would shift padding by over 63 bits, which is undefined.
  constexpr size_t longest = 10;
  const StringRef bytes = rest.take_front(longest);
  const uint64_t number = decodeULEB128(bytes.bytes_begin(), &length, bytes.bytes_end(), &problem);
  failed |= problem != nullptr;
  rest = failed ? "" : rest.drop_front(length);
  return number;
}

size_t Decoder::readLength() {
  const uint64_t length = readNumber();
  failed |= length > mostParts;
  if (failed)
    return 0;
  mostParts -= length;
  return length;
}

StringRef Decoder::readBytes(size_t count) {
  failed |= count > rest.size();
  return std::exchange(rest, rest.substr(count)).take_front(count);
}

void Decoder::read(StringRef &name) {
  const uint64_t size = readNumber(), place = readNumber();
  if (place != nameFollows) {
    name = names.substr(place == nameIsNext ? endOfLastName : place - firstNamePlace, size);
    endOfLastName = name.end() - names.begin();
  } else if (size != 0) {
    name = keepName(readBytes(size));
  }
  failed |= name.size() != size;
}

void Decoder::read(Digest &digest) {
  for (uint64_t &half : digest)
    if (const StringRef bytes = readBytes(sizeof(half)); !failed)
      half = support::endian::read64le(bytes.data());
}

} // namespace slto
