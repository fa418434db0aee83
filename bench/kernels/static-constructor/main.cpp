// Constructors run at link time: a global built by another file's code becomes a constant.
#include "grid.h"

int main() {
  uint64_t sum = 0;
  for (uint32_t cell = opaque(1500000); cell; --cell)
    sum += distanceFromOrigin(cell);
  return finish(sum, 398078985u);
}
