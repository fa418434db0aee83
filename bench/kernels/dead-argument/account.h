#pragma once

#include "kernel.h"

// `audit` is for a logging build, and unused in this one.
uint64_t post(uint64_t balance, uint32_t amount, uint32_t audit);
