#include "sim/timeline.h"

#include "rules/interruption.h"
#include "rules/weather.h"

static const TcWeatherRule *winning_rule(const TcDecision *decision) {
  return decision->outcome == TC_RULE_WINS ? decision->rule : NULL;
}

static int planned_place(const TcDecision *decision) {
  return decision->place_block ? decision->place_block->place : TC_NONE;
}

bool tc_same_activity(const TcSegment *a, const TcSegment *b) {
  const TcDecision *x = &a->decision, *y = &b->decision;
  return x->occurrence.block == y->occurrence.block && x->state == y->state && x->target == y->target &&
         tc_is_moving(x, a->start) == tc_is_moving(y, b->start) && tc_segment_place(a) == tc_segment_place(b) &&
         planned_place(x) == planned_place(y) && x->event == y->event && winning_rule(x) == winning_rule(y) &&
         x->cause == y->cause && x->interrupted_block == y->interrupted_block;
}

static void extend(TcSegment *segment, const TcSegment *more) {
  TcDecision *decision = &segment->decision;
  const TcDecision *later = &more->decision;
  segment->end = more->end;
  if (decision->beaten_event != later->beaten_event) decision->beaten_event = NULL;
  if (later->outcome == TC_RULE_HAS_NO_TARGET && !segment->targetless_rule) {
    segment->targetless_rule = later->rule;
    segment->targetless_minute = more->start;
  }
  if (decision->rule == later->rule && decision->outcome == later->outcome) return;
  decision->rule = NULL;
  decision->outcome = TC_RULE_DOES_NOTHING;
}

TcTimeline tc_record_timeline(TcArena *arena, TcArena *scratch, TcWorld *world, const TcActor *actor,
                              const TcCompiledScenario *compiled, int minutes, int64_t *budget) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TC_LIST(TcSegment) segments = {0};
  TcNpcSim sim;
  tc_npc_sim_start(&sim, world, actor, compiled, 0, NULL);
  while (--*budget >= 0 && segments.count <= TC_MAX_SEGMENTS) {
    TcSegment segment = {.end = tc_min(sim.next_decision, minutes), .start = sim.minute, .decision = sim.decision};
    if (!segments.count || !tc_same_activity(&segments.items[segments.count - 1], &segment))
      *TC_PUSH(scratch, segments) = segment;
    extend(&segments.items[segments.count - 1], &segment);
    if (sim.next_decision >= minutes) break;
    tc_npc_sim_step(&sim, sim.next_decision);
  }
  TcTimeline timeline = {.actor = actor,
                         .items = tc_copy(arena, segments.items, (size_t)segments.count * sizeof(TcSegment)),
                         .count = segments.count};
  tc_arena_rewind(scratch, mark);
  return timeline;
}

TcIssue *tc_report_no_route(TcIssues *issues, const TcWorld *world, const TcActor *actor, int from, int to,
                            TcSourceOffset at, const char *noun, const TcSymbol *id) {
  const TcContract *contract = world->contract;
  const TcSymbol *npc = tc_actor_id(actor);
  if (contract->has_invalid_route) return NULL;
  const TcRoads *roads = &world->router.roads;
  const char *cause = roads->links[from].component == roads->links[to].component ? "a one-way route is in the way"
                                                                                 : "no routes join the two";
  return tc_report_once(issues, tc_issue_key(TC_NO_ROUTE, npc, (uint64_t)to), TC_NO_ROUTE, at, npc,
                        "%s %s sends %s from %s to %s, but %s.", noun, TC_QUOTE_ID(id), TC_ID(npc),
                        TC_QUOTE_ID(tc_place_id(contract, from)), TC_QUOTE_ID(tc_place_id(contract, to)), cause);
}

static TcIssue *report_blocked_trip(TcIssues *issues, const TcWorld *world, const TcActor *actor,
                                    const TcDecision *decision) {
  const TcWeatherRule *rule = winning_rule(decision);
  const TcEvent *event = decision->event;
  TcSourceOffset at = event  ? (event->target.at ? event->target.at : event->record.at)
                      : rule ? (rule->target.at ? rule->target.at : rule->record.at)
                             : decision->place_block->location_id.at;
  return tc_report_no_route(issues, world, actor, decision->trip.destination, decision->target,
                            at ? at : tc_npc_at(actor->npc),
                            event  ? "Event"
                            : rule ? "The weather rule"
                                   : "Block",
                            event  ? event->id.symbol
                            : rule ? rule->id.symbol
                                   : decision->place_block->id.symbol);
}

void tc_check_timeline(TcIssues *issues, const TcWorld *world, const TcTimeline *timeline) {
  bool is_stuck = false;
  TC_EACH (const TcSegment, segment, *timeline) {
    const TcDecision *decision = &segment->decision;
    TcIssue *issue = segment->targetless_rule
                         ? tc_report_missing_target(issues, world, timeline->actor, segment->targetless_rule)
                         : NULL;
    if (issue) issue->minute = segment->targetless_minute;

    int known = issues->list.count;
    if (decision->event) tc_check_event_target(issues, world, timeline->actor, decision->event);
    /* An NPC that is stuck somewhere misses every later block too, and that is still one fault. */
    bool is_scheduled = decision->state != TC_STATE_INTERRUPTED;
    if (tc_has_no_route(decision) && !(is_stuck && is_scheduled))
      report_blocked_trip(issues, world, timeline->actor, decision);
    for (; known < issues->list.count; known++) issues->list.items[known]->minute = segment->start;
    if (is_scheduled && decision->target != TC_NONE) is_stuck = tc_has_no_route(decision);
  }
}
