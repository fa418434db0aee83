#pragma once

#include "kernel.h"

uint32_t dot(const uint32_t *row, const uint32_t *column, size_t size);
