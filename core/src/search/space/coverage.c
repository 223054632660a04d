/* What a search can claim to have covered. */
#include "search/space/search.h"
#include "search/space/unsearched.h"

/* Each date, with each allowed set of flags, in each type of weather or none. A flag in two groups is left out. */
static double count_cases(const TcSearch *search) {
  const double most = 0x1p53 - 1;
  double cases = (double)search->cycle * (TC_WEATHER_NONE + 1);
  int *sizes = TC_NEW(search->arena, int, search->group_is_taken.count);
  TC_EACH (const TcFlag, flag, search->flags) {
    if (flag->groups.count > 1) continue;
    int others = flag->groups.count ? sizes[flag->groups.items[0]]++ : 0;
    if (cases < most) cases = cases / (others + 1) * (others + 2);
  }
  if (cases > most) cases = most;
  if (search->done < search->total) cases = cases * search->done / search->total;
  return (double)(int64_t)cases;
}

void tc_put_coverage(TcText *out, const TcSearch *search) {
  TcArena *arena = search->arena;
  const TcSearchOptions *options = &search->options;
  int open = search->total - search->done;
  tc_put_bool(out, "exhaustive", tc_is_exhaustive(search));
  tc_put_number(out, "cases", count_cases(search));

  tc_open_array(out, "covered");
  if (open) tc_put_string(out, NULL, "What follows holds only for the parts of the search that were finished.");
  if (search->unsearched)
    tc_put_string(out, NULL, "What follows leaves out the features that are listed as not searched.");
  tc_put_string(out, NULL,
                tc_arena_format(arena, "All %d day%s of the calendar's cycle, each with the night before it.",
                                search->cycle, tc_plural(search->cycle)));
  if (search->flags.count)
    tc_put_string(out, NULL,
                  tc_arena_format(arena, "Every allowed combination of %d flag%s.", search->flags.count,
                                  tc_plural(search->flags.count)));
  tc_put_string(out, NULL, "Each outcome of chance on a day and the day before, and both extremes of jitter.");
  tc_put_string(out, NULL,
                "No weather, and each type on each side of every rule's thresholds: all day, or setting in or clearing "
                "once, at any minute.");
  tc_put_string(out, NULL, "Each authored scenario, as written.");
  tc_close_array(out);

  tc_open_array(out, "notCovered");
  if (open) {
    TcText left = search->left;
    tc_put_string(
        out, NULL,
        tc_arena_format(arena, "The budget ran out with %d of %d part%s unfinished: %s. A larger budget goes further.",
                        open, search->total, tc_plural(search->total), tc_text_string(&left)));
  }
  if (search->unsearched) {
    TcText text = {.arena = arena};
    tc_append(&text, "Faults that depend on these features, unless an authored scenario shows them: ");
    tc_name_unsearched(&text, search->unsearched);
    tc_append_char(&text, '.');
    tc_put_string(out, NULL, tc_text_string(&text));
  }
  if (search->cycle == TC_MAX_DAY) tc_put_string(out, NULL, "Days after the millionth, which no scenario can reach.");
  if (search->has_lost_issues) tc_put_string(out, NULL, "Issues past the first 10,000, gained or cured.");
  if (options->shard_count > 1)
    tc_put_string(out, NULL,
                  tc_arena_format(arena, "The other shards: this is shard %d of %d.", options->shard_index,
                                  options->shard_count));
  tc_close_array(out);
}
