#include "rules/authored_plan.h"

/* Whether an overlay applies is worked out once a day for this many of them. Without that, `verify` takes 20% longer on
 * the example town, and 87% longer on an NPC with 16 overlays. */
enum { CACHED_OVERLAYS = 32 };

static const TcOccurrence NO_OCCURRENCE;

static TcDay day_of(const TcAuthoredPlan *plan, int index) {
  if (plan->conditions) return tc_day_of(plan->calendar, plan->conditions, index);
  return (TcDay){.index = index, .date = {.weekday = tc_weekday_of(plan->calendar, index + 1)}};
}

static bool applies(const TcAuthoredPlan *plan, const TcLayer *layer, const TcDay *day) {
  if (!plan->conditions) return tc_set_allows(layer->variant->when.days, day->date.weekday);
  return tc_variant_applies(plan->conditions, plan->pins, plan->actor->npc, layer->variant, day);
}

static TcDayLayers choose_layers(const TcAuthoredPlan *plan, int index) {
  TcDay day = day_of(plan, index);
  TcDayLayers layers = {.day = index, .weekday = day.date.weekday, .main = &plan->actor->base};
  TC_EACH (const TcLayer, layer, plan->replacements) {
    if (!applies(plan, layer, &day)) continue;
    layers.main = layer;
    break;
  }
  for (int i = 0; i < tc_min(plan->overlays.count, CACHED_OVERLAYS); i++)
    if (applies(plan, &plan->overlays.items[i], &day)) layers.overlays |= 1U << i;
  return layers;
}

/* The result is good until a day of the same parity is asked about. */
static inline const TcDayLayers *layers_of(TcAuthoredPlan *plan, int day) {
  TcDayLayers *layers = &plan->recent_days[day & 1];
  if (layers->day != day || !layers->main) *layers = choose_layers(plan, day);
  return layers;
}

static bool has_overlay(const TcAuthoredPlan *plan, const TcDayLayers *layers, int overlay) {
  if (overlay < CACHED_OVERLAYS) return layers->overlays >> overlay & 1;
  TcDay day = day_of(plan, layers->day);
  return applies(plan, &plan->overlays.items[overlay], &day);
}

const TcLayer *tc_plan_main_layer(TcAuthoredPlan *plan, int day) { return layers_of(plan, day)->main; }

void tc_plan_variants(TcAuthoredPlan *plan, int day, bool *in_play) {
  const TcVariant *variants = plan->actor->npc->schedule.variants.items;
  const TcDayLayers *layers = layers_of(plan, day);
  if (layers->main->variant) in_play[layers->main->variant - variants] = true;
  for (int i = 0; i < plan->overlays.count; i++)
    if (has_overlay(plan, layers, i)) in_play[plan->overlays.items[i].variant - variants] = true;
}

/* The best of one day's blocks in a layer at the span's start, `excluded` aside. Ends the span where that changes. */
static inline TcOccurrence best_in_layer(const TcLayer *layer, const TcDayLayers *day, TcAuthoredSpan *span,
                                         TcOccurrence excluded) {
  TcIntervalMap map = layer->by_weekday ? layer->by_weekday[day->weekday] : layer->any_day;
  const TcInterval *interval = tc_interval_at(map, day->day * TC_DAY, span->start, &span->end);
  if (!interval) return NO_OCCURRENCE;
  TcOccurrence best = {&layer->blocks[interval->best], day->day};
  if (!tc_same_occurrence(best, excluded)) return best;
  return interval->runner_up < 0 ? NO_OCCURRENCE : (TcOccurrence){&layer->blocks[interval->runner_up], day->day};
}

/* As within a layer: the higher priority, then the later start, then the first listed. */
static inline TcOccurrence better_of(TcOccurrence todays, TcOccurrence yesterdays) {
  const TcBlock *a = todays.block, *b = yesterdays.block;
  if (!a || !b) return a ? todays : yesterdays;
  if (a->priority != b->priority) return a->priority > b->priority ? todays : yesterdays;
  int later_by = a->window.start + TC_DAY - b->window.start;
  if (later_by) return later_by > 0 ? todays : yesterdays;
  return a->variant != b->variant || a <= b ? todays : yesterdays;
}

static TcAuthoredSpan span_without(TcAuthoredPlan *plan, int minute, TcOccurrence excluded) {
  int day = tc_floor_div(minute, TC_DAY);
  const TcDayLayers *today = layers_of(plan, day), *yesterday = layers_of(plan, day - 1);
  TcAuthoredSpan span = {.start = minute, .end = (day + 1) * TC_DAY};
  for (int i = 0; i < plan->overlays.count && !span.occurrence.block; i++) {
    const TcLayer *overlay = &plan->overlays.items[i];
    TcOccurrence todays = NO_OCCURRENCE, yesterdays = NO_OCCURRENCE;
    if (has_overlay(plan, today, i)) todays = best_in_layer(overlay, today, &span, excluded);
    if (has_overlay(plan, yesterday, i)) yesterdays = best_in_layer(overlay, yesterday, &span, excluded);
    span.occurrence = better_of(todays, yesterdays);
  }
  if (!span.occurrence.block) {
    TcOccurrence todays = best_in_layer(today->main, today, &span, excluded);
    TcOccurrence yesterdays = best_in_layer(yesterday->main, yesterday, &span, excluded);
    span.occurrence = better_of(todays, yesterdays);
  }
  TC_ASSERT(span.end > minute);
  return span;
}

TcAuthoredSpan tc_authored_span_at(TcAuthoredPlan *plan, int minute) {
  return span_without(plan, minute, NO_OCCURRENCE);
}

const TcBlock *tc_plan_runner_up(TcAuthoredPlan *plan, int minute, TcOccurrence winner) {
  /* Jitter and `arriveBy` can make a block active in minutes that were authored as another's. It does not beat that
   * one. */
  if (!winner.block || !tc_same_occurrence(tc_authored_span_at(plan, minute).occurrence, winner)) return NULL;
  return span_without(plan, minute, winner).occurrence.block;
}
