#pragma once

#include "kernel.h"

class Span {
public:
  Span(const uint32_t *values, size_t count);
  size_t size() const;
  uint32_t at(size_t index) const;

private:
  const uint32_t *values;
  size_t count;
};
