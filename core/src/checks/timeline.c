#include "checks/timeline.h"

#include "checks/events.h"
#include "checks/paths.h"
#include "checks/trips.h"
#include "checks/weather_targets.h"
#include "rules/weather.h"

static TcLocationRef location_ref_of(const TcActor *actor, const TcDecision *decision) {
  const TcEvent *event = decision->event;
  const TcWeatherRule *rule = tc_winning_rule(decision);
  if (event)
    return (TcLocationRef){
        .noun = "Event", .id = event->id.symbol, .at = event->target.at ? event->target.at : event->record.at};
  if (!rule) return tc_block_ref(decision->place_block);
  TcSourceOffset at = rule->target.at ? rule->target.at : rule->record.at;
  return (TcLocationRef){
      .noun = "The weather rule", .id = rule->id.symbol, .at = tc_is_built_in(rule) ? tc_npc_at(actor->npc) : at};
}

static void check_way(TcIssues *issues, TcWorld *world, const TcCompiledScenario *compiled, const TcActor *actor,
                      const TcSegment *segment) {
  const TcDecision *decision = &segment->decision;
  bool is_moving = tc_is_moving(decision, segment->start);
  if (is_moving ? !world->has_unavailable_junction : !decision->trip.is_blocked) return;
  TcTraveller traveller = tc_traveller_on(world, actor->npc, compiled, &decision->trip);
  TcLocationRef ref = location_ref_of(actor, decision);
  if (is_moving)
    tc_check_path(issues, &traveller, actor, ref, tc_next_place(decision->trip.origin), decision->trip.destination);
  else
    tc_report_closed_route(issues, &traveller, actor, ref, segment);
}

void tc_check_timeline(TcIssues *issues, TcWorld *world, const TcCompiledScenario *compiled,
                       const TcTimeline *timeline) {
  const TcActor *actor = timeline->actor;
  bool is_stuck = false;
  TC_EACH (const TcSegment, segment, *timeline) {
    const TcDecision *decision = &segment->decision;
    if (segment->targetless_rule) {
      TcIssue *issue = tc_report_missing_target(issues, world, actor, segment->targetless_rule);
      if (issue) issue->minute = segment->targetless_minute;
    }

    int first = issues->list.count;
    if (decision->event) tc_check_event_target(issues, world, actor, decision->event);
    /* An NPC that is stuck somewhere misses every later block too, and that is still one fault. */
    bool follows_plan = decision->state != TC_STATE_INTERRUPTED;
    if (tc_has_no_route(decision) && !(is_stuck && follows_plan))
      tc_report_no_route(issues, world, actor, location_ref_of(actor, decision), decision->trip.destination,
                         decision->target);
    check_way(issues, world, compiled, actor, segment);
    for (int i = first; i < issues->list.count; i++) issues->list.items[i]->minute = segment->start;
    if (follows_plan && decision->target != TC_NONE) is_stuck = tc_has_no_route(decision);
  }
}
