/* Which variants a day follows, and which of their blocks is on top. */
#include "rules/plan.h"

enum { CACHED_OVERLAYS = 32 };

/* Higher priority, then later start. */
static int compare_blocks(const void *a, const void *b) {
  const TcBlock *x = *(const TcBlock *const *)a, *y = *(const TcBlock *const *)b;
  return x->priority != y->priority ? tc_compare(y->priority, x->priority)
                                    : tc_compare(y->window.start, x->window.start);
}

static bool is_in_plain_order(const TcBlocks *blocks) {
  for (int i = 1; i < blocks->count; i++)
    if (blocks->items[i].window.start < blocks->items[i - 1].window.end) return false;
  return true;
}

static TcLayer build_layer(TcArena *arena, TcArena *scratch, const TcCalendar *calendar, const TcBlocks *blocks,
                           const TcVariant *variant) {
  TcArenaMark mark = tc_arena_mark(scratch);
  const TcBlock **ranked = tc_allocate(scratch, (size_t)blocks->count * sizeof *ranked);
  TcItemRange *ranges = tc_allocate(scratch, (size_t)blocks->count * sizeof *ranges);
  int count = 0;
  bool has_days = false;
  TC_EACH (const TcBlock, block, *blocks) {
    if (block->window.end > block->window.start) ranked[count++] = block;
    has_days |= block->days.at != 0;
  }
  /* Blocks that never meet need no ranking. */
  if (count < blocks->count || !is_in_plain_order(blocks))
    tc_sort(scratch, ranked, count, sizeof *ranked, compare_blocks);

  TcLayer layer = {.variant = variant, .blocks = blocks->items};
  TcIntervalMap *strips = has_days ? TC_NEW(arena, TcIntervalMap, calendar->weekday_count) : &layer.any_day;
  for (int weekday = 0; weekday < (has_days ? calendar->weekday_count : 1); weekday++) {
    int today = 0;
    bool is_as_yesterday = weekday > 0;
    for (const TcBlock **block = ranked; block < ranked + count; block++) {
      bool starts = tc_set_allows((*block)->days, weekday);
      if (starts)
        ranges[today++] = (TcItemRange){
            .start = (*block)->window.start, .end = (*block)->window.end, .item = (int)(*block - blocks->items)};
      is_as_yesterday = is_as_yesterday && starts == tc_set_allows((*block)->days, weekday - 1);
    }
    strips[weekday] = is_as_yesterday ? strips[weekday - 1] : tc_build_interval_map(arena, scratch, ranges, today);
  }
  if (has_days) layer.by_weekday = strips;
  tc_arena_rewind(scratch, mark);
  return layer;
}

/* Replacements before overlays, and each by priority. */
static int compare_layers(const void *a, const void *b) {
  const TcVariant *x = ((const TcLayer *)a)->variant, *y = ((const TcLayer *)b)->variant;
  return x->mode != y->mode ? tc_compare(x->mode, y->mode) : tc_compare(y->priority, x->priority);
}

void tc_build_layers(TcArena *arena, TcArena *scratch, const TcCalendar *calendar, TcActor *actor) {
  const TcSchedule *schedule = &actor->npc->schedule;
  actor->base = build_layer(arena, scratch, calendar, &schedule->blocks, NULL);
  actor->has_blocks = schedule->blocks.count > 0;
  int count = schedule->variants.count, replacements = 0;
  if (!count) return;
  TcLayer *layers = TC_NEW(arena, TcLayer, count);
  for (int i = 0; i < count; i++) {
    const TcVariant *variant = &schedule->variants.items[i];
    layers[i] = build_layer(arena, scratch, calendar, &variant->blocks, variant);
    actor->has_blocks |= variant->blocks.count > 0;
    replacements += variant->mode == TC_REPLACE;
  }
  tc_sort(scratch, layers, count, sizeof *layers, compare_layers);
  actor->replacements = (TcLayers){layers, replacements};
  actor->overlays = (TcLayers){layers + replacements, count - replacements};
}

static TcDay day_of(const TcPlanCursor *plan, int day) {
  const TcCalendar *calendar = &plan->world->contract->calendar;
  return plan->conditions ? tc_day_of(calendar, plan->conditions, day)
                          : (TcDay){.index = day, .date = {.weekday = tc_weekday_of(calendar, day + 1)}};
}

static bool applies(const TcPlanCursor *plan, const TcLayer *layer, const TcDay *day) {
  if (!plan->conditions) return tc_set_allows(layer->variant->when.days, day->date.weekday);
  return tc_variant_applies(plan->conditions, plan->pins, plan->actor->npc, layer->variant, day);
}

static void choose(const TcPlanCursor *plan, TcDayLayers *choice, int index) {
  *choice = (TcDayLayers){.day = index, .weekday = 0, .main = &plan->actor->base};
  if (!plan->replacements.count && !plan->overlays.count && !choice->main->by_weekday) return;
  TcDay day = day_of(plan, index);
  choice->weekday = day.date.weekday;
  TC_EACH (const TcLayer, layer, plan->replacements) {
    if (!applies(plan, layer, &day)) continue;
    choice->main = layer;
    break;
  }
  for (int i = 0; i < tc_min(plan->overlays.count, CACHED_OVERLAYS); i++)
    choice->overlays |= (uint32_t)applies(plan, &plan->overlays.items[i], &day) << i;
}

static inline const TcDayLayers *choice_for(TcPlanCursor *plan, int day) {
  TcDayLayers *choice = &plan->choices[day & 1];
  if (choice->day != day || !choice->main) choose(plan, choice, day);
  return choice;
}

static bool has_overlay(const TcPlanCursor *plan, const TcDayLayers *choice, int overlay) {
  if (overlay < CACHED_OVERLAYS) return choice->overlays >> overlay & 1;
  TcDay day = day_of(plan, choice->day);
  return applies(plan, &plan->overlays.items[overlay], &day);
}

const TcLayer *tc_plan_main_layer(TcPlanCursor *plan, int day) { return choice_for(plan, day)->main; }

void tc_plan_variants(TcPlanCursor *plan, int day, bool *in_play) {
  const TcVariant *variants = plan->actor->npc->schedule.variants.items;
  const TcDayLayers *choice = choice_for(plan, day);
  if (choice->main->variant) in_play[choice->main->variant - variants] = true;
  for (int i = 0; i < plan->overlays.count; i++)
    if (has_overlay(plan, choice, i)) in_play[plan->overlays.items[i].variant - variants] = true;
}

static inline TcOccurrence top_of(const TcLayer *layer, const TcDayLayers *choice, TcAuthoredSpan *piece,
                                  const TcOccurrence *excluded) {
  TcIntervalMap strip = layer->by_weekday ? layer->by_weekday[choice->weekday] : layer->any_day;
  const TcInterval *found = tc_interval_at(strip, choice->day * TC_DAY, piece->start, &piece->end);
  if (!found) return (TcOccurrence){0};
  TcOccurrence best = {&layer->blocks[found->best], choice->day};
  if (!excluded || !tc_same_occurrence(best, *excluded)) return best;
  return found->runner_up < 0 ? (TcOccurrence){0} : (TcOccurrence){&layer->blocks[found->runner_up], choice->day};
}

static inline TcOccurrence better(TcOccurrence todays, TcOccurrence yesterdays) {
  const TcBlock *a = todays.block, *b = yesterdays.block;
  if (!a || !b) return a ? todays : yesterdays;
  if (a->priority != b->priority) return a->priority > b->priority ? todays : yesterdays;
  int later_by = a->window.start + TC_DAY - b->window.start;
  return later_by > 0 || (!later_by && (a->variant != b->variant || a <= b)) ? todays : yesterdays;
}

TcAuthoredSpan tc_authored_span_at(TcPlanCursor *plan, int minute, const TcOccurrence *excluded) {
  int day = tc_floor_div(minute, TC_DAY);
  const TcDayLayers *today = choice_for(plan, day), *yesterday = choice_for(plan, day - 1);
  TcAuthoredSpan piece = {.start = minute, .end = (day + 1) * TC_DAY};
  const TcOccurrence none = {0};
  for (int i = 0; i < plan->overlays.count; i++) {
    const TcLayer *overlay = &plan->overlays.items[i];
    TcOccurrence todays = has_overlay(plan, today, i) ? top_of(overlay, today, &piece, excluded) : none;
    piece.occurrence =
        better(todays, has_overlay(plan, yesterday, i) ? top_of(overlay, yesterday, &piece, excluded) : none);
    if (piece.occurrence.block) return piece;
  }
  TcOccurrence todays = top_of(today->main, today, &piece, excluded);
  piece.occurrence = better(todays, top_of(yesterday->main, yesterday, &piece, excluded));
  return piece;
}

const TcBlock *tc_plan_runner_up(TcPlanCursor *plan, int minute, TcOccurrence winner) {
  /* Jitter and `arriveBy` stretch a block over minutes that are another's as written; it does not beat that one. */
  if (!winner.block || !tc_same_occurrence(tc_authored_span_at(plan, minute, NULL).occurrence, winner)) return NULL;
  return tc_authored_span_at(plan, minute, &winner).occurrence.block;
}
