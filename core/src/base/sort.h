/* A stable sort. qsort leaves ties to the platform, and results must not differ. */
#ifndef TC_BASE_SORT_H
#define TC_BASE_SORT_H

#include "base/arena.h"

typedef int TcComparison(const void *a, const void *b);

/* Linear on sorted input. Uses `scratch` and gives it back. */
void tc_sort(TcArena *scratch, void *items, int count, size_t item_size, TcComparison *compare);

#define TC_SORT(scratch, list, compare)                                                                                \
  tc_sort(scratch, (void *)(list).items, (list).count, sizeof *(list).items, compare)

int tc_compare_ints(const void *a, const void *b);

/* In items sorted by an int that is their first member: the index of the first whose int is above `value`. */
static inline int tc_first_above(const void *items, int count, size_t item_size, int value) {
  int low = 0;
  while (low < count) {
    int middle = (low + count) / 2;
    if (*(const int *)((const char *)items + (size_t)middle * item_size) > value)
      count = middle;
    else
      low = middle + 1;
  }
  return low;
}

#define TC_FIRST_ABOVE(list, value) tc_first_above((list).items, (list).count, sizeof *(list).items, value)

#endif
