#include "step.h"

uint32_t last_input, last_output, last_changed, last_digest;
