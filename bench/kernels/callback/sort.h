#pragma once

#include "kernel.h"

typedef bool (*ordering)(uint32_t left, uint32_t right);

void insertion_sort(uint32_t *values, size_t count, ordering before);
