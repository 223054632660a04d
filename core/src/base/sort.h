/* A stable merge sort, and binary search. qsort is not used because it leaves ties to the platform, and results must
 * be the same everywhere. */
#ifndef TC_BASE_SORT_H
#define TC_BASE_SORT_H

#include "base/arena.h"

typedef int TcComparison(const void *a, const void *b);

/* Takes linear time on sorted input. What it takes from `scratch` it gives back. */
void tc_sort(TcArena *scratch, void *items, int count, size_t item_size, TcComparison *compare);

#define TC_SORT(scratch, list, compare)                                                                                \
  tc_sort(scratch, (void *)(list).items, (list).count, sizeof *(list).items, compare)

/* For an array of plain ints. */
int tc_compare_ints(const void *a, const void *b);

/* Among `count` ascending ints that lie `stride` bytes apart: the index of the first above `value`, or else `count`. */
static inline int tc_upper_bound(const int *first, int count, size_t stride, int value) {
  int low = 0, high = count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (*(const int *)((const char *)first + (size_t)middle * stride) > value)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

/* In a list sorted by its items' int `member`: the index of the first item in which that is above `value`. */
#define TC_UPPER_BOUND(list, member, value)                                                                            \
  ((list).count ? tc_upper_bound(&(list).items[0].member, (list).count, sizeof *(list).items, value) : 0)

#endif
