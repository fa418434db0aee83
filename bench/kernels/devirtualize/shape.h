#pragma once

#include "kernel.h"

struct Shape {
  virtual uint64_t area() const = 0;
};

class Rectangle : public Shape {
public:
  Rectangle(uint32_t width, uint32_t height);
  uint64_t area() const override;

private:
  uint32_t width, height;
};

uint64_t paintNeeded(const Shape &shape, uint32_t coats);
