#pragma once

#include "kernel.h"

uint32_t encrypt_word(uint32_t key, uint32_t word);
