#pragma once

#include "kernel.h"

extern uint32_t last_input, last_output, last_changed, last_digest;

uint32_t step(uint32_t input);
