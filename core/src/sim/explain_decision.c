#include "sim/explain_decision.h"

#include "rules/explain.h"

static void explain_interruption(TcText *text, const TcContract *contract, const TcDecision *decision) {
  const TcBlock *block = decision->occurrence.block;
  if (decision->event)
    tc_describe_event(text, decision->event);
  else
    tc_describe_rule(text, decision->rule, decision->weather);
  tc_append(text, decision->event ? " interrupts " : ", so it interrupts ");
  if (block)
    tc_describe_block(text, block);
  else
    tc_append(text, "a gap in the plan");
  if (decision->target != TC_NONE)
    tc_format(text, " with a move to %s", TC_QUOTE_ID(tc_place_id(contract, decision->target)));
  else if (decision->event && decision->event->suppresses_command)
    tc_append(text, " and leaves any move to the game");
  else
    tc_append(text, " on the spot");
  if (decision->beaten_event) {
    tc_append(text, ", winning over ");
    tc_describe_event(text, decision->beaten_event);
  }
  if (decision->outcome == TC_RULE_LOSES)
    tc_format(text, "%s the weather rule %s (priority %d)", decision->beaten_event ? " and" : ", winning over",
              TC_QUOTE_ID(decision->rule->id.symbol), decision->rule->priority);
}

static void explain_weather(TcText *text, const TcDecision *decision) {
  const TcBlock *block = decision->occurrence.block;
  if (decision->outcome == TC_RULE_IN_PLACE)
    tc_format(text, "; that place already suits the weather rule %s", TC_QUOTE_ID(decision->rule->id.symbol));
  else if (decision->outcome == TC_RULE_HAS_NO_TARGET)
    tc_format(text, "; the weather rule %s has nowhere better to offer", TC_QUOTE_ID(decision->rule->id.symbol));
  else if (decision->rule)
    tc_format(text, "; the weather rule %s says to carry on", TC_QUOTE_ID(decision->rule->id.symbol));
  else if (block && block->ignores_weather)
    tc_append(text, ", whatever the weather");
}

static bool has_detour_ahead(const TcPlanCursor *plan, const TcCompiledScenario *compiled, const TcTrip *trip,
                             int minute) {
  TcTraveller traveller = tc_traveller_on(plan->world, plan->actor->npc, compiled, trip);
  return traveller.closed.key &&
         tc_is_detour(&traveller, tc_next_place(tc_position_at(&traveller, trip, minute)), trip->destination);
}

static void explain_trip(TcText *text, const TcPlanCursor *plan, const TcCompiledScenario *compiled,
                         const TcDecision *decision, int minute) {
  const TcContract *contract = plan->world->contract;
  const TcTrip *trip = &decision->trip;
  const TcSymbol *destination = tc_place_id(contract, trip->destination);
  if (trip->is_blocked) {
    tc_format(text, "; but every way there from %s has a closed route, so it %s", TC_QUOTE_ID(destination),
              tc_is_moving(decision, minute) ? "will wait" : "waits");
  } else if (tc_has_no_route(decision)) {
    tc_format(text, "; but no route leads there from %s", TC_QUOTE_ID(destination));
  } else if (tc_is_moving(decision, minute)) {
    tc_append(text, "; the walk there");
    if (plan->actor->npc->speed != 1) tc_format(text, ", at a speed of %s,", TC_NUMBER(plan->actor->npc->speed));
    if (has_detour_ahead(plan, compiled, trip, minute)) tc_append(text, " goes round a closed route and");
    tc_format(text, " ends at %s", TC_TIME_AT(&contract->calendar, trip->arrival));
  }
}

const char *tc_explain_decision(TcText *text, TcPlanCursor *plan, const TcCompiledScenario *compiled,
                                const TcDecision *decision, int minute) {
  const TcContract *contract = plan->world->contract;
  const TcBlock *block = decision->occurrence.block;
  tc_plan_follow_story(plan, minute);
  if (decision->state == TC_STATE_ABSENT) {
    tc_explain_absence(text, contract, plan->actor->npc, decision->absence);
  } else if (decision->state == TC_STATE_INTERRUPTED) {
    explain_interruption(text, contract, decision);
  } else if (decision->state == TC_STATE_HELD) {
    tc_format(text, "the event %s ended with no return to the schedule, which stays paused until ",
              TC_QUOTE_ID(decision->cause));
    if (block)
      tc_format(text, "block %s is over", TC_QUOTE_ID(block->id.symbol));
    else
      tc_append(text, "the next block");
  } else {
    tc_explain_plan(text, plan->world, plan->actor, decision->occurrence, decision->place_block,
                    tc_plan_runner_up(&plan->authored, minute, decision->occurrence));
    explain_weather(text, decision);
  }
  explain_trip(text, plan, compiled, decision, minute);
  return tc_as_sentence(text);
}
