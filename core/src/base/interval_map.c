#include "base/interval_map.h"

#include "base/numbers.h"

/* Cuts time at every start and end. Cell i runs from the i-th cut to the next, so some cells are empty. */
static TcInterval *cut_into_cells(TcArena *scratch, const TcItemRange *ranges, int count) {
  int cut_count = 2 * count;
  int *cuts = TC_NEW(scratch, int, cut_count);
  for (int i = 0; i < count; i++) {
    cuts[2 * i] = ranges[i].start;
    cuts[2 * i + 1] = ranges[i].end;
  }
  tc_sort(scratch, cuts, cut_count, sizeof *cuts, tc_compare_ints);
  TcInterval *cells = TC_NEW(scratch, TcInterval, cut_count);
  for (int i = 0; i < cut_count; i++)
    cells[i] = (TcInterval){.start = cuts[i], .end = cuts[tc_min(i + 1, cut_count - 1)], .best = -1, .runner_up = -1};
  return cells;
}

/* The first cell from `cell` on that has no runner-up yet. `skip` is a union-find forest, with path halving. */
static int first_open_cell(int *skip, int cell) {
  while (skip[cell] != cell) {
    skip[cell] = skip[skip[cell]];
    cell = skip[cell];
  }
  return cell;
}

/* Gives each cell the first two ranges that cover it. Full cells are skipped, so the work is not quadratic. */
static void fill_cells(TcArena *scratch, TcInterval *cells, const TcItemRange *ranges, int count) {
  int cell_count = 2 * count;
  int *skip = TC_NEW(scratch, int, cell_count);
  for (int i = 0; i < cell_count; i++) skip[i] = i;
  for (const TcItemRange *range = ranges; range < ranges + count; range++) {
    int first = tc_upper_bound(&cells[0].start, cell_count, sizeof *cells, range->start) - 1;
    for (int i = first_open_cell(skip, first); cells[i].start < range->end; i = first_open_cell(skip, i + 1)) {
      if (cells[i].best < 0) {
        cells[i].best = range->item;
      } else {
        cells[i].runner_up = range->item;
        skip[i] = i + 1;
      }
    }
  }
}

/* Drops the cells that are empty or uncovered, and joins neighbours that are alike. Returns how many are left. */
static int merge_cells(TcInterval *cells, int count) {
  int kept = 0;
  for (const TcInterval *cell = cells; cell < cells + count; cell++) {
    if (cell->best < 0 || cell->start == cell->end) continue;
    if (kept && cells[kept - 1].best == cell->best && cells[kept - 1].runner_up == cell->runner_up)
      cells[kept - 1].end = cell->end;
    else
      cells[kept++] = *cell;
  }
  return kept;
}

static bool are_in_sequence(const TcItemRange *ranges, int count) {
  for (int i = 1; i < count; i++)
    if (ranges[i].start < ranges[i - 1].end) return false;
  return true;
}

static TcIntervalMap map_sequence(TcArena *arena, const TcItemRange *ranges, int count) {
  TcInterval *intervals = tc_allocate(arena, (size_t)count * sizeof *intervals);
  for (int i = 0; i < count; i++)
    intervals[i] =
        (TcInterval){.start = ranges[i].start, .end = ranges[i].end, .best = ranges[i].item, .runner_up = -1};
  return (TcIntervalMap){intervals, count};
}

TcIntervalMap tc_build_interval_map(TcArena *arena, TcArena *scratch, const TcItemRange *ranges, int count) {
  if (!count) return (TcIntervalMap){0};
  for (int i = 0; i < count; i++) TC_ASSERT(ranges[i].start < ranges[i].end && ranges[i].item >= 0);
  /* A schedule's blocks usually follow one another. If they are sorted by rank and cut into cells like other ranges,
   * `validate` of 1,000 NPCs takes 10% longer. */
  if (are_in_sequence(ranges, count)) return map_sequence(arena, ranges, count);
  TcArenaMark mark = tc_arena_mark(scratch);
  TcInterval *cells = cut_into_cells(scratch, ranges, count);
  fill_cells(scratch, cells, ranges, count);
  int kept = merge_cells(cells, 2 * count);
  TcIntervalMap map = {tc_copy(arena, cells, (size_t)kept * sizeof *cells), kept};
  tc_arena_rewind(scratch, mark);
  return map;
}
