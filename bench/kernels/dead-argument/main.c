// Unused arguments: the caller stops computing a value that the callee ignores.
#include "account.h"

static uint32_t audit_code(uint64_t balance, uint32_t amount) {
  uint32_t code = amount;
  for (unsigned shift = 0; shift < 64; shift += 8)
    code = (code ^ (uint8_t)(balance >> shift)) * 16777619;
  return code;
}

int main(void) {
  uint64_t balance = 0;
  for (uint32_t amount = opaque(2000000); amount; --amount)
    balance = post(balance, amount, audit_code(balance, amount));
  return finish(balance, 17600936974112174016u);
}
