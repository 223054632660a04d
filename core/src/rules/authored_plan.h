/* The plan as it was authored: which block is active at a minute, before jitter and `arriveBy` move anything.
 *
 * Each day follows one main layer, which is the base or the best Replace variant that applies, with the Overlay
 * variants that apply on top. A block can run into the next day, so every minute looks at two days' layers. */
#ifndef TC_RULES_AUTHORED_PLAN_H
#define TC_RULES_AUTHORED_PLAN_H

#include "rules/conditions.h"
#include "rules/world.h"

/* One day's instance of a block; or, zeroed, a gap. */
typedef struct TcOccurrence {
  const TcBlock *block;
  int day;
} TcOccurrence;

static inline bool tc_same_occurrence(TcOccurrence a, TcOccurrence b) { return a.block == b.block && a.day == b.day; }

/* Minutes in which one occurrence is active. */
typedef struct TcAuthoredSpan {
  int start, end;
  TcOccurrence occurrence;
} TcAuthoredSpan;

/* The layers that a day follows. */
typedef struct TcDayLayers {
  int day;
  int weekday;
  const TcLayer *main;
  uint32_t overlays; /* A bit for each of the first 32 that applies. */
} TcDayLayers;

/* One NPC's. It owns no memory, and may be copied. */
typedef struct TcAuthoredPlan {
  const TcCalendar *calendar;
  const TcActor *actor;
  const TcConditions *conditions; /* NULL: each variant applies on every weekday that its `when` allows. */
  const TcPins *pins;
  TcLayers replacements, overlays; /* The variants that may apply. */
  TcDayLayers recent_days[2];      /* The last even day and the last odd day that were asked about. */
} TcAuthoredPlan;

/* The occurrence that is active at a minute, in a span that starts there. The next span may have the same one. */
TcAuthoredSpan tc_authored_span_at(TcAuthoredPlan *plan, int minute);
/* The best block that the active one, `winner`, beats at a minute; or NULL. */
const TcBlock *tc_plan_runner_up(TcAuthoredPlan *plan, int minute, TcOccurrence winner);
/* The base, or the Replace variant that stands in for it, on a day. */
const TcLayer *tc_plan_main_layer(TcAuthoredPlan *plan, int day);
/* Sets `in_play`, by index, for the variants that the day follows. */
void tc_plan_variants(TcAuthoredPlan *plan, int day, bool *in_play);

#endif
