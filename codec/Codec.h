// Values as bytes. Numbers are LEB128, a sequence or an optional starts with its length, and a
// struct is its fields in order, as SLTO_FIELDS lists them.

#ifndef SLTO_CODEC_CODEC_H
#define SLTO_CODEC_CODEC_H

#include "codec/Digest.h"

#include "llvm/Support/LEB128.h"

#include <bit>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

/// Lists all the fields of a struct. It does not compile if one is left out, so no cache key or
/// stored value can overlook a new field.
#define SLTO_FIELDS(Type, ...)                                                                     \
  inline auto fieldsOf(Type &self) {                                                               \
    auto &[__VA_ARGS__] = self;                                                                    \
    return std::tie(__VA_ARGS__);                                                                  \
  }

namespace slto {

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept HasFields = requires(T &value) { fieldsOf(value); };

/// The one copy of the name, which lasts as long as the process.
llvm::StringRef keepName(llvm::StringRef name);

/// Gives each field its own stream of bytes, so that like values lie together and compress well.
/// Streams are numbered in the order in which a walk of the value first reaches their fields.
template <class Stream> class Columns {
public:
  explicit Columns(std::vector<Stream> streams = {}) : streams(std::move(streams)) {}

  /// Calls `visit` with each field, while `live` is that field's stream.
  void forEach(const auto &fields, Stream &live, const auto &visit) {
    const size_t parent = current;
    size_t position = 0;
    const auto visitField = [&](auto &field) {
      if (position == children[parent].size()) {
        children[parent].push_back(children.size());
        children.emplace_back();
      }
      switchTo(children[parent][position++], live);
      visit(field);
    };
    std::apply([&](auto &...each) { (visitField(each), ...); }, fields);
    switchTo(parent, live);
  }

  /// The first is the live one, and so is empty here.
  std::vector<Stream> streams;

private:
  void switchTo(size_t column, Stream &live) {
    streams.resize(std::max(streams.size(), children.size()));
    std::swap(live, streams[current]);
    std::swap(live, streams[current = column]);
  }

  std::vector<std::vector<size_t>> children{1};
  size_t current = 0;
};

class Encoder {
public:
  /// A StringRef that points into `names` is written as its place there.
  explicit Encoder(llvm::StringRef names = {}) : names(names) {}

  template <class... Values> Encoder &add(const Values &...values) {
    (write(values), ...);
    return *this;
  }
  std::vector<std::string> toColumns(const auto &value) && {
    columns.emplace(std::vector<std::string>(1));
    write(value);
    columns->streams.front() = std::move(bytes);
    return std::move(columns->streams);
  }
  Digest digest() const { return digestOf(bytes); }

  std::string bytes;

private:
  template <Number T> void write(T value) {
    auto number = static_cast<uint64_t>(value);
    for (; number >= 0x80; number >>= 7)
      bytes.push_back(static_cast<char>(number | 0x80));
    bytes.push_back(static_cast<char>(number));
  }
  void write(double value) { write(std::bit_cast<uint64_t>(value)); }
  void write(const std::string &text);
  void write(llvm::StringRef name);
  void write(const Digest &digest);
  template <class T> void write(const std::optional<T> &value) { writeIfPresent(value); }
  template <class T> void write(const std::unique_ptr<T> &value) { writeIfPresent(value); }
  template <class T> void write(const std::vector<T> &values) { writeAll(values); }
  template <class T> void write(const llvm::SmallVector<T, 0> &values) { writeAll(values); }
  template <class K, class V> void write(const std::map<K, V> &values) { writeAll(values); }
  template <class A, class B> void write(const std::pair<A, B> &pair) {
    add(pair.first, pair.second);
  }
  template <class... T> void write(const std::tuple<T &...> &fields) {
    if (columns)
      columns->forEach(fields, bytes, [&](const auto &field) { write(field); });
    else
      std::apply([&](const auto &...each) { add(each...); }, fields);
  }
  template <HasFields T> void write(const T &value) { write(fieldsOf(const_cast<T &>(value))); }

  void writeIfPresent(const auto &value) {
    write(static_cast<bool>(value));
    if (value)
      write(*value);
  }
  void writeAll(const auto &values) {
    write(values.size());
    for (const auto &value : values)
      write(value);
  }

  llvm::StringRef names;
  size_t endOfLastName = 0;
  std::optional<Columns<std::string>> columns;
};

/// Reads what an Encoder with the same `names` wrote. It never reads beyond its bytes.
class Decoder {
public:
  explicit Decoder(llvm::StringRef bytes, llvm::StringRef names = {})
      : rest(bytes), names(names), mostParts(bytes.size()) {}
  /// For what toColumns() wrote.
  Decoder(std::vector<llvm::StringRef> streams, llvm::StringRef names);

  /// Empty unless the bytes are exactly one T.
  template <class T> std::optional<T> readAll() && {
    T value{};
    if (!std::move(*this).readInto(value))
      return std::nullopt;
    return value;
  }
  /// Whether the bytes were exactly these values.
  template <class... Values> bool readInto(Values &&...values) && {
    (read(values), ...);
    return !failed && isAtEnd();
  }

private:
  uint64_t readNumber() {
    // Most are flags.
    if (rest.empty() || static_cast<uint8_t>(rest.front()) >= 0x80)
      return readLongNumber();
    return static_cast<uint8_t>(std::exchange(rest, rest.drop_front()).front());
  }
  uint64_t readLongNumber();
  bool isAtEnd() const;
  /// The length of something whose parts take at least a byte each.
  size_t readLength();
  llvm::StringRef readBytes(size_t count);

  template <Number T> void read(T &value) { value = static_cast<T>(readNumber()); }
  void read(double &value) { value = std::bit_cast<double>(readNumber()); }
  void read(std::string &text) { text = readBytes(readLength()); }
  void read(llvm::StringRef &name);
  void read(Digest &digest);
  template <class T> void read(std::optional<T> &value) {
    if (readNumber() != 0)
      read(value.emplace());
    else
      value.reset();
  }
  template <class T> void read(std::unique_ptr<T> &value) {
    if (readNumber() != 0)
      read(*(value = std::make_unique<T>()));
  }
  template <class T> void read(std::vector<T> &values) { readEach(values); }
  template <class T> void read(llvm::SmallVector<T, 0> &values) { readEach(values); }
  template <class K, class V> void read(std::map<K, V> &values) {
    for (size_t left = readLength(); left > 0; --left) {
      K key{};
      read(key);
      read(values[key]);
    }
  }
  template <class... T> void read(const std::tuple<T &...> &fields) {
    if (columns)
      columns->forEach(fields, rest, [&](auto &field) { read(field); });
    else
      std::apply([&](auto &...each) { (read(each), ...); }, fields);
  }
  template <HasFields T> void read(T &value) { read(fieldsOf(value)); }

  void readEach(auto &values) {
    values.resize(readLength());
    for (auto &value : values)
      read(value);
  }

  llvm::StringRef rest, names;
  /// What is left for all lengths to add up to, which bounds the memory that bad bytes can claim.
  size_t mostParts = 0;
  size_t endOfLastName = 0;
  std::optional<Columns<llvm::StringRef>> columns;
  bool failed = false;
};

/// A digest of the values, in which no two lists of the same types look alike.
template <class... Values> Digest digestOfValues(const Values &...values) {
  return Encoder().add(values...).digest();
}

} // namespace slto

#endif
