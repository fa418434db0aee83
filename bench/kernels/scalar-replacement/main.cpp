// Scalar replacement: temporaries passed by reference move from the stack into registers.
#include "vector3.h"

int main() {
  Vector3 position{opaque(900000), opaque(500000), opaque(70000)}, velocity{};
  for (uint32_t step = opaque(1000000); step; --step) {
    velocity = velocity - (position >> 6);
    position = position + (velocity >> 6);
  }
  return finish(static_cast<uint32_t>(position.x ^ position.y ^ position.z), 338528u);
}
