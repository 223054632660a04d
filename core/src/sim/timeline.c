#include "sim/timeline.h"

#include "rules/interruption.h"
#include "rules/weather.h"

static const TcWeatherRule *winning_rule(const TcDecision *decision) {
  return decision->outcome == TC_RULE_WINS ? decision->rule : NULL;
}

static int planned_place(const TcDecision *decision) { return decision->anchor ? decision->anchor->place : TC_NONE; }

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
  if (later->outcome == TC_RULE_HAS_NO_TARGET && !segment->stranding_rule) {
    segment->stranding_rule = later->rule;
    segment->stranded_at = more->start;
  }
  if (decision->rule == later->rule && decision->outcome == later->outcome) return;
  decision->rule = NULL;
  decision->outcome = TC_RULE_DOES_NOTHING;
}

TcTimeline tc_record_timeline(TcArena *arena, TcArena *scratch, TcWorld *world, const TcActor *actor,
                              const TcScript *script, int minutes, int64_t *budget) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TC_LIST(TcSegment) segments = {0};
  TcWalker walker;
  tc_walker_start(&walker, world, actor, script, 0, NULL);
  while (--*budget >= 0 && segments.count <= TC_MAX_SEGMENTS) {
    TcSegment segment = {tc_min(walker.wake, minutes), walker.minute, walker.decision};
    if (!segments.count || !tc_same_activity(&segments.items[segments.count - 1], &segment))
      *TC_PUSH(scratch, segments) = segment;
    extend(&segments.items[segments.count - 1], &segment);
    if (walker.wake >= minutes) break;
    tc_walker_step(&walker, walker.wake);
  }
  TcTimeline timeline = {actor, tc_copy(arena, segments.items, (size_t)segments.count * sizeof(TcSegment)),
                         segments.count};
  tc_arena_rewind(scratch, mark);
  return timeline;
}

TcIssue *tc_report_no_route(TcIssues *issues, const TcWorld *world, const TcActor *actor, int from, int to, TcAt at,
                            const char *noun, const TcSymbol *id) {
  const TcContract *contract = world->contract;
  const TcSymbol *npc = tc_actor_id(actor);
  if (contract->has_unsound_route || !tc_is_new_fault(issues, TC_NO_ROUTE, npc, (uint64_t)to)) return NULL;
  const TcRoads *roads = &world->router.roads;
  const char *cause =
      roads->doors[from].island == roads->doors[to].island ? "a one-way route is in the way" : "no routes join the two";
  return tc_report(issues, TC_NO_ROUTE, at, npc, "%s %N sends %n from %N to %N, but %s.", noun, id, npc,
                   tc_place_id(contract, from), tc_place_id(contract, to), cause);
}

static TcIssue *report_blocked_trip(TcIssues *issues, const TcWorld *world, const TcActor *actor,
                                    const TcDecision *decision) {
  const TcWeatherRule *rule = winning_rule(decision);
  const TcEvent *event = decision->event;
  TcAt at = event  ? (event->target.at ? event->target.at : event->record.at)
            : rule ? (rule->target.at ? rule->target.at : rule->record.at)
                   : decision->anchor->location_id.at;
  return tc_report_no_route(issues, world, actor, decision->trip.destination, decision->target,
                            at ? at : tc_npc_at(actor->npc),
                            event  ? "Event"
                            : rule ? "The weather rule"
                                   : "Block",
                            event  ? event->id.symbol
                            : rule ? rule->id.symbol
                                   : decision->anchor->id.symbol);
}

void tc_check_timeline(TcIssues *issues, const TcWorld *world, const TcTimeline *timeline) {
  bool is_stuck = false;
  TC_EACH (const TcSegment, segment, *timeline) {
    const TcDecision *decision = &segment->decision;
    TcIssue *issue = segment->stranding_rule
                         ? tc_report_missing_target(issues, world, timeline->actor, segment->stranding_rule)
                         : NULL;
    if (issue) issue->minute = segment->stranded_at;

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
