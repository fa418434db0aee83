#pragma once

typedef struct {
  int department, salary, id;
} Employee;

typedef int (*Compare)(const Employee *, const Employee *);

// A stable sort. The scratch array is as long as the items.
void merge_sort(Employee *items, Employee *scratch, int count, Compare compare);
