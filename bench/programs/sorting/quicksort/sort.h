#pragma once

void quicksort(int *values, int count);
