#include "device.h"

static uint32_t selected, switches;

LARGE uint32_t device_select(uint32_t device) {
  switches += device != selected;
  selected = device;
  return 2;
}

uint32_t device_switches(void) { return switches; }
