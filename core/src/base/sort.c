#include "base/sort.h"

#include "base/numbers.h"

static void merge_sort(char *items, char *spare, size_t count, size_t size, TcComparison *compare) {
  if (count < 2) return;
  char *right = items + count / 2 * size, *end = items + count * size;
  merge_sort(items, spare, count / 2, size, compare);
  merge_sort(right, spare, count - count / 2, size, compare);
  if (compare(right - size, right) <= 0) return;

  /* The left half is moved out of the way. What is left of the right half at the end is in place already. */
  char *left = memcpy(spare, items, count / 2 * size), *left_end = left + count / 2 * size;
  for (char *merged = items; left < left_end; merged += size) {
    if (right < end && compare(right, left) < 0) {
      memcpy(merged, right, size);
      right += size;
    } else {
      memcpy(merged, left, size);
      left += size;
    }
  }
}

void tc_sort(TcArena *scratch, void *items, int count, size_t item_size, TcComparison *compare) {
  if (count < 2) return;
  TcArenaMark mark = tc_arena_mark(scratch);
  merge_sort(items, tc_allocate(scratch, (size_t)(count / 2) * item_size), (size_t)count, item_size, compare);
  tc_arena_rewind(scratch, mark);
}

int tc_compare_ints(const void *a, const void *b) { return tc_compare(*(const int *)a, *(const int *)b); }
