#include "sim/timeline.h"

static int planned_place(const TcDecision *decision) {
  return decision->place_block ? decision->place_block->place : TC_NONE;
}

bool tc_same_activity(const TcSegment *a, const TcSegment *b) {
  const TcDecision *x = &a->decision, *y = &b->decision;
  return x->occurrence.block == y->occurrence.block && x->state == y->state && x->target == y->target &&
         tc_is_moving(x, a->start) == tc_is_moving(y, b->start) && tc_segment_place(a) == tc_segment_place(b) &&
         planned_place(x) == planned_place(y) && x->event == y->event && tc_winning_rule(x) == tc_winning_rule(y) &&
         x->cause == y->cause && x->interrupted_block == y->interrupted_block;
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
    if (!segments.count || !tc_same_activity(&segments.items[segments.count - 1], &segment))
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
