#pragma once

#include "kernel.h"

// Selects the device, and returns how many channels its frames have.
uint32_t device_select(uint32_t device);
uint32_t device_switches(void);
