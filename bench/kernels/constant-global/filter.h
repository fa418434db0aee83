#pragma once

#include "kernel.h"

extern uint32_t filter_taps, filter_gain;
extern bool filter_clips;

uint32_t filter_at(const uint32_t *samples);
