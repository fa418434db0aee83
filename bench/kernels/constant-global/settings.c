#include "filter.h"

uint32_t filter_taps = 3;
uint32_t filter_gain = 1;
bool filter_clips = false;
