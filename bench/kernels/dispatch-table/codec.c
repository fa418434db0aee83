#include "codec.h"

static uint32_t encode(uint32_t value) { return value ^ (value >> 1); }

static uint32_t width(uint32_t code) { return code > 0xffff ? 4 : 2; }

const struct codec gray_codec = {encode, width};
