// Devirtualization: inlining the constructor shows the type, and a second round inlines the call.
#include "shape.h"

int main() {
  uint64_t sum = 1;
  for (uint32_t i = opaque(3000000); i; --i)
    sum += paintNeeded(Rectangle(i, sum % 251 + 1), 3);
  return finish(sum, 3388333967150794u);
}
