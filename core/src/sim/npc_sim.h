/* The simulation of one NPC. Each minute, unless it is away, the winning event or weather rule decides where it goes;
 * failing that, a hold; and failing that, its plan. A hold follows an event with `returnToSchedule: false`: the NPC
 * stays where it is until its block, or gap, ends.
 *
 * There are no ticks. Each decision comes with the first minute at which anything it depends on could change, and
 * stands until then. NPCs never affect one another, so each can be simulated alone. */
#ifndef TC_SIM_NPC_SIM_H
#define TC_SIM_NPC_SIM_H

#include "rules/absence.h"
#include "rules/trip.h"
#include "sim/closures.h"
#include "sim/compiled_scenario.h"

/* What came of the weather rule that matched. */
typedef enum TcRuleOutcome {
  TC_RULE_DOES_NOTHING, /* Its response is None, or no rule matched. */
  TC_RULE_IN_PLACE,     /* The planned place suits its response. */
  TC_RULE_HAS_NO_TARGET,
  TC_RULE_LOSES, /* To an event. */
  TC_RULE_WINS,
} TcRuleOutcome;

/* What an NPC does from some minute on, and why. */
typedef struct TcDecision {
  TcState state;
  TcOccurrence occurrence;    /* The active block's, interrupted or not. */
  const TcBlock *place_block; /* As in a stretch. */
  int target;                 /* A place, or TC_NONE. */
  TcTrip trip;

  const TcEvent *event, *beaten_event; /* `event` is NULL unless one wins. */
  const TcWeatherState *weather;
  const TcWeatherRule *rule;
  TcRuleOutcome outcome;
  /* The current interruption's id; during a hold, that of the one that caused it. */
  const TcSymbol *cause;
  const TcSymbol *interrupted_block; /* The id of the block that was active when the interruptions began. */
  TcAbsence absence;                 /* Zeroed unless it is Absent. */
} TcDecision;

/* All that an NPC carries from one minute into the next, and so all that a snapshot needs of it. */
typedef struct TcCarriedState {
  TcPosition position; /* If it was away, that is its exit or nowhere. */
  bool was_away, was_interrupted;
  const TcSymbol *interrupted_block;
  bool holds; /* It stays put for as long as the occurrence is `held_in`. */
  TcOccurrence held_in;
  const TcSymbol *hold_cause;
} TcCarriedState;

/* It owns no memory, and may be copied. */
typedef struct TcNpcSim {
  int minute; /* Of its last decision, which stands until `next_decision`. */
  int next_decision;
  TcDecision decision;
  TcCarriedState carried; /* As it entered `minute`. */
  TcPlanCursor plan;
  const TcCompiledScenario *compiled;
  TcIntervalMap own_events, events_for_all;
} TcNpcSim;

/* Makes its first decision. With no `carried` state, the NPC starts at its planned place. */
void tc_npc_sim_start(TcNpcSim *sim, TcWorld *world, const TcActor *actor, const TcCompiledScenario *compiled,
                      int minute, const TcCarriedState *carried);
/* Decides at a minute from its last one up to `next_decision`. At the same minute, it replaces its last decision. */
void tc_npc_sim_step(TcNpcSim *sim, int minute);
/* What it carries into a minute in that same range. */
TcCarriedState tc_npc_sim_carried_state(const TcNpcSim *sim, int minute);

/* All that an NPC's decision depends on in a minute with no events, beside what it carries. */
typedef struct TcSituation {
  int minute;
  TcStretch stretch;
  const TcWeatherState *weather; /* Or NULL. */
  TcClosedRoutes closed;
  bool is_day_away;
} TcSituation;

/* Plays one minute outside any run, and moves `carried` on to the next. */
TcDecision tc_play_minute(TcWorld *world, const TcActor *actor, const TcSituation *situation, TcCarriedState *carried);

static inline bool tc_is_moving(const TcDecision *decision, int minute) { return minute < decision->trip.arrival; }
/* The place where it stands at a minute that the decision covers, or TC_NONE. */
static inline int tc_standing_place(const TcDecision *decision, int minute) {
  const TcTrip *trip = &decision->trip;
  if (minute < trip->arrival) return TC_NONE;
  if (trip->destination != TC_NONE) return trip->destination;
  return trip->origin.toward == TC_NONE ? trip->origin.place : TC_NONE;
}
static inline const TcWeatherRule *tc_winning_rule(const TcDecision *decision) {
  return decision->outcome == TC_RULE_WINS ? decision->rule : NULL;
}
/* It cannot get to its target: there is no path, or no open one. */
static inline bool tc_is_cut_off(const TcDecision *decision) { return decision->trip.destination != decision->target; }
static inline bool tc_has_no_route(const TcDecision *decision) {
  return tc_is_cut_off(decision) && !decision->trip.is_blocked;
}
static inline const TcSymbol *tc_interruption_id(const TcDecision *decision) {
  return decision->state == TC_STATE_INTERRUPTED ? decision->cause : NULL;
}
/* A TcEventType, or TC_NONE. */
static inline int tc_interruption_type(const TcDecision *decision) {
  if (decision->event) return decision->event->type;
  return decision->outcome == TC_RULE_WINS ? TC_EVENT_WEATHER : TC_NONE;
}
/* Both are NULL while it is away. */
TcTags tc_tags_in_state(const TcContract *contract, TcState state, const TcEvent *winning_event,
                        const TcWeatherRule *winning_rule, const TcBlock *block);
static inline TcTags tc_decision_tags(const TcContract *contract, const TcDecision *decision) {
  return tc_tags_in_state(contract, decision->state, decision->event, tc_winning_rule(decision),
                          decision->occurrence.block);
}

#endif
