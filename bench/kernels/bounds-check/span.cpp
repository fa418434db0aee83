#include "span.h"

#include <stdexcept>

Span::Span(const uint32_t *values, size_t count) : values(values), count(count) {}

size_t Span::size() const { return count; }

uint32_t Span::at(size_t index) const {
  if (index >= count)
    throw std::out_of_range("Span::at");
  return values[index];
}
