#include "search/space/coverage.h"

#include "base/spelling.h"

enum { MOST_NAMED = 8 };

/* What the contracts have between them. */
typedef struct {
  int cycle, flags, variables, weather_types;
  double stories; /* The combinations of flags and values. */
} Extent;

static const double MOST_CASES = 0x1p53 - 1;

static double capped(double count) { return count < MOST_CASES ? count : MOST_CASES; }

/* A flag in two groups is left out, so the figure is never too high. */
static double count_stories(TcArena *arena, const TcSide *side) {
  const TcContract *contract = side->world->contract;
  int *sizes = TC_NEW(arena, int, contract->exclusive_flags.count);
  double stories = 1;
  for (int flag = 0; flag < contract->flags.count; flag++) {
    TcIndexes groups = side->groups_by_flag[flag];
    int others = groups.count == 1 ? sizes[groups.items[0]]++ : 0;
    if (groups.count <= 1 && stories < MOST_CASES) stories = capped(stories / (others + 1) * (others + 2));
  }
  TC_EACH (const TcVariable, variable, contract->variables)
    stories = capped(stories * tc_max(1, variable->values.count));
  return stories;
}

static bool is_new_name(TcMap *seen, int kind, const char *name) {
  return name && tc_map_add(seen, tc_mix(tc_text_key(name), (uint64_t)kind), 0) == TC_NONE;
}

static Extent extent_of(TcArena *arena, const TcSide *sides, int side_count) {
  Extent extent = {.cycle = 1};
  TcMap seen = {.arena = arena};
  for (const TcSide *side = sides; side < sides + side_count; side++) {
    const TcContract *contract = side->world->contract;
    double stories = count_stories(arena, side);
    extent.cycle = tc_common_cycle(extent.cycle, &contract->calendar);
    if (stories > extent.stories) extent.stories = stories;
    for (int i = 0; i < contract->flags.count; i++)
      extent.flags += is_new_name(&seen, 0, contract->flags.items[i]->text);
    TC_EACH (const TcVariable, variable, contract->variables)
      extent.variables += is_new_name(&seen, 1, tc_text_of(variable->id.symbol));
    for (int type = 0; type < contract->weather_type_count; type++)
      extent.weather_types += type != TC_WEATHER_NONE && is_new_name(&seen, 2, contract->weather_names[type]);
  }
  return extent;
}

bool tc_is_exhaustive(const TcSearch *search, const TcSide *sides, int side_count) {
  int cycle = 1;
  for (int side = 0; side < side_count; side++) cycle = tc_common_cycle(cycle, &sides[side].world->contract->calendar);
  return !search->unfinished.count && cycle < TC_MAX_DAY && !search->has_lost_issues && !search->has_unpaired_npcs;
}

static void put_story(TcText *out, TcArena *arena, Extent extent) {
  TcText text = {.arena = arena};
  if (extent.flags) tc_format(&text, "%d flag%s", extent.flags, tc_plural(extent.flags));
  if (extent.flags && extent.variables) tc_append(&text, " and ");
  if (extent.variables) tc_format(&text, "%d variable%s", extent.variables, tc_plural(extent.variables));
  if (text.size)
    tc_put_string(
        out, NULL,
        tc_arena_format(arena, "Every state of the story: %s, in each allowed combination.", tc_text_string(&text)));
}

static void put_covered(TcText *out, const TcSearch *search, Extent extent) {
  TcArena *arena = search->arena;
  tc_open_array(out, "covered");
  if (search->unfinished.count)
    tc_put_string(out, NULL, "What follows holds only for the parts of the search that were finished.");
  tc_put_string(out, NULL,
                tc_arena_format(arena, "All %d day%s of the calendar's cycle, each with the day before it.",
                                extent.cycle, tc_plural(extent.cycle)));
  put_story(out, arena, extent);
  tc_put_string(out, NULL, "Each outcome of chance and of random picks, and every minute of jitter.");
  tc_put_string(out, NULL,
                tc_arena_format(arena,
                                "No weather, and all %d types on each side of every rule's thresholds, with up to two "
                                "changes a day at any minutes.",
                                extent.weather_types));
  tc_put_string(out, NULL, "Each authored scenario, as written.");
  tc_close_array(out);
}

static int count_unfinished(const TcSearch *search, TcShortfall shortfall) {
  int count = 0;
  TC_EACH (const TcSearchPart, part, search->unfinished) count += part->shortfall == shortfall;
  return count;
}

static void say_parts(TcText *text, const TcSearch *search, TcShortfall shortfall) {
  int named = 0;
  TC_EACH (const TcSearchPart, part, search->unfinished) {
    if (part->shortfall != shortfall || named++ >= MOST_NAMED) continue;
    tc_format(text, "%s%s", named > 1 ? "; " : "", part->subject);
    if (part->id) tc_format(text, " %s", TC_QUOTE_ID(part->id));
  }
  if (named > MOST_NAMED) tc_format(text, "; and %d more", named - MOST_NAMED);
}

/* As in 1,500,000. */
static void say_count(TcText *text, int64_t count) {
  int last = (int)(count % 1000);
  if (count >= 1000) say_count(text, count / 1000);
  tc_format(text, "%s%d", count < 1000 ? "" : last < 10 ? ",00" : last < 100 ? ",0" : ",", last);
}

static const char *cause_of(TcShortfall shortfall) {
  if (shortfall == TC_TOO_LARGE) return "These have too many cases to hold in memory, whatever the budget";
  if (shortfall == TC_NO_WITNESS)
    return "These may have a fault that no scenario could be written for, as when an id is missing or repeated";
  return "These go from one Nearest block to the next for over 64 blocks or 7 days, so other places may be picked than "
         "those that were searched";
}

static void put_unfinished(TcText *out, const TcSearch *search, TcShortfall shortfall) {
  int count = count_unfinished(search, shortfall), total = search->budget.part_count;
  if (!count) return;
  TcText text = {.arena = search->arena};
  if (shortfall != TC_OUT_OF_BUDGET) {
    tc_append(&text, cause_of(shortfall));
  } else if (search->budget.is_cancelled) {
    tc_format(&text, "The search was stopped with %d of %d part%s unfinished", count, total, tc_plural(total));
  } else {
    tc_append(&text, "The budget of ");
    say_count(&text, (int64_t)search->days);
    tc_format(&text, " ran out with %d of %d part%s unfinished", count, total, tc_plural(total));
  }
  tc_append(&text, ": ");
  say_parts(&text, search, shortfall);
  tc_append(&text,
            shortfall == TC_OUT_OF_BUDGET && !search->budget.is_cancelled ? ". A larger budget goes further." : ".");
  tc_put_string(out, NULL, tc_text_string(&text));
}

void tc_put_coverage(TcText *out, const TcSearch *search, const TcSide *sides, int side_count) {
  const TcBudget *budget = &search->budget;
  Extent extent = extent_of(search->arena, sides, side_count);
  double cases = capped(extent.stories * extent.cycle * (extent.weather_types + 1));
  if (search->unfinished.count) cases = cases * budget->parts_done / budget->part_count;
  tc_put_bool(out, "exhaustive", tc_is_exhaustive(search, sides, side_count));
  tc_put_number(out, "cases", (double)(int64_t)cases);
  tc_put_number(out, "budget", search->days);
  tc_put_bool(out, "outOfBudget", count_unfinished(search, TC_OUT_OF_BUDGET) && !budget->is_cancelled);
  put_covered(out, search, extent);

  tc_open_array(out, "notCovered");
  for (int shortfall = TC_OUT_OF_BUDGET; shortfall < TC_SHORTFALL_COUNT; shortfall++)
    put_unfinished(out, search, shortfall);
  if (extent.cycle == TC_MAX_DAY) tc_put_string(out, NULL, "Days after the millionth, which no scenario can reach.");
  if (search->has_unpaired_npcs) tc_put_string(out, NULL, "Changes to NPCs whose id is missing or repeated.");
  if (search->has_lost_issues) tc_put_string(out, NULL, "Issues past the first 10,000, new or fixed.");
  if (budget->options.shard_count > 1)
    tc_put_string(out, NULL,
                  tc_arena_format(search->arena, "The other shards: this is shard %d of %d.",
                                  budget->options.shard_index, budget->options.shard_count));
  tc_close_array(out);
}
