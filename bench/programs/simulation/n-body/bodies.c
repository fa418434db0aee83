#include "bodies.h"

#include <math.h>

// Keeps the force finite when two bodies nearly meet.
static const double softening = 0.01;

static double dot(const double *a, const double *b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static double separation(const Body *a, const Body *b, double *offset) {
  for (int axis = 0; axis < 3; axis++)
    offset[axis] = b->position[axis] - a->position[axis];
  return sqrt(dot(offset, offset) + softening);
}

void advance(Body *bodies, int count, double dt) {
  for (int i = 0; i < count; i++) {
    for (int j = i + 1; j < count; j++) {
      double offset[3];
      double distance = separation(&bodies[i], &bodies[j], offset);
      double pull = dt / (distance * distance * distance);
      for (int axis = 0; axis < 3; axis++) {
        bodies[i].velocity[axis] += offset[axis] * bodies[j].mass * pull;
        bodies[j].velocity[axis] -= offset[axis] * bodies[i].mass * pull;
      }
    }
  }
  for (int i = 0; i < count; i++)
    for (int axis = 0; axis < 3; axis++)
      bodies[i].position[axis] += dt * bodies[i].velocity[axis];
}

double total_energy(const Body *bodies, int count) {
  double energy = 0;
  for (int i = 0; i < count; i++) {
    energy += 0.5 * bodies[i].mass * dot(bodies[i].velocity, bodies[i].velocity);
    for (int j = i + 1; j < count; j++) {
      double offset[3];
      energy -= bodies[i].mass * bodies[j].mass / separation(&bodies[i], &bodies[j], offset);
    }
  }
  return energy;
}
