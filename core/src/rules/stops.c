#include "rules/stops.h"

static int start_of(TcOccurrence occurrence) { return occurrence.day * TC_DAY + occurrence.block->window.start; }

/* Another block may cover its first minutes. */
static int first_active_minute(TcAuthoredPlan *plan, TcOccurrence occurrence) {
  TcAuthoredSpan span = tc_authored_span_at(plan, start_of(occurrence));
  while (span.occurrence.block != occurrence.block || span.occurrence.day != occurrence.day) {
    TC_ASSERT(span.end < start_of(occurrence) + TC_DAY);
    span = tc_authored_span_at(plan, span.end);
  }
  return span.start;
}

static TcOccurrence occurrence_before(TcAuthoredPlan *plan, TcOccurrence occurrence) {
  int minute = first_active_minute(plan, occurrence);
  TcOccurrence before = tc_authored_span_at(plan, minute - 1).occurrence;
  return tc_gives_place(before.block) ? before : tc_last_span_before(plan, minute, true).occurrence;
}

static bool is_nearest(const TcBlock *block) { return block && block->stops && block->pick == TC_NEAREST; }

const TcBlock *tc_nearest_stop(TcRouter *router, const TcBlock *block, int from) {
  const TcBlock *best = block->stops;
  int least = TC_UNREACHABLE;
  TC_EACH_STOP(stop, block) {
    int minutes = tc_travel_minutes(router, from, stop->place);
    if (minutes >= least) continue;
    least = minutes;
    best = stop;
  }
  return best;
}

/* Goes back to a block whose place is known, and then forward again. */
static const TcBlock *trace_nearest(TcAuthoredPlan *plan, TcRouter *router, TcOccurrence occurrence) {
  const TcBlock *chain[TC_LONGEST_CHAIN], *stop = NULL;
  int length = 0, earliest = (occurrence.day - TC_DAYS_TRACED) * TC_DAY;
  do {
    chain[length++] = occurrence.block;
    occurrence = occurrence_before(plan, occurrence);
  } while (is_nearest(occurrence.block) && length < TC_LONGEST_CHAIN && start_of(occurrence) >= earliest);
  if (occurrence.block && !is_nearest(occurrence.block)) stop = tc_planned_stop(plan, router, occurrence);
  while (length) stop = tc_nearest_stop(router, chain[--length], stop ? stop->place : TC_NONE);
  return stop;
}

const TcBlock *tc_choose_stop(TcAuthoredPlan *plan, TcRouter *router, TcOccurrence occurrence) {
  const TcBlock *block = occurrence.block;
  if (block->pick == TC_NEAREST) {
    if (plan->traced.block != block || plan->traced.day != occurrence.day)
      plan->traced_stop = trace_nearest(plan, router, occurrence);
    plan->traced = occurrence;
    return plan->traced_stop;
  }
  if (block->pick == TC_RANDOM && plan->conditions)
    return tc_random_stop(plan->contract, plan->conditions, plan->pins, plan->actor->npc, occurrence);
  return tc_stop_in_order(occurrence);
}
