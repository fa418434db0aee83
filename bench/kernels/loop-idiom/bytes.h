#pragma once

#include "kernel.h"

void store_byte(uint8_t *buffer, size_t index, uint8_t value);
uint64_t sample_bytes(const uint8_t *buffer, size_t size);
