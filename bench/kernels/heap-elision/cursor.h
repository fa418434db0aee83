#pragma once

#include "kernel.h"

#include <memory>

class Cursor {
public:
  explicit Cursor(uint64_t start);
  ~Cursor();
  void skip(uint32_t distance);
  uint64_t position() const;

private:
  struct State;
  std::unique_ptr<State> state;
};
