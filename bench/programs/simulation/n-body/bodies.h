#pragma once

typedef struct {
  double position[3];
  double velocity[3];
  double mass;
} Body;

void advance(Body *bodies, int count, double dt);
double total_energy(const Body *bodies, int count);
