#include "pixel.h"

uint8_t blend(uint8_t under, uint8_t over, uint8_t alpha) {
  return (uint8_t)((under * (256 - alpha) + over * alpha) >> 8);
}
