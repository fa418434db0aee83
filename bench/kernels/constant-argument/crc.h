#pragma once

#include "kernel.h"

uint32_t crc_update(uint32_t crc, uint32_t data, unsigned bits, uint32_t polynomial, bool reflect);
