/* Builds a readable town from the fuzzer's bytes, and holds the search against some runs of it. Each NPC's state graph
 * must have all that it does in them, and an exhaustive `verify` must have their faults. */
#include "../core/harness.h"
#include "../core/town_writer.h"
#include "analysis/validate.h"
#include "search/cases/scenario.h"
#include "search/states/state_graph.h"

enum { BUDGET = 3000 };

static const char *const SCENARIOS[] = {
    "{\"days\":2}",
    "{\"days\":2,\"seed\":1,\"startDay\":2,\"flags\":[\"f0\"],\"weather\":[{\"weatherType\":\"Rain\"}]}",
    "{\"days\":2,\"seed\":2,\"startDay\":3,\"flags\":[\"f1\"],\"variables\":{\"q\":1},\"weather\":["
    "{\"weatherType\":\"Hail\",\"start\":\"09:10\"},{\"weatherType\":\"Sunny\",\"start\":\"15:00\"},"
    "{\"weatherType\":\"Snow\",\"start\":\"11:00\",\"day\":2}]}",
};

/* A segment's first minute, and whether a move has been found that gives it. */
typedef struct {
  const TcTimeline *timeline;
  bool *is_found;
} Matching;

static void match_move(void *context, const TcPossibleMove *possible) {
  const Matching *matching = context;
  const TcAction *action = possible->move->action;
  for (int i = 0; i < matching->timeline->count; i++) {
    const TcSegment *segment = &matching->timeline->items[i];
    const TcDecision *decision = &segment->decision;
    if (segment->start < possible->minutes.start || segment->start >= possible->minutes.end) continue;
    bool is_same_block = decision->state == TC_STATE_ABSENT ||
                         tc_same_occurrence(decision->occurrence, possible->phase->node->planned.occurrence);
    int place = action->sighting.toward == TC_NONE ? action->sighting.place : TC_NONE;
    matching->is_found[i] |= is_same_block && action->state == decision->state && action->target == decision->target &&
                             place == tc_segment_place(segment);
  }
}

typedef struct {
  TcSearch *search;
  TcSide side;
} Exploring;

static void check_state_graph(void *context, int npc) {
  const Exploring *exploring = context;
  TcSearch *search = exploring->search;
  TcWorld *world = exploring->side.world;
  const TcActor *actor = &world->actors[npc];
  TcSpace *space = tc_open_space(search, &exploring->side, 1, &(TcActors){.items = &actor, .count = 1});
  const TcStateGraph *graph = tc_explore_npc(space, 0, actor);
  for (size_t i = 0; i < COUNT(SCENARIOS) && !search->budget.shortfall; i++) {
    const TcCompiledScenario *compiled = tc_compile_text(search, search->replay_arena, world, SCENARIOS[i], NULL);
    TcTimeline timeline = tc_replay(search, world, actor, compiled, TC_RUN_DAYS);
    Matching matching = {.timeline = &timeline, .is_found = TC_NEW(search->replay_arena, bool, timeline.count)};
    tc_visit_moves(graph, match_move, &matching);
    for (int segment = 0; segment < timeline.count; segment++) CHECK(matching.is_found[segment]);
  }
}

static void check_verify(TcInput town) {
  TcResult verified = tc_verify(NULL, town, (TcSearchOptions){.budget = BUDGET});
  check_result(&verified);
  CHECK(!strstr(verified.json, "no scenario could be written"));
  for (size_t i = 0; i < COUNT(SCENARIOS) && strstr(verified.json, "\"exhaustive\":true"); i++) {
    TcResult run = tc_simulate(NULL, town, text_input(SCENARIOS[i]));
    static const char *const codes[] = {"over-capacity", "expectation-failed", "route-closed"};
    for (size_t code = 0; code < COUNT(codes); code++)
      CHECK(!has_code(&run, codes[code]) || has_code(&verified, codes[code]));
    tc_result_free(&run);
  }
  tc_result_free(&verified);
}

static void search_town(TcCall *call, void *bytes) {
  TcInput town = write_town(&call->arena, *(TcInput *)bytes);
  TcWorld *world = tc_load_validated(&call->arena, call->scratch, &call->issues, town);
  CHECK(world);
  TcSearch search = tc_begin_search(call, (TcSearchOptions){.budget = BUDGET}, 0);
  Exploring exploring = {.search = &search, .side = tc_index_side(&call->arena, world)};
  TcSearchPart parts[NPCS];
  for (int npc = 0; npc < NPCS; npc++)
    parts[npc] = (TcSearchPart){.search = check_state_graph, .context = &exploring, .index = npc};
  tc_search_parts(&search, (TcSearchParts){.items = parts, .count = NPCS}, 1);
  check_verify(town);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const TcOperation operation = TC_OPERATION(search_town, "");
  TcResult result = tc_perform(NULL, &operation, &(TcInput){data, size});
  tc_result_free(&result);
  return 0;
}
