#include "sim/timeline.h"

static int planned_place(const TcDecision *decision) {
  return decision->place_block ? decision->place_block->place : TC_NONE;
}

bool tc_same_activity(const TcSegment *a, const TcSegment *b) {
  const TcDecision *x = &a->decision, *y = &b->decision;
  return x->occurrence.block == y->occurrence.block && x->state == y->state && x->target == y->target &&
         tc_is_moving(x, a->start) == tc_is_moving(y, b->start) && tc_segment_place(a) == tc_segment_place(b) &&
         planned_place(x) == planned_place(y) && x->event == y->event && tc_winning_rule(x) == tc_winning_rule(y) &&
         x->cause == y->cause && x->interrupted_block == y->interrupted_block && x->absence.block == y->absence.block &&
         x->absence.variant == y->absence.variant;
}

/* A hash of the way that a trip takes from a place on it. */
static uint64_t way_from(const TcNpcSim *sim, const TcTrip *trip, int from) {
  uint64_t key = tc_pair_key(trip->destination, trip->arrival);
  if (from == trip->destination) return key;
  TcTraveller traveller = tc_traveller_on(sim->plan.world, sim->plan.actor->npc, sim->compiled, trip);
  TcPath path = tc_walk_path(&traveller, from, trip->destination);
  TC_EACH (const TcEdge, step, path) key = tc_mix(key, tc_pair_key(step->place, step->minutes));
  return key;
}

/* Whether the NPC's latest decision carries on the segment. A route that opens or closes can alter its way. */
static bool continues(const TcSegment *segment, const TcSegment *latest, const TcNpcSim *sim) {
  const TcTrip *before = &segment->decision.trip, *now = &latest->decision.trip;
  if (!tc_same_activity(segment, latest)) return false;
  if (!sim->compiled->closures || !tc_is_moving(&latest->decision, latest->start)) return true;
  int from = tc_next_place(now->origin);
  return before->arrival == now->arrival && way_from(sim, before, from) == way_from(sim, now, from);
}

/* Joins a later decision to the segment. */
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
    if (!segments.count || !continues(&segments.items[segments.count - 1], &segment, &sim))
      *TC_PUSH(scratch, segments) = segment;
    TC_ASSERT(segment.start < segment.end);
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

TcTimeline tc_whole_timeline(TcArena *scratch, TcWorld *world, const TcCompiledScenario *compiled,
                             const TcTimeline *timeline) {
  if (!timeline->replay_arena) return *timeline;
  int64_t budget = INT64_MAX; /* It was within the limits when it was first played. */
  tc_arena_rewind(timeline->replay_arena, (TcArenaMark){0});
  return tc_record_timeline(timeline->replay_arena, scratch, world, timeline->actor, compiled,
                            tc_scenario_minutes(compiled), &budget);
}
