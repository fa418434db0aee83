#pragma once

#include "kernel.h"

struct Vector3 {
  int64_t x, y, z;
};

Vector3 operator+(const Vector3 &left, const Vector3 &right);
Vector3 operator-(const Vector3 &left, const Vector3 &right);
Vector3 operator>>(const Vector3 &vector, int shift);
