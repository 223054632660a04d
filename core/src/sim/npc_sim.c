#include "sim/npc_sim.h"

#include "rules/interruption.h"
#include "rules/weather.h"

typedef struct {
  const TcEvent *event;
  uint64_t order; /* The scenario's events as listed, then the raised ones. */
} Contender;

static bool beats(Contender a, Contender b) {
  if (!b.event) return true;
  return tc_stronger_event(a.order < b.order ? a.event : b.event, a.order < b.order ? b.event : a.event) == a.event;
}

static void contend(Contender best[2], Contender contender) {
  if (!beats(contender, best[1])) return;
  best[1] = contender;
  if (!beats(contender, best[0])) return;
  best[1] = best[0];
  best[0] = contender;
}

static void contend_scripted(TcNpcSim *sim, Contender best[2], TcIntervalMap strip) {
  const TcInterval *piece = tc_interval_at(strip, 0, sim->minute, &sim->next_decision);
  if (!piece) return;
  const TcEvent *events = sim->compiled->scenario->events.items;
  contend(best, (Contender){&events[piece->best], (uint64_t)piece->best});
  if (piece->runner_up >= 0) contend(best, (Contender){&events[piece->runner_up], (uint64_t)piece->runner_up});
}

static void contend_raised(const TcNpcSim *sim, Contender best[2], const TcRaisedEvent *raised) {
  for (; raised; raised = raised->next)
    if (tc_can_interrupt(sim->plan.actor, &raised->event))
      contend(best, (Contender){&raised->event, INT32_MAX + raised->serial});
}

static void find_event(TcNpcSim *sim) {
  const TcCompiledScenario *compiled = sim->compiled;
  Contender best[2] = {{0}};
  if (sim->own_events.count) contend_scripted(sim, best, sim->own_events);
  if (sim->events_for_all.count) contend_scripted(sim, best, sim->events_for_all);
  if (compiled->raised_by_npc) {
    contend_raised(sim, best, compiled->raised_by_npc[sim->plan.actor->npc->index]);
    contend_raised(sim, best, compiled->raised_for_all);
  }
  sim->decision.event = best[0].event;
  sim->decision.beaten_event = best[1].event;
}

static int place_of(const TcLocation *location) { return location ? location->id.symbol->place : TC_NONE; }

/* Sets the rule and its outcome, and the target if it wins. */
static void respond_to_weather(TcNpcSim *sim, int from) {
  TcDecision *decision = &sim->decision;
  const TcPlanCursor *plan = &sim->plan;
  decision->weather = tc_weather_at(sim->compiled, sim->minute, &sim->next_decision);
  decision->rule = NULL;
  decision->outcome = TC_RULE_DOES_NOTHING;
  /* An NPC that is nowhere is not out in it. */
  if (!decision->weather || !decision->place_block) return;
  const TcWeatherRule *rule = decision->rule =
      tc_match_rule(plan->actor, decision->weather, decision->occurrence.block, sim->minute, NULL, &sim->next_decision);
  if (!rule || rule->response == TC_NO_RESPONSE) return;

  TcReaction reaction = tc_react_to_weather(plan->world, plan->actor, rule, &plan->stretch, from);
  if (reaction.is_in_place) {
    decision->outcome = TC_RULE_IN_PLACE;
  } else if (!reaction.target) {
    decision->outcome = TC_RULE_HAS_NO_TARGET;
  } else if (decision->event && tc_event_priority(decision->event) >= rule->priority) {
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

static void decide(TcNpcSim *sim) {
  TcDecision *decision = &sim->decision;
  const TcCarriedState *carried = &sim->carried;
  const TcPlanCursor *plan = &sim->plan;
  TcPosition position = carried->position;
  sim->next_decision = plan->stretch.end;
  decision->occurrence = plan->stretch.occurrence;
  decision->place_block = plan->stretch.place_block;
  decision->target = TC_NONE;
  decision->cause = decision->interrupted_block = NULL;
  find_event(sim);
  respond_to_weather(sim, tc_next_place(position));

  const TcEvent *event = decision->event;
  if (event || decision->outcome == TC_RULE_WINS) {
    decision->state = TC_STATE_INTERRUPTED;
    decision->cause = event ? event->id.symbol : decision->weather->event_id;
    decision->interrupted_block =
        carried->was_interrupted ? carried->interrupted_block : tc_block_id(decision->occurrence.block);
    if (event && !event->suppresses_command)
      decision->target = place_of(tc_event_target(plan->world, plan->actor, event, tc_next_place(position)));
  } else if (is_held(sim)) {
    decision->state = TC_STATE_HELD;
    decision->cause = carried->hold_cause;
  } else {
    decision->state = decision->occurrence.block ? TC_STATE_SCHEDULED : TC_STATE_IDLE;
    decision->target = tc_planned_place(&plan->stretch);
    if (!decision->place_block) position = tc_standing_at(TC_NONE);
  }
  decision->trip = tc_start_trip(&plan->world->router, position, decision->target, sim->minute);
  if (tc_is_moving(decision, sim->minute)) sim->next_decision = tc_min(sim->next_decision, decision->trip.arrival);
}

static inline TcCarriedState carry(const TcNpcSim *sim, int minute) {
  const TcDecision *decision = &sim->decision;
  bool holds = decision->state == TC_STATE_HELD || (decision->event && !decision->event->returns_to_schedule);
  return (TcCarriedState){.position = tc_position_at(&sim->plan.world->router, &decision->trip, minute),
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
  if (minute >= sim->plan.stretch.end) tc_plan_advance(&sim->plan, minute);
  decide(sim);
}

void tc_npc_sim_start(TcNpcSim *sim, TcWorld *world, const TcActor *actor, const TcCompiledScenario *compiled,
                      int minute, const TcCarriedState *carried) {
  tc_plan_seek(&sim->plan, world, actor, &compiled->conditions, minute);
  sim->minute = minute;
  sim->carried =
      carried ? *carried : (TcCarriedState){.position = tc_standing_at(tc_planned_place(&sim->plan.stretch))};
  sim->compiled = compiled;
  sim->own_events = tc_own_events(compiled, actor);
  sim->events_for_all = tc_events_for_all(compiled, actor);
  decide(sim);
}

TcTags tc_decision_tags(const TcContract *contract, const TcDecision *decision) {
  if (decision->event) return tc_event_tags(decision->event);
  if (decision->outcome == TC_RULE_WINS) return tc_rule_tags(decision->rule);
  return tc_planned_tags(contract, decision->state == TC_STATE_SCHEDULED ? decision->occurrence.block : NULL);
}
