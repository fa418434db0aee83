#pragma once

#include "kernel.h"

struct codec {
  uint32_t (*encode)(uint32_t value);
  uint32_t (*width)(uint32_t code);
};

extern const struct codec gray_codec;
