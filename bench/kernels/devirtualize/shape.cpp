#include "shape.h"

Rectangle::Rectangle(uint32_t width, uint32_t height) : width(width), height(height) {}

uint64_t Rectangle::area() const { return uint64_t{width} * height; }
