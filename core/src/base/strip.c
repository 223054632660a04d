#include "base/strip.h"

/* The first cell from `cell` on that can still take a range. Halves the way for the next search. */
static int first_open(int *skip, int cell) {
  while (skip[cell] != cell) cell = skip[cell] = skip[skip[cell]];
  return cell;
}

/* Cuts time into cells at every start and end, then lays each range on the cells that have fewer than two. */
static TcStrip paint(TcArena *arena, TcArena *scratch, const TcPiece *ranges, int count) {
  struct {
    int *items, count;
  } cuts = {TC_NEW(scratch, int, 2 * count), 2 * count};
  for (int i = 0; i < count; i++) {
    cuts.items[2 * i] = ranges[i].start;
    cuts.items[2 * i + 1] = ranges[i].end;
  }
  TC_SORT(scratch, cuts, tc_compare_ints);
  TcPiece *cells = TC_NEW(scratch, TcPiece, cuts.count);
  int *skip = TC_NEW(scratch, int, cuts.count);
  for (int i = 0; i < cuts.count; i++) {
    cells[i] = (TcPiece){cuts.items[i + (i + 1 < cuts.count)], cuts.items[i], -1, -1};
    skip[i] = i;
  }

  for (const TcPiece *range = ranges; range < ranges + count; range++) {
    int cell = first_open(skip, TC_FIRST_ABOVE(cuts, range->start) - 1);
    for (; cells[cell].start < range->end; cell = first_open(skip, cell + 1)) {
      if (cells[cell].top >= 0) skip[cell] = cell + 1;
      *(cells[cell].top < 0 ? &cells[cell].top : &cells[cell].beneath) = range->top;
    }
  }

  int kept = 0;
  for (const TcPiece *cell = cells; cell < cells + cuts.count; cell++) {
    if (cell->top < 0 || cell->start == cell->end) continue;
    if (kept && cells[kept - 1].top == cell->top && cells[kept - 1].beneath == cell->beneath)
      cells[kept - 1].end = cell->end;
    else
      cells[kept++] = *cell;
  }
  return (TcStrip){tc_copy(arena, cells, (size_t)kept * sizeof *cells), kept};
}

TcStrip tc_flatten(TcArena *arena, TcArena *scratch, const TcPiece *ranges, int count) {
  if (!count) return (TcStrip){0};
  TcArenaMark mark = tc_arena_mark(scratch);
  TcPiece *sorted = tc_copy(scratch, ranges, (size_t)count * sizeof *ranges);
  tc_sort(scratch, sorted, count, sizeof *sorted, tc_compare_ints);
  bool overlaps = false;
  for (int i = 0; i < count; i++) {
    overlaps |= i && sorted[i].start < sorted[i - 1].end;
    sorted[i].beneath = -1;
  }
  TcStrip strip = overlaps ? paint(arena, scratch, ranges, count)
                           : (TcStrip){tc_copy(arena, sorted, (size_t)count * sizeof *sorted), count};
  tc_arena_rewind(scratch, mark);
  return strip;
}
