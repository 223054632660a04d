/* The day's plan: which block is active at each minute of a run. */
#ifndef TC_RULES_PLAN_H
#define TC_RULES_PLAN_H

#include "rules/conditions.h"
#include "rules/world.h"

/* A minute that no run reaches. */
enum { TC_NEVER = INT32_MAX };

/* One day's instance of a block; or, zeroed, a gap. */
typedef struct TcOccurrence {
  const TcBlock *block;
  int day;
} TcOccurrence;

static inline bool tc_same_occurrence(TcOccurrence a, TcOccurrence b) { return a.block == b.block && a.day == b.day; }

/* Minutes with one occurrence and one planned place. A long gap comes as several of these, and after a seek the start
 * may be later than the true one. */
typedef struct TcStretch {
  int start, end;
  TcOccurrence occurrence;
  const TcBlock *place_block; /* The block whose location is the planned place, or NULL if the NPC is nowhere. */
} TcStretch;

static inline int tc_planned_place(const TcStretch *stretch) {
  return stretch->place_block ? stretch->place_block->place : TC_NONE;
}
static inline int tc_planned_activity(const TcBlock *block) { return block ? block->activity.index : TC_IDLE; }
static inline const char *tc_activity_name(const TcContract *contract, const TcBlock *block) {
  return contract->activities.items[tc_planned_activity(block)].name;
}
/* The block's tags; for no block, Idle's. */
TcTags tc_planned_tags(const TcContract *contract, const TcBlock *block);

/* The layers that a day follows. */
typedef struct TcDayLayers {
  int day;
  int weekday;
  const TcLayer *main;
  uint32_t overlays; /* A bit for each of the first 32 that applies. */
} TcDayLayers;

/* A stretch as it is written, before jitter and `arriveBy`. */
typedef struct TcAuthoredSpan {
  int start, end;
  TcOccurrence occurrence;
} TcAuthoredSpan;

/* A cursor over one NPC's plan. It holds no memory, and may be copied. Only `stretch` is for reading. */
typedef struct TcPlanCursor {
  TcStretch stretch;
  TcWorld *world;
  const TcActor *actor;
  const TcConditions *conditions; /* NULL when one variant is followed alone. */
  const TcPins *pins;
  TcLayers replacements, overlays;
  TcDayLayers choices[2];
  TcAuthoredSpan next, after_next; /* Of the second, only its first piece is known. */
  int horizon;                     /* A gap is looked along to this minute at least. */
  int lapse;                       /* In a gap, the minute at which the planned place is forgotten. */
  bool is_cut_short;               /* The stretch's end is only as far as is known. */
} TcPlanCursor;

/* Fills in the actor's layers. */
void tc_build_layers(TcArena *arena, TcArena *scratch, const TcCalendar *calendar, TcActor *actor);

/* A cursor at any minute. Make a new one when the conditions change. */
void tc_plan_seek(TcPlanCursor *plan, TcWorld *world, const TcActor *actor, const TcConditions *conditions, int minute);
/* The same for validation's view: the layer on every day that its `when.days` allows and the base on the others, with
 * no jitter. Day 0 is the first weekday. */
void tc_plan_seek_layer(TcPlanCursor *plan, TcWorld *world, const TcActor *actor, const TcLayer *layer, int minute);
/* Moves forward, so that the stretch holds the minute. */
void tc_plan_advance(TcPlanCursor *plan, int minute);

/* The best block that the active one, `winner`, beats at a minute; or NULL. */
const TcBlock *tc_plan_runner_up(TcPlanCursor *plan, int minute, TcOccurrence winner);
/* The base, or the Replace variant that stands in for it, on a day. */
const TcLayer *tc_plan_main_layer(TcPlanCursor *plan, int day);
/* Sets `in_play`, by index, for the variants that the day follows. */
void tc_plan_variants(TcPlanCursor *plan, int day, bool *in_play);

/* layers.c, for plan.c: who is active at a minute, `excluded` aside, until when at least. */
TcAuthoredSpan tc_authored_span_at(TcPlanCursor *plan, int minute, const TcOccurrence *excluded);

#endif
