#include "sort.h"

enum { SHORT_RUN = 16 };

static void swap(int *a, int *b) {
  int saved = *a;
  *a = *b;
  *b = saved;
}

static void insertion_sort(int *values, int count) {
  for (int i = 1; i < count; i++) {
    int value = values[i];
    int j = i;
    for (; j > 0 && values[j - 1] > value; j--)
      values[j] = values[j - 1];
    values[j] = value;
  }
}

// Returns the length of the lower part.
static int partition(int *values, int count) {
  int low = 0, middle = count / 2, high = count - 1;
  if (values[middle] < values[low])
    swap(&values[middle], &values[low]);
  if (values[high] < values[low])
    swap(&values[high], &values[low]);
  if (values[high] < values[middle])
    swap(&values[high], &values[middle]);
  int pivot = values[middle];
  for (;;) {
    do
      low++;
    while (values[low] < pivot);
    do
      high--;
    while (values[high] > pivot);
    if (low >= high)
      return low;
    swap(&values[low], &values[high]);
  }
}

void quicksort(int *values, int count) {
  if (count <= SHORT_RUN) {
    insertion_sort(values, count);
    return;
  }
  int split = partition(values, count);
  quicksort(values, split);
  quicksort(values + split, count - split);
}
