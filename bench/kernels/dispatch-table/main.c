// Constant tables: calls through another file's table of operations become direct, then inline.
#include "codec.h"

int main(void) {
  uint64_t sum = 0;
  for (uint32_t i = 0, count = opaque(3000000); i < count; ++i) {
    uint32_t code = gray_codec.encode(i + (uint32_t)sum);
    sum += code + gray_codec.width(code);
  }
  return finish(sum, 7617840851861830u);
}
