#include "rules/authored_plan.h"

#include "base/hints.h"

/* Whether an overlay applies is worked out once a day for this many of them. Without that, `verify` takes 20% longer on
 * the example town, and 87% longer on an NPC with 16 overlays. */
enum { CACHED_OVERLAYS = 32 };

static const TcOccurrence NO_OCCURRENCE;

static TcDay day_of(const TcAuthoredPlan *plan, int index) {
  if (plan->conditions) return tc_day_of(plan->contract, plan->conditions, index);
  return (TcDay){.index = index, .date = {.weekday = tc_weekday_of(&plan->contract->calendar, index + 1)}};
}

static bool applies(const TcAuthoredPlan *plan, const TcLayer *layer, const TcDay *day) {
  if (!plan->conditions) return tc_may_hold_on(&layer->variant->when, day->date.weekday);
  return tc_variant_applies(plan->conditions, plan->pins, plan->actor->npc, layer->variant, day, plan->story);
}

/* A search branches at each chance that it is asked about, so it is asked about an overlay only where that has a block.
 */
static inline bool is_searched(const TcAuthoredPlan *plan) { return plan->conditions && plan->conditions->chooser; }

TC_NEVER_INLINE static TcDayLayers choose_layers(const TcAuthoredPlan *plan, int index) {
  TcDay day = day_of(plan, index);
  TcDayLayers layers = {.day = index, .weekday = day.date.weekday, .main = &plan->actor->base};
  TC_EACH (const TcLayer, layer, plan->replacements) {
    if (!applies(plan, layer, &day)) continue;
    layers.main = layer;
    break;
  }
  for (int i = 0; i < tc_min(plan->overlays.count, CACHED_OVERLAYS) && !is_searched(plan); i++)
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
  if (overlay < CACHED_OVERLAYS && !is_searched(plan)) return layers->overlays >> overlay & 1;
  TcDay day = day_of(plan, layers->day);
  return applies(plan, &plan->overlays.items[overlay], &day);
}

const TcLayer *tc_plan_main_layer(TcAuthoredPlan *plan, int day) { return layers_of(plan, day)->main; }

bool tc_is_away_all_day(const TcAuthoredPlan *plan, int day, const TcVariant **variant) {
  const TcNpc *npc = plan->actor->npc;
  TcDay facts = day_of(plan, day);
  *variant = NULL;
  if (npc->present_when && !npc->present_when->record.is_invalid &&
      !tc_when_holds(npc->present_when, &facts, plan->story))
    return true;
  TC_EACH (const TcVariant *, absence, plan->actor->absences) {
    if (!tc_variant_applies(plan->conditions, plan->pins, npc, *absence, &facts, plan->story)) continue;
    *variant = *absence;
    return true;
  }
  return false;
}

void tc_plan_variants(TcAuthoredPlan *plan, int day, bool *in_play) {
  const TcVariant *variants = plan->actor->npc->schedule.variants.items;
  const TcDayLayers *layers = layers_of(plan, day);
  if (layers->main->variant) in_play[layers->main->variant - variants] = true;
  for (int i = 0; i < plan->overlays.count; i++)
    if (has_overlay(plan, layers, i)) in_play[plan->overlays.items[i].variant - variants] = true;
}

static bool happens_on(const TcAuthoredPlan *plan, const TcBlock *block, const TcDayLayers *layers) {
  if (!tc_set_allows(block->days, layers->weekday)) return false;
  if (!plan->conditions) {
    bool is_assumed =
        !plan->assumed || !tc_is_uncertain(block) || tc_map_get(plan->assumed, tc_address_key(block)) != TC_NONE;
    return is_assumed && tc_may_hold_on(block->when, layers->weekday);
  }
  TcDay day = day_of(plan, layers->day);
  return tc_when_holds(block->when, &day, plan->story);
}

bool tc_block_happens(TcAuthoredPlan *plan, const TcBlock *block, int day) {
  const TcDayLayers *layers = layers_of(plan, day);
  return block->when ? happens_on(plan, block, layers) : tc_set_allows(block->days, layers->weekday);
}

/* For two blocks of one list on one day. */
static bool outranks(const TcBlock *a, const TcBlock *b) {
  if (a->priority != b->priority) return a->priority > b->priority;
  return a->window.start != b->window.start ? a->window.start > b->window.start : a < b;
}

/* A block with a `when` that beats `best` at the span's start; or else `best`. Ends the span where that could change.
 */
TC_NEVER_INLINE static const TcBlock *best_conditional(const TcAuthoredPlan *plan, const TcLayer *layer,
                                                       const TcDayLayers *day, TcAuthoredSpan *span,
                                                       const TcBlock *best, const TcBlock *excluded) {
  int day_start = day->day * TC_DAY;
  for (int i = 0; i < layer->conditional.count; i++) {
    const TcBlock *block = layer->conditional.items[i];
    if (best && outranks(best, block)) break;
    if (block == excluded || span->start >= day_start + block->window.end) continue;
    if (span->start < day_start + block->window.start) {
      span->end = tc_min(span->end, day_start + block->window.start);
    } else if (happens_on(plan, block, day)) {
      span->end = tc_min(span->end, day_start + block->window.end);
      return block;
    }
  }
  return best;
}

/* The best of one day's blocks in a layer at the span's start, `excluded` aside. Ends the span where that changes. */
static TC_ALWAYS_INLINE TcOccurrence best_in_layer(const TcAuthoredPlan *plan, const TcLayer *layer,
                                                   const TcDayLayers *day, TcAuthoredSpan *span,
                                                   TcOccurrence excluded) {
  TcIntervalMap map = layer->by_weekday ? layer->by_weekday[day->weekday] : layer->any_day;
  const TcInterval *interval = tc_interval_at(map, day->day * TC_DAY, span->start, &span->end);
  const TcBlock *excluded_block = excluded.day == day->day ? excluded.block : NULL;
  const TcBlock *best = interval ? &layer->blocks[interval->best] : NULL;
  if (best && best == excluded_block) best = interval->runner_up < 0 ? NULL : &layer->blocks[interval->runner_up];
  if (layer->conditional.count) best = best_conditional(plan, layer, day, span, best, excluded_block);
  return best ? (TcOccurrence){.block = best, .day = day->day} : NO_OCCURRENCE;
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

bool tc_occurrence_beats(TcOccurrence a, TcOccurrence b) {
  if (a.day == b.day) return outranks(a.block, b.block);
  return (a.day > b.day ? better_of(a, b) : better_of(b, a)).day == a.day;
}

static TC_ALWAYS_INLINE TcAuthoredSpan span_without(TcAuthoredPlan *plan, int minute, TcOccurrence excluded) {
  int day = tc_floor_div(minute, TC_DAY);
  const TcDayLayers *today = layers_of(plan, day), *yesterday = layers_of(plan, day - 1);
  TcAuthoredSpan span = {.start = minute, .end = (day + 1) * TC_DAY};
  for (int i = 0; i < plan->overlays.count && !span.occurrence.block; i++) {
    const TcLayer *overlay = &plan->overlays.items[i];
    TcOccurrence todays = NO_OCCURRENCE, yesterdays = NO_OCCURRENCE;
    bool asks_last = is_searched(plan);
    if (asks_last || has_overlay(plan, today, i)) todays = best_in_layer(plan, overlay, today, &span, excluded);
    if (asks_last || has_overlay(plan, yesterday, i))
      yesterdays = best_in_layer(plan, overlay, yesterday, &span, excluded);
    if (asks_last && todays.block && !has_overlay(plan, today, i)) todays = NO_OCCURRENCE;
    if (asks_last && yesterdays.block && !has_overlay(plan, yesterday, i)) yesterdays = NO_OCCURRENCE;
    span.occurrence = better_of(todays, yesterdays);
  }
  if (!span.occurrence.block) {
    TcOccurrence todays = best_in_layer(plan, today->main, today, &span, excluded);
    TcOccurrence yesterdays = best_in_layer(plan, yesterday->main, yesterday, &span, excluded);
    span.occurrence = better_of(todays, yesterdays);
  }
  TC_ASSERT(span.end > minute);
  return span;
}

TcAuthoredSpan tc_authored_span_at(TcAuthoredPlan *plan, int minute) {
  TcAuthoredSpan span = span_without(plan, minute, NO_OCCURRENCE);
  const TcBlock *block = span.occurrence.block;
  if (block && block->stops && block->every_minutes != TC_UNSET) {
    int start = span.occurrence.day * TC_DAY + block->window.start;
    span.occurrence.interval = (minute - start) / block->every_minutes;
    span.end = tc_min(span.end, start + (span.occurrence.interval + 1) * block->every_minutes);
  }
  return span;
}

/* One that is not cut into intervals. */
static TcAuthoredSpan whole_span_at(TcAuthoredPlan *plan, int minute) {
  return span_without(plan, minute, NO_OCCURRENCE);
}

/* Spans can only be read forwards, so it goes back a day at a time. */
TcAuthoredSpan tc_last_span_before(TcAuthoredPlan *plan, int minute, bool must_give_place) {
  TcAuthoredSpan last = {0};
  for (int end = minute; end > minute - TC_PLACE_LIFETIME && !last.occurrence.block; end -= TC_DAY) {
    for (int start = end - TC_DAY; start < end;) {
      TcAuthoredSpan span = whole_span_at(plan, start);
      start = span.end;
      if (must_give_place ? tc_gives_place(span.occurrence.block) : span.occurrence.block != NULL) last = span;
    }
  }
  return last.occurrence.block ? tc_authored_span_at(plan, last.end - 1) : last;
}

const TcBlock *tc_plan_runner_up(TcAuthoredPlan *plan, int minute, TcOccurrence winner) {
  /* Jitter and `arriveBy` can make a block active in minutes that were authored as another's. It does not beat that
   * one. */
  if (!winner.block || !tc_same_occurrence(tc_authored_span_at(plan, minute).occurrence, winner)) return NULL;
  return span_without(plan, minute, winner).occurrence.block;
}
