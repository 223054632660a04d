#include "sim/npc_sim.h"

#include "base/hints.h"
#include "rules/interruption.h"
#include "rules/weather.h"

/* Only the best two of a map can matter. Lowers `next_decision` to when they change. */
static TC_ALWAYS_INLINE void consider_scenario_events(TcNpcSim *sim, TcEventChoice *choice, TcIntervalMap map) {
  const TcInterval *interval = tc_interval_at(map, 0, sim->minute, &sim->next_decision);
  if (!interval) return;
  const TcEvent *events = sim->compiled->scenario->events.items;
  tc_consider_event(choice, (TcEventCandidate){.event = &events[interval->best], .order = (uint64_t)interval->best});
  if (interval->runner_up >= 0)
    tc_consider_event(
        choice, (TcEventCandidate){.event = &events[interval->runner_up], .order = (uint64_t)interval->runner_up});
}

/* In a tie, they come after all of the scenario's. */
static void consider_raised_events(const TcNpcSim *sim, TcEventChoice *choice, const TcRaisedEvent *raised) {
  uint64_t first_order = (uint64_t)sim->compiled->scenario->events.count;
  for (; raised; raised = raised->next)
    if (tc_can_interrupt(sim->plan.actor, &raised->event))
      tc_consider_event(choice, (TcEventCandidate){.event = &raised->event, .order = first_order + raised->serial});
}

static void choose_event(TcNpcSim *sim) {
  const TcCompiledScenario *compiled = sim->compiled;
  TcEventChoice choice = {0};
  consider_scenario_events(sim, &choice, sim->own_events);
  consider_scenario_events(sim, &choice, sim->events_for_all);
  if (compiled->raised_by_npc) {
    consider_raised_events(sim, &choice, compiled->raised_by_npc[sim->plan.actor->npc->index]);
    consider_raised_events(sim, &choice, compiled->raised_for_all);
  }
  sim->decision.event = choice.winner.event;
  sim->decision.beaten_event = choice.runner_up.event;
}

static int place_of(const TcLocation *location) { return location ? location->id.symbol->place : TC_NONE; }

/* Sets the rule and its outcome, and the target if it wins. */
static void respond_to_weather(TcNpcSim *sim, TcClosedRoutes closed, int from) {
  TcDecision *decision = &sim->decision;
  const TcPlanCursor *plan = &sim->plan;
  decision->weather = tc_weather_at(sim->compiled, sim->minute, &sim->next_decision);
  decision->rule = NULL;
  decision->outcome = TC_RULE_DOES_NOTHING;
  /* An NPC with no planned place is not in town to feel the weather. */
  if (!decision->weather || !decision->place_block) return;
  const TcWeatherRule *rule =
      tc_match_rule(plan->actor, decision->weather, decision->occurrence.block, sim->minute, NULL, &sim->next_decision);
  decision->rule = rule;
  if (!rule || rule->response == TC_NO_RESPONSE) return;

  TcReaction reaction = tc_react_to_weather(plan->world, plan->actor, rule, &plan->stretch, closed, from);
  if (reaction.is_in_place) {
    decision->outcome = TC_RULE_IN_PLACE;
  } else if (!reaction.target) {
    decision->outcome = TC_RULE_HAS_NO_TARGET;
  } else if (decision->event && tc_event_beats_rule(decision->event, rule)) {
    decision->outcome = TC_RULE_LOSES;
  } else {
    decision->outcome = TC_RULE_WINS;
    decision->beaten_event = decision->event;
    decision->event = NULL;
    decision->target = place_of(reaction.target);
  }
}

static bool is_held(const TcNpcSim *sim) {
  const TcCarriedState *carried = &sim->carried;
  if (!carried->holds || !tc_same_occurrence(carried->held_in, sim->decision.occurrence)) return false;
  /* Weather that sends it to the planned place makes no event, but does end a hold. */
  bool is_in_place =
      carried->position.toward == TC_NONE && carried->position.place == tc_planned_place(&sim->plan.stretch);
  return sim->decision.outcome != TC_RULE_IN_PLACE || is_in_place;
}

/* For an NPC that is in town, at `position`. */
static inline void decide_in_town(TcNpcSim *sim, TcPosition position) {
  TcDecision *decision = &sim->decision;
  const TcCarriedState *carried = &sim->carried;
  const TcPlanCursor *plan = &sim->plan;
  int roads_change = TC_NEVER;
  TcTraveller traveller = tc_traveller_at(plan->world, plan->actor->npc, sim->compiled, sim->minute, &roads_change);
  int from = tc_next_place(position);
  decision->occurrence = plan->stretch.occurrence;
  decision->place_block = plan->stretch.place_block;
  decision->target = TC_NONE;
  decision->cause = decision->interrupted_block = NULL;
  decision->absence = (TcAbsence){0};
  choose_event(sim);
  respond_to_weather(sim, traveller.closed, from);

  const TcEvent *event = decision->event;
  if (event || decision->outcome == TC_RULE_WINS) {
    decision->state = TC_STATE_INTERRUPTED;
    decision->cause = event ? event->id.symbol : decision->weather->event_id;
    decision->interrupted_block =
        carried->was_interrupted ? carried->interrupted_block : tc_block_id(decision->occurrence.block);
    if (event && !event->suppresses_command)
      decision->target = place_of(tc_event_target(plan->world, plan->actor, event, traveller.closed, from));
  } else if (is_held(sim)) {
    decision->state = TC_STATE_HELD;
    decision->cause = carried->hold_cause;
  } else {
    decision->state = decision->occurrence.block ? TC_STATE_SCHEDULED : TC_STATE_IDLE;
    decision->target = tc_planned_place(&plan->stretch);
    if (!decision->place_block) position = tc_standing_at(TC_NONE);
    if (decision->occurrence.block && decision->occurrence.block->teleports)
      position = tc_standing_at(decision->target);
  }

  decision->trip = tc_start_trip(&traveller, position, decision->target, sim->minute);
  bool is_moving = tc_is_moving(decision, sim->minute);
  if (is_moving) sim->next_decision = tc_min(sim->next_decision, decision->trip.arrival);
  /* After a jump, another shelter may be the best. */
  if (!is_moving && plan->world->router.has_routes && decision->rule &&
      tc_next_place(tc_end_of_trip(&decision->trip)) != from)
    sim->next_decision = sim->minute + 1;
  /* A route that opens may also bring a better shelter within reach. */
  if (is_moving || decision->trip.is_blocked || decision->state == TC_STATE_INTERRUPTED)
    sim->next_decision = tc_min(sim->next_decision, roads_change);
}

/* Whether an absence takes the NPC before anything else can claim it. */
static bool goes_at_once(const TcNpcSim *sim, int exit) {
  const TcCarriedState *carried = &sim->carried;
  if (exit == TC_NONE || carried->was_away) return true;
  bool is_at_exit = carried->position.toward == TC_NONE && carried->position.place == exit;
  bool may_be_held = carried->holds && tc_same_occurrence(carried->held_in, sim->plan.stretch.occurrence);
  return is_at_exit && !carried->was_interrupted && !may_be_held;
}

static void go_away(TcNpcSim *sim, TcAbsence absence) {
  sim->decision = (TcDecision){
      .state = TC_STATE_ABSENT,
      .target = TC_NONE,
      .absence = absence,
      .trip = {
          .origin = tc_standing_at(TC_NONE), .destination = TC_NONE, .departure = sim->minute, .arrival = sim->minute}};
}

static void stay_or_leave(TcNpcSim *sim, bool is_leaving, TcAbsence absence) {
  const TcPlanCursor *plan = &sim->plan;
  const TcDecision *decision = &sim->decision;
  bool is_gone = is_leaving && goes_at_once(sim, tc_exit_of(absence));
  if (!is_gone) {
    TcPosition position = sim->carried.position;
    if (sim->carried.was_away && position.place == TC_NONE) position.place = tc_planned_place(&plan->stretch);
    decide_in_town(sim, position);
    is_gone = is_leaving && decision->state == TC_STATE_SCHEDULED &&
              tc_standing_place(decision, sim->minute) == tc_exit_of(absence);
  }
  if (is_gone) go_away(sim, absence);
  TC_ASSERT(sim->next_decision > sim->minute);
}

static void decide(TcNpcSim *sim) {
  const TcPlanCursor *plan = &sim->plan;
  TC_ASSERT(plan->stretch.start <= sim->minute && sim->minute < plan->stretch.end);
  sim->next_decision = tc_min(plan->stretch.end, plan->story_end);
  TcAbsence absence;
  bool is_leaving = tc_plans_absence(plan, sim->minute, &absence, &sim->next_decision);
  stay_or_leave(sim, is_leaving, absence);
}

static inline TcPosition position_at(const TcNpcSim *sim, int minute) {
  const TcDecision *decision = &sim->decision;
  if (decision->state == TC_STATE_ABSENT) return tc_standing_at(tc_exit_of(decision->absence));
  if (!tc_is_moving(decision, minute)) return tc_end_of_trip(&decision->trip);
  TcTraveller traveller = tc_traveller_on(sim->plan.world, sim->plan.actor->npc, sim->compiled, &decision->trip);
  return tc_position_at(&traveller, &decision->trip, minute);
}

/* What follows from keeping to the last decision until a later minute. */
static TC_ALWAYS_INLINE TcCarriedState carry(const TcNpcSim *sim, int minute) {
  TC_ASSERT(sim->minute < minute && minute <= sim->next_decision);
  const TcDecision *decision = &sim->decision;
  bool holds = decision->state == TC_STATE_HELD || (decision->event && !decision->event->returns_to_schedule);
  return (TcCarriedState){.position = position_at(sim, minute),
                          .was_away = decision->state == TC_STATE_ABSENT,
                          .was_interrupted = decision->state == TC_STATE_INTERRUPTED,
                          .interrupted_block = decision->interrupted_block,
                          .holds = holds,
                          .held_in = decision->occurrence,
                          .hold_cause = holds ? decision->cause : NULL};
}

TcCarriedState tc_npc_sim_carried_state(const TcNpcSim *sim, int minute) {
  return minute == sim->minute ? sim->carried : carry(sim, minute);
}

void tc_npc_sim_step(TcNpcSim *sim, int minute) {
  if (minute != sim->minute) sim->carried = carry(sim, minute);
  sim->minute = minute;
  tc_plan_follow_story(&sim->plan, minute);
  if (minute >= sim->plan.stretch.end) tc_plan_advance(&sim->plan, minute);
  decide(sim);
}

void tc_npc_sim_start(TcNpcSim *sim, TcWorld *world, const TcActor *actor, const TcCompiledScenario *compiled,
                      int minute, const TcCarriedState *carried) {
  tc_plan_seek(&sim->plan, world, actor, &compiled->conditions, minute);
  sim->minute = minute;
  sim->carried = carried ? *carried
                         : (TcCarriedState){.position = tc_standing_at(minute ? tc_planned_place(&sim->plan.stretch)
                                                                              : tc_first_place(&sim->plan))};
  sim->compiled = compiled;
  sim->own_events = tc_own_events(compiled, actor);
  sim->events_for_all = tc_events_for_all(compiled, actor);
  decide(sim);
}

TcDecision tc_play_minute(TcWorld *world, const TcActor *actor, const TcSituation *situation, TcCarriedState *carried) {
  int minute = situation->minute;
  TcWeatherChange weather = {.state = situation->weather};
  TcClosureCache closures = {
      .is_closed = (bool *)situation->closed.is_closed, .key = situation->closed.key, .end = TC_NEVER};
  TcCompiledScenario compiled = {.weather = {.items = &weather, .count = 1}, .closures = &closures};
  TcNpcSim sim = {.minute = minute,
                  .next_decision = minute + 1,
                  .carried = *carried,
                  .plan = {.stretch = situation->stretch, .world = world, .actor = actor},
                  .compiled = &compiled};
  TcAbsence absence = {0};
  bool is_leaving = situation->is_day_away || tc_is_absent_in(&situation->stretch, &absence);
  stay_or_leave(&sim, is_leaving, absence);
  *carried = carry(&sim, minute + 1);
  return sim.decision;
}

TcTags tc_tags_in_state(const TcContract *contract, TcState state, const TcEvent *winning_event,
                        const TcWeatherRule *winning_rule, const TcBlock *block) {
  if (state == TC_STATE_ABSENT) return (TcTags){0};
  if (winning_event) return tc_event_tags(winning_event);
  if (winning_rule) return tc_rule_tags(winning_rule);
  return tc_planned_tags(contract, state == TC_STATE_SCHEDULED ? block : NULL);
}
