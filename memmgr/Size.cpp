#include "memmgr/Size.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace llvm;

namespace slto::memmgr {

std::optional<uint64_t> parseSize(StringRef text, uint64_t whole) {
  text = text.trim();
  const StringRef digits = text.take_while([](char c) { return isDigit(c) || c == '.'; });
  StringRef unit = text.drop_front(digits.size()).ltrim();
  double amount = 0;
  if (digits.empty() || !to_float(digits, amount))
    return std::nullopt;

  if (unit.consume_front("%")) {
    amount = amount <= 100 ? amount / 100 * static_cast<double>(whole) : 0;
  } else {
    const size_t prefix =
        unit.empty() ? StringRef::npos : StringRef("kmgt").find_insensitive(unit.front());
    if (prefix != StringRef::npos) {
      amount = std::ldexp(amount, 10 * static_cast<int>(prefix + 1));
      unit = unit.drop_front();
      unit.consume_front_insensitive("i");
    }
    unit.consume_front_insensitive("b");
  }
  if (!unit.empty() || amount < 1 || amount >= 0x1p63)
    return std::nullopt;
  return static_cast<uint64_t>(amount);
}

std::string formatSize(uint64_t bytes) { return std::to_string(divideCeil(bytes, mebibyte)) + "M"; }

} // namespace slto::memmgr
