/* An NPC's plan: what it would do at each minute of a run if nothing interrupted it.
 *
 * The plan is the authored plan cut into stretches, one for each occurrence of a block or gap, with their boundaries
 * moved by jitter and `arriveBy`. It depends only on the minute and the conditions, never on what has happened. So a
 * cursor can start anywhere, and a snapshot need not hold one. */
#ifndef TC_RULES_PLAN_H
#define TC_RULES_PLAN_H

#include "rules/authored_plan.h"

/* A minute that no run reaches. */
enum { TC_NEVER = INT32_MAX };

/* Minutes with one occurrence and one planned place. A long gap comes as several of these. After a seek, `start` may be
 * later than the true start. */
typedef struct TcStretch {
  int start, end;
  TcOccurrence occurrence;
  /* The block or stop whose location is the planned place: the active one's or, if that gives none, the last that did.
   * NULL if the NPC is nowhere. */
  const TcBlock *place_block;
} TcStretch;

static inline int tc_planned_place(const TcStretch *stretch) {
  return stretch->place_block ? stretch->place_block->place : TC_NONE;
}

/* These three take NULL for a gap, which counts as Idle. */
static inline int tc_planned_activity(const TcBlock *block) { return block ? block->activity.index : TC_IDLE; }
static inline const char *tc_activity_name(const TcContract *contract, const TcBlock *block) {
  return contract->activities.items[tc_planned_activity(block)].name;
}
TcTags tc_planned_tags(const TcContract *contract, const TcBlock *block);

/* How far jitter may cut into a span. Each end can take just under half, so at least a minute of it is left. */
int tc_jitter_into(const TcNpc *npc, TcAuthoredSpan span);
/* Whether `arriveBy` moves the start of `next`. After an absence with no exit, the NPC appears at its place and has no
 * walk to make. */
static inline bool tc_sets_off_early(const TcBlock *current, int place_expires_at, TcAuthoredSpan next) {
  const TcBlock *block = next.occurrence.block;
  return block && block->arrive_by && !block->teleports && (!current || tc_gives_place(current)) &&
         next.start <= place_expires_at;
}
/* By how much it does, for a walk between two places. */
int tc_lead_minutes(TcWorld *world, const TcNpc *npc, int from, int to);

/* A position in one NPC's plan. It owns no memory, and may be copied. */
typedef struct TcPlanCursor {
  TcStretch stretch; /* The one that holds the cursor's minute. */
  TcWorld *world;
  const TcActor *actor;
  TcAuthoredPlan authored;
  int story_end; /* The next change of the story that could alter the plan. The cursor knows nothing from then on. */

  /* Private from here on. */
  TcAuthoredSpan next;       /* All of the occurrence that follows the stretch. */
  TcAuthoredSpan after_next; /* The first span of the one after that. */
  int sought_minute;
  int place_expires_at; /* In a gap, the minute at which the planned place is forgotten. */
  bool must_seek;       /* The stretch is only part of a gap, so the next one is found afresh. */
} TcPlanCursor;

/* Puts a cursor at any minute. Seek again when the conditions change. */
void tc_plan_seek(TcPlanCursor *plan, TcWorld *world, const TcActor *actor, const TcConditions *conditions, int minute);
/* Where a run's NPC starts: its planned place at minute 0, before any change that is made in that minute. */
int tc_first_place(const TcPlanCursor *plan);
/* As tc_plan_seek, for the week that validation checks: one layer on every day that its `when.days` allows, the base on
 * the others, and no jitter. Day 0 is the first weekday. `assumed` is as in a TcAuthoredPlan. */
void tc_plan_seek_layer(TcPlanCursor *plan, TcWorld *world, const TcActor *actor, const TcLayer *layer,
                        const TcMap *assumed, int minute);
/* Moves forward, so that the stretch holds the minute. */
void tc_plan_advance(TcPlanCursor *plan, int minute);
/* Seeks again if the story has changed by this minute. */
static inline void tc_plan_follow_story(TcPlanCursor *plan, int minute) {
  if (minute >= plan->story_end) tc_plan_seek(plan, plan->world, plan->actor, plan->authored.conditions, minute);
}

#endif
