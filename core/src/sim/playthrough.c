#include "sim/playthrough.h"

#include "sim/seating.h"

/* Decisions that change nothing make no segment, so they need a limit of their own. */
enum { MAX_DECISIONS = 50 * TC_MAX_SEGMENTS };
static const char DECISION_LIMIT[] = "50,000,000 decisions";
static const char SEGMENT_LIMIT[] = "1,000,000 segments in one result";

/* Each day of an NPC with a schedule takes a decision at least, or as long to look through. */
static int64_t fewest_decisions(const TcWorld *world, const TcScenario *scenario) {
  int64_t count = 0;
  for (int i = 0; i < world->contract->npcs.count; i++)
    if (world->actors[i].has_blocks) count += scenario->days;
  return count;
}

static void trace_closures(TcArena *arena, TcPlaythrough *run, const TcRoute *route) {
  bool was_closed = false;
  for (int minute = 0, until; minute < tc_scenario_minutes(run->compiled); minute = until) {
    until = tc_scenario_minutes(run->compiled);
    bool is_closed = tc_is_route_closed(run->world->contract, run->compiled, route, minute, &until);
    if (is_closed && !was_closed) *TC_PUSH(arena, run->closures) = (TcClosedSpan){.route = route, .start = minute};
    if (is_closed) run->closures.items[run->closures.count - 1].end = until;
    was_closed = is_closed;
  }
}

const char *tc_play_through(TcPlaythrough *run, TcArena *arena, TcArena *scratch, TcWorld *world,
                            const TcScenario *scenario) {
  const TcContract *contract = world->contract;
  int64_t budget = MAX_DECISIONS;
  if (fewest_decisions(world, scenario) > budget) return DECISION_LIMIT;
  *run = (TcPlaythrough){.world = world};
  run->compiled = tc_compile_scenario(arena, scratch, world, scenario);
  run->timelines = TC_NEW(arena, TcTimeline, contract->npcs.count);
  for (int i = 0; i < contract->npcs.count; i++) {
    run->timelines[i] = tc_record_timeline(arena, scratch, world, &world->actors[i], run->compiled,
                                           tc_scenario_minutes(run->compiled), &budget);
    run->segment_count += run->timelines[i].count;
    if (run->segment_count > TC_MAX_SEGMENTS) return SEGMENT_LIMIT;
    if (budget < 0) return DECISION_LIMIT;
  }
  if (contract->has_slots) tc_seat_timelines(scratch, contract, run->timelines);
  run->occupancy = tc_count_occupancy(arena, contract, run->timelines, contract->npcs.count, TC_CHECKED_PLACES);
  TC_EACH (const TcExpectation, expectation, contract->expectations) {
    tc_trace_expectation(arena, scratch, &run->expectations, world, run->compiled, &run->occupancy, expectation);
    if (run->expectations.count > TC_MAX_SEGMENTS) return SEGMENT_LIMIT;
  }
  TC_EACH (const int, route, contract->closable_routes) {
    trace_closures(arena, run, &contract->routes.items[*route]);
    if (run->closures.count > TC_MAX_SEGMENTS) return SEGMENT_LIMIT;
  }
  return NULL;
}
