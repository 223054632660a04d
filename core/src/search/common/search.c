#include "search/common/search.h"

enum { DEFAULT_DAYS = 1500000, DEFAULT_DAYS_A_BLOCK = 500 };
/* Most parts are far cheaper than the average, so each may at first take this many times an equal share. */
enum { FIRST_SHARES = 4 };
/* What a part has done when it runs out is mostly lost, so its first try is kept to this fraction of what is left. */
enum { FIRST_FRACTION = 8 };

static int64_t steps_in(double days) { return (int64_t)((days < 1e15 ? days : 1e15) * TC_STEPS_A_DAY); }

TcSearch tc_begin_search(TcCall *call, TcSearchOptions options, int blocks) {
  double default_days = DEFAULT_DAYS + (double)DEFAULT_DAYS_A_BLOCK * blocks;
  double days = options.budget > 0 ? options.budget : default_days;
  return (TcSearch){.arena = &call->arena,
                    .scratch = call->scratch,
                    .part_arena = tc_arena_child(&call->arena),
                    .replay_arena = tc_arena_child(&call->arena),
                    .budget = {.options = options},
                    .days = days < 1e15 ? days : 1e15,
                    .default_days = default_days,
                    .last_step = steps_in(days)};
}

static void call_part(void *untyped) {
  const TcSearchPart *part = untyped;
  part->search(part->context, part->index);
}

static void run_part(TcSearch *search, TcSearchPart *part, int64_t allowance) {
  TcArenaMark mark = tc_arena_mark(search->scratch);
  part->allowance = allowance;
  part->shortfall = tc_run_within(&search->budget, allowance, call_part, part);
  search->budget.parts_done += !part->shortfall;
  tc_arena_rewind(search->scratch, mark);
  tc_arena_free(search->part_arena);
  tc_arena_free(search->replay_arena);
}

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

/* Gives each part that ran out at least twice what it had. Returns whether there was enough left for any. */
static bool try_again(TcSearch *search, TcSearchParts parts, int64_t last_step) {
  int waiting = 0;
  bool has_tried = false;
  TC_EACH (const TcSearchPart, part, parts) waiting += part->shortfall == TC_OUT_OF_BUDGET;
  for (TcSearchPart *part = parts.items; waiting && !search->budget.is_cancelled; part++) {
    if (part->shortfall != TC_OUT_OF_BUDGET) continue;
    int64_t left = last_step - search->budget.steps, share = left / waiting--;
    int64_t allowance = least(left, share > 2 * part->allowance ? share : 2 * part->allowance + 1);
    if (allowance <= part->allowance || allowance <= 0) continue;
    run_part(search, part, allowance);
    has_tried = true;
  }
  return has_tried;
}

void tc_search_parts(TcSearch *search, TcSearchParts parts, int shares) {
  TcBudget *budget = &search->budget;
  int64_t last_step = budget->steps + (search->last_step - budget->steps) / shares;
  budget->part_count += parts.count;
  for (int i = 0; i < parts.count; i++) {
    int64_t left = last_step - budget->steps, waiting = parts.count - i;
    run_part(search, &parts.items[i],
             waiting == 1 ? left : least(left / FIRST_FRACTION, left / waiting * FIRST_SHARES));
  }
  while (try_again(search, parts, last_step)) continue;
  TC_EACH (const TcSearchPart, part, parts) {
    if (part->shortfall) *TC_PUSH(search->arena, search->unfinished) = *part;
  }
  tc_report_progress(budget);
}

void tc_search_beside_budget(TcSearch *search, TcSearchPart part) {
  int64_t first_step = search->budget.steps;
  run_part(search, &part, steps_in(search->days > search->default_days ? search->days : search->default_days));
  search->budget.parts_done -= !part.shortfall;
  search->last_step += search->budget.steps - first_step;
}
