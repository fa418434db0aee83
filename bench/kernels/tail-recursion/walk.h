#pragma once

#include "kernel.h"

uint64_t walk(uint32_t steps, uint64_t position);
uint64_t advance(uint32_t steps, uint64_t position);
