#pragma once

#include "kernel.h"

uint8_t blend(uint8_t under, uint8_t over, uint8_t alpha);
