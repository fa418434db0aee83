#include "vector3.h"

Vector3 operator+(const Vector3 &left, const Vector3 &right) {
  return {left.x + right.x, left.y + right.y, left.z + right.z};
}

Vector3 operator-(const Vector3 &left, const Vector3 &right) {
  return {left.x - right.x, left.y - right.y, left.z - right.z};
}

Vector3 operator>>(const Vector3 &vector, int shift) {
  return {vector.x >> shift, vector.y >> shift, vector.z >> shift};
}
