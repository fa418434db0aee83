// Heap elision: a private implementation that never escapes needs no new and delete.
#include "cursor.h"

int main() {
  uint64_t sum = 0;
  for (uint32_t i = opaque(600000); i; --i) {
    Cursor cursor(sum * 3);
    cursor.skip(i);
    sum = cursor.position();
  }
  return finish(sum, 10732054076081249056u);
}
