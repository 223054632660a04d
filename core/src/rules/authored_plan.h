/* The plan as it was authored: which block is active at a minute, before jitter and `arriveBy` move anything.
 *
 * Each day follows one main layer, which is the base or the best Replace variant that applies, with the Overlay
 * variants that apply on top. A block can run into the next day, so every minute looks at two days' layers. */
#ifndef TC_RULES_AUTHORED_PLAN_H
#define TC_RULES_AUTHORED_PLAN_H

#include "rules/conditions.h"
#include "rules/world.h"

/* How long an NPC keeps the place of its last block, when no other gives it one. */
enum { TC_PLACE_LIFETIME = 7 * TC_DAY };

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
  const TcContract *contract;
  const TcActor *actor;
  const TcConditions *conditions; /* NULL: each `when` holds on every weekday that it allows. */
  const TcStoryState *story;      /* Every day is planned as if this had always held. */
  const TcPins *pins;
  /* With no conditions: the uncertain blocks that are taken to happen, by address. NULL stands for all. */
  const TcMap *assumed;
  TcLayers replacements, overlays; /* The variants that may apply. */
  TcDayLayers recent_days[2];      /* The last even day and the last odd day that were asked about. */
  /* The last Nearest block that was traced, and its stop, which all its intervals share. */
  TcOccurrence traced;
  const TcBlock *traced_stop;
} TcAuthoredPlan;

/* An NPC's plan in a run, in one state of its story. */
static inline TcAuthoredPlan tc_authored_plan(const TcContract *contract, const TcActor *actor,
                                              const TcConditions *conditions, const TcStoryState *story) {
  return (TcAuthoredPlan){.contract = contract,
                          .actor = actor,
                          .conditions = conditions,
                          .story = story,
                          .pins = tc_pins_of(conditions, actor->npc),
                          .replacements = actor->replacements,
                          .overlays = actor->overlays};
}

/* Has it ask its conditions again about all that it has worked out. */
static inline void tc_forget_days(TcAuthoredPlan *plan) {
  plan->recent_days[0].main = plan->recent_days[1].main = NULL;
  plan->traced.block = NULL;
}

/* The occurrence that is active at a minute, in a span that starts there. The next span may have the same one. */
TcAuthoredSpan tc_authored_span_at(TcAuthoredPlan *plan, int minute);
/* Which of two that cover one minute is active, if they are of one overlay or both of main layers. */
bool tc_occurrence_beats(TcOccurrence a, TcOccurrence b);
/* The last minute, as a span, within a place's lifetime before a minute that has a block, or one that gives a place. It
 * has no block if there is none. */
TcAuthoredSpan tc_last_span_before(TcAuthoredPlan *plan, int minute, bool must_give_place);
/* The best block that the active one, `winner`, beats at a minute; or NULL. */
const TcBlock *tc_plan_runner_up(TcAuthoredPlan *plan, int minute, TcOccurrence winner);
/* The base, or the Replace variant that stands in for it, on a day. */
const TcLayer *tc_plan_main_layer(TcAuthoredPlan *plan, int day);
/* Whether the NPC is away for all of a day. `*variant` is the absent one that applies, or NULL for its `presentWhen`.
 */
bool tc_is_away_all_day(const TcAuthoredPlan *plan, int day, const TcVariant **variant);
/* Whether its own `days` and `when` allow a block on a day. Its list may not be one that the day follows. */
bool tc_block_happens(TcAuthoredPlan *plan, const TcBlock *block, int day);
/* Sets `in_play`, by index, for the variants that the day follows. */
void tc_plan_variants(TcAuthoredPlan *plan, int day, bool *in_play);

#endif
