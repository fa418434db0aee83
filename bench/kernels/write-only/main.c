// Write-only globals: nothing reads the trace, so its stores go, and the work that fed them.
#include "step.h"

int main(void) {
  uint32_t state = 1;
  for (uint32_t count = opaque(2000000); count; --count)
    state = step(state);
  return finish(state, 1830194049u);
}
