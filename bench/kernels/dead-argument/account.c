#include "account.h"

LARGE uint64_t post(uint64_t balance, uint32_t amount, uint32_t audit) {
  (void)audit;
  return balance * 3 + amount;
}
