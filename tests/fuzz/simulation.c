/* Builds a readable town from the fuzzer's bytes and plays it. Skipping from event to event must give what deciding
 * afresh does at any minute, the evaluators must agree, timelines must have no holes, and the result must be valid
 * JSON. */
#include "../core/harness.h"
#include "../core/town_writer.h"
#include "analysis/simulate.h"
#include "analysis/validate.h"
#include "contract/read.h"
#include "sim/timeline.h"
#include "json/document.h"

/* Starts a fresh simulation of the NPC at the edges of each segment and at minutes between, and compares. */
static void check_timeline(TcWorld *world, const TcCompiledScenario *compiled, const TcTimeline *timeline) {
  enum { STRIDE = 97 };
  TcNpcSim sim;
  tc_npc_sim_start(&sim, world, timeline->actor, compiled, 0, NULL);
  int minute = 0;
  TC_EACH (const TcSegment, segment, *timeline) {
    CHECK(segment->start == minute && segment->end > minute);
    for (; minute < segment->end; minute = tc_max(minute + 1, tc_min(minute + STRIDE, segment->end - 1))) {
      while (sim.next_decision < minute) tc_npc_sim_step(&sim, sim.next_decision);
      TcCarriedState carried = tc_npc_sim_carried_state(&sim, minute);
      tc_npc_sim_start(&sim, world, timeline->actor, compiled, minute, &carried);
      CHECK(sim.next_decision > minute);
      CHECK(tc_same_activity(segment, &(TcSegment){.start = minute, .end = minute + 1, .decision = sim.decision}));
    }
  }
  CHECK(minute == tc_scenario_minutes(compiled));
}

/* The decision that the evaluators make from a minute's request must be the run's. */
static void check_request(TcCall *call, TcInput town, const TcTimeline *timeline, const TcSegment *segment) {
  TcResult built = tc_request_at(NULL, town, text_input("\"s\""), tc_actor_id(timeline->actor)->text, segment->start);
  check_result(&built);
  TcIssues issues = {.arena = &call->arena};
  TcExtraDocument result;
  CHECK(
      tc_open_extra_document(&result, &call->arena, &issues, &(TcContract){0}, (TcInput){built.json, built.size}, ""));
  TcJson member = {0};
  for (TcJsonWalk walk = tc_json_walk(&result.root); tc_json_next(&walk, &member);)
    if (!strcmp(member.key, "request")) break;
  CHECK(member.type == TC_JSON_STRING);

  TcResult answer = tc_evaluate_interruption(NULL, text_input(member.string));
  check_result(&answer);
  TcState state = segment->decision.state;
  CHECK(!has_code(&answer, "unknown-key") && !has_code(&answer, "current-location-missing"));
  CHECK((state == TC_STATE_INTERRUPTED) == (strstr(answer.json, "\"kind\":\"Interrupt\"") != NULL));
  CHECK((state == TC_STATE_HELD) == (strstr(answer.json, "\"kind\":\"Hold\"") != NULL));
  tc_result_free(&answer);
  tc_result_free(&built);
}

static void play(TcCall *call, void *bytes) {
  TcInput town = write_town(&call->arena, *(TcInput *)bytes);
  TcWorld *world = tc_load_validated(&call->arena, call->scratch, &call->issues, town);
  CHECK(world);
  const TcCompiledScenario *compiled =
      tc_compile_scenario(&call->arena, call->scratch, world, world->contract->scenarios.items);
  for (int i = 0; i < NPCS; i++) {
    int64_t budget = INT32_MAX;
    TcTimeline timeline = tc_record_timeline(&call->arena, call->scratch, world, &world->actors[i], compiled,
                                             tc_scenario_minutes(compiled), &budget);
    check_timeline(world, compiled, &timeline);
    /* The size picks the segment, as a request costs as much as the rest. */
    if (i == 0) check_request(call, town, &timeline, &timeline.items[town.size % (size_t)timeline.count]);
  }
  tc_answer_simulation(call, world, text_input("\"s\""));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const TcOperation operation = TC_OPERATION(play, TC_BLANK_SIMULATION);
  TcResult result = tc_perform(NULL, &operation, &(TcInput){data, size});
  check_result(&result);
  CHECK(!has_code(&result, "unknown-key") && !has_code(&result, "missing-field") &&
        strstr(result.json, "\"timeline\""));
  tc_result_free(&result);
  return 0;
}
