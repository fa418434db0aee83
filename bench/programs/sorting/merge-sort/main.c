// Sorts records on two keys by bottom-up merge sort.
#include "../../workload.h"
#include "sort.h"

enum { COUNT = 20000, ROUNDS = 47 };

static int by_salary(const Employee *a, const Employee *b) { return a->salary - b->salary; }

static int by_department(const Employee *a, const Employee *b) {
  return a->department - b->department;
}

int main(void) {
  static Employee staff[COUNT], scratch[COUNT];
  Random random = {2};
  uint64_t sum = 0;
  for (int round = 0; round < ROUNDS; round++) {
    for (int i = 0; i < COUNT; i++) {
      staff[i].department = random_below(&random, 300);
      staff[i].salary = random_below(&random, 90000);
      staff[i].id = i;
    }
    merge_sort(staff, scratch, COUNT, by_salary);
    merge_sort(staff, scratch, COUNT, by_department);
    sum = checksum_bytes(sum, staff, sizeof staff);
  }
  print_checksum(sum);
}
