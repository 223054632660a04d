#include "search/diff/plain_dates.h"

#include "search/diff/changes.h"

void tc_compare_plain_dates(TcDiffing *comparison) {
  TcSearch *search = comparison->search;
  TC_EACH (TcPair, pair, comparison->pairs) {
    if (!tc_is_in_both(pair) || !pair->is_touched) continue;
    TcPairReplay replay = tc_pair_replay(comparison, pair);
    for (int day = 1; day <= tc_min(pair->period, TC_MOST_PLAIN_DATES); day++) {
      TcCase run = {.arena = search->part_arena,
                    .start_day = day > 1 ? day - 1 : pair->period,
                    .days = TC_RUN_DAYS,
                    .cycle = pair->period};
      tc_pin_pair(&replay, &run);
      tc_tell_changes(comparison, pair, &replay, &run, day);
      tc_arena_free(search->part_arena);
      tc_spend(&search->budget, 1);
    }
  }
}
