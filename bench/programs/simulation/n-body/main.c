// Follows a cluster of stars under gravity.
#include "../../workload.h"
#include "bodies.h"

enum { COUNT = 100, STEPS = 20, ROUNDS = 170 };

int main(void) {
  Body bodies[COUNT];
  Random random = {15};
  for (int i = 0; i < COUNT; i++) {
    for (int axis = 0; axis < 3; axis++) {
      bodies[i].position[axis] = random_fraction(&random);
      bodies[i].velocity[axis] = random_fraction(&random) - 0.5;
    }
    bodies[i].mass = random_fraction(&random) / COUNT;
  }
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    for (int step = 0; step < STEPS; step++)
      advance(bodies, COUNT, 0.001);
    double energy = total_energy(bodies, COUNT);
    sum = checksum_bytes(sum, &energy, sizeof energy);
  }
  print_checksum(checksum_bytes(sum, bodies, sizeof bodies));
}
