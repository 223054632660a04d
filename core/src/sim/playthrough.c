#include "sim/playthrough.h"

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
  run->occupancy = tc_count_occupancy(arena, contract, run->timelines, contract->npcs.count, TC_CHECKED_PLACES);
  TC_EACH (const TcExpectation, expectation, contract->expectations) {
    tc_trace_expectation(arena, &run->expectations, contract, run->compiled, &run->occupancy, expectation);
    if (run->expectations.count > TC_MAX_SEGMENTS) return SEGMENT_LIMIT;
  }
  return NULL;
}
