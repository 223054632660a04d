#include "sim/walker.h"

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

static void contend_scripted(TcWalker *walker, Contender best[2], TcStrip strip) {
  const TcPiece *piece = tc_piece_at(strip, 0, walker->minute, &walker->wake);
  if (!piece) return;
  const TcEvent *events = walker->script->scenario->events.items;
  contend(best, (Contender){&events[piece->top], (uint64_t)piece->top});
  if (piece->beneath >= 0) contend(best, (Contender){&events[piece->beneath], (uint64_t)piece->beneath});
}

static void contend_raised(const TcWalker *walker, Contender best[2], const TcRaised *raised) {
  for (; raised; raised = raised->next)
    if (tc_can_interrupt(walker->plan.actor, &raised->event))
      contend(best, (Contender){&raised->event, INT32_MAX + raised->serial});
}

static void find_event(TcWalker *walker) {
  const TcScript *script = walker->script;
  Contender best[2] = {{0}};
  if (walker->own_events.count) contend_scripted(walker, best, walker->own_events);
  if (walker->events_for_all.count) contend_scripted(walker, best, walker->events_for_all);
  if (script->raised_by_npc) {
    contend_raised(walker, best, script->raised_by_npc[walker->plan.actor->npc->index]);
    contend_raised(walker, best, script->raised_for_all);
  }
  walker->decision.event = best[0].event;
  walker->decision.beaten_event = best[1].event;
}

static int place_of(const TcLocation *location) { return location ? location->id.symbol->place : TC_NONE; }

/* Sets the rule and its outcome, and the target if it wins. */
static void respond_to_weather(TcWalker *walker, int from) {
  TcDecision *decision = &walker->decision;
  const TcPlan *plan = &walker->plan;
  decision->weather = tc_weather_at(walker->script, walker->minute, &walker->wake);
  decision->rule = NULL;
  decision->outcome = TC_RULE_DOES_NOTHING;
  /* An NPC that is nowhere is not out in it. */
  if (!decision->weather || !decision->anchor) return;
  const TcWeatherRule *rule = decision->rule =
      tc_match_rule(plan->actor, decision->weather, decision->occurrence.block, walker->minute, NULL, &walker->wake);
  if (!rule || rule->response == TC_NO_RESPONSE) return;

  TcReaction reaction = tc_react(plan->world, plan->actor, rule, &plan->stretch, from);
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

static bool is_held(const TcWalker *walker) {
  const TcMemory *memory = &walker->memory;
  if (!memory->holds || !tc_same_occurrence(memory->held_in, walker->decision.occurrence)) return false;
  /* Weather that sends it to the planned place makes no event, but does end a hold. */
  bool is_in_place =
      memory->position.toward == TC_NONE && memory->position.place == tc_planned_place(&walker->plan.stretch);
  return walker->decision.outcome != TC_RULE_IN_PLACE || is_in_place;
}

static void decide(TcWalker *walker) {
  TcDecision *decision = &walker->decision;
  const TcMemory *memory = &walker->memory;
  const TcPlan *plan = &walker->plan;
  TcPosition position = memory->position;
  walker->wake = plan->stretch.end;
  decision->occurrence = plan->stretch.occurrence;
  decision->anchor = plan->stretch.anchor;
  decision->target = TC_NONE;
  decision->cause = decision->interrupted_block = NULL;
  find_event(walker);
  respond_to_weather(walker, tc_next_place(position));

  const TcEvent *event = decision->event;
  if (event || decision->outcome == TC_RULE_WINS) {
    decision->state = TC_STATE_INTERRUPTED;
    decision->cause = event ? event->id.symbol : decision->weather->event_id;
    decision->interrupted_block =
        memory->was_interrupted ? memory->interrupted_block : tc_block_id(decision->occurrence.block);
    if (event && !event->suppresses_command)
      decision->target = place_of(tc_event_target(plan->world, plan->actor, event, tc_next_place(position)));
  } else if (is_held(walker)) {
    decision->state = TC_STATE_HELD;
    decision->cause = memory->hold_cause;
  } else {
    decision->state = decision->occurrence.block ? TC_STATE_SCHEDULED : TC_STATE_IDLE;
    decision->target = tc_planned_place(&plan->stretch);
    if (!decision->anchor) position = tc_standing_at(TC_NONE);
  }
  decision->trip = tc_set_off(&plan->world->router, position, decision->target, walker->minute);
  if (tc_is_moving(decision, walker->minute)) walker->wake = tc_min(walker->wake, decision->trip.arrival);
}

static inline TcMemory carry(const TcWalker *walker, int minute) {
  const TcDecision *decision = &walker->decision;
  bool holds = decision->state == TC_STATE_HELD || (decision->event && !decision->event->returns_to_schedule);
  return (TcMemory){tc_position_at(&walker->plan.world->router, &decision->trip, minute),
                    decision->state == TC_STATE_INTERRUPTED,
                    decision->interrupted_block,
                    holds,
                    decision->occurrence,
                    holds ? decision->cause : NULL};
}

TcMemory tc_walker_memory(const TcWalker *walker, int minute) {
  return minute == walker->minute ? walker->memory : carry(walker, minute);
}

void tc_walker_step(TcWalker *walker, int minute) {
  if (minute != walker->minute) walker->memory = carry(walker, minute);
  walker->minute = minute;
  if (minute >= walker->plan.stretch.end) tc_plan_advance(&walker->plan, minute);
  decide(walker);
}

void tc_walker_start(TcWalker *walker, TcWorld *world, const TcActor *actor, const TcScript *script, int minute,
                     const TcMemory *memory) {
  tc_plan_seek(&walker->plan, world, actor, &script->conditions, minute);
  walker->minute = minute;
  walker->memory = memory ? *memory : (TcMemory){tc_standing_at(tc_planned_place(&walker->plan.stretch))};
  walker->script = script;
  walker->own_events = tc_own_events(script, actor);
  walker->events_for_all = tc_events_for_all(script, actor);
  decide(walker);
}

TcTags tc_decision_tags(const TcContract *contract, const TcDecision *decision) {
  if (decision->event) return tc_event_tags(decision->event);
  if (decision->outcome == TC_RULE_WINS) return tc_rule_tags(decision->rule);
  return tc_planned_tags(contract, decision->state == TC_STATE_SCHEDULED ? decision->occurrence.block : NULL);
}
