/* The public calls that open a town, ask about it, and start its runs. */
#include "analysis/validate.h"
#include "evaluate/path.h"
#include "live/engine.h"
#include "parts/input.h"
#include "json/locate.h"

typedef struct {
  TcInput input;
  int id; /* Of what was opened. */
} Opening;

static void open_town(TcCall *call, void *argument) {
  const TcLiveCall *live = argument;
  Opening *opening = live->arguments;
  TcArena *arena = tc_arena_child(&call->arena);
  TcOpenTown *town = TC_NEW(arena, TcOpenTown, 1);
  /* The text is kept, to place the issues of later runs. */
  TcInput input = tc_copy_input(arena, opening->input);
  town->issues.arena = arena;
  town->world = tc_load_validated(arena, call->scratch, &town->issues, input);
  tc_locate_issues(&town->issues);
  tc_inherit_issues(&call->issues, &town->issues);
  if (!town->world) return;
  tc_reserve_slot(live->engine);
  tc_finish_result(call);
  town->arena = tc_arena_take(arena);
  opening->id = tc_add_slot(live->engine, town, NULL);
}

TcResult tc_town_open(TcEngine *engine, TcInput contract, TcTown *town) {
  static const TcOperation operation = TC_OPERATION(open_town, "");
  Opening opening = {.input = contract};
  TcResult result = tc_perform_live(engine, &(TcSlot){0}, &operation, &opening);
  *town = (TcTown){opening.id ? engine : NULL, opening.id};
  return result;
}

int32_t tc_town_npc_count(TcTown town) {
  const TcSlot *slot = tc_town_slot(town);
  return slot ? slot->town->world->contract->npcs.count : 0;
}

const char *tc_town_npc_id(TcTown town, int32_t index) {
  const TcSlot *slot = tc_town_slot(town);
  if (!slot || index < 0 || index >= slot->town->world->contract->npcs.count) return NULL;
  return tc_text_of(tc_actor_id(&slot->town->world->actors[index]));
}

static int place_named(const TcContract *contract, const char *id) {
  return id ? tc_defined_place(contract, tc_find_symbol(&contract->symbols, id, (int)strlen(id))) : TC_NONE;
}

static void find_path(TcCall *call, void *argument) {
  const TcLiveCall *live = argument;
  const char *const *ids = live->arguments;
  TcWorld *world = live->slot->town->world;
  int from = place_named(world->contract, ids[0]), to = place_named(world->contract, ids[1]);
  if (from == TC_NONE || to == TC_NONE) return;
  tc_begin_result(call);
  TcTraveller anyone = tc_on_open_roads(&world->router, NULL);
  tc_put_path(&call->out, &anyone, from, to, 0);
}

TcResult tc_town_path(TcTown town, const char *from_id, const char *to_id) {
  static const TcOperation operation = TC_OPERATION(find_path, ",\"path\":null,\"minutes\":null");
  const char *ids[] = {from_id, to_id};
  return tc_perform_live(town.engine, tc_town_slot(town), &operation, ids);
}

static void start_run(TcCall *call, void *argument) {
  const TcLiveCall *live = argument;
  Opening *opening = live->arguments;
  TcOpenTown *town = live->slot->town;
  TcArena *arena = tc_arena_child(&call->arena);
  const TcScenario *scenario = tc_load_scenario(arena, call, town->world, opening->input);
  if (!scenario && !tc_has_errors(&call->issues))
    tc_report(&call->issues, TC_INVALID_VALUE, town->world->contract->scenarios.at, NULL,
              "That scenario has errors, which were reported when the contract was opened.");
  if (!scenario || tc_has_errors(&call->issues)) return;
  TcLiveRun *run = tc_new_run(arena, call->scratch, town->world, scenario);
  for (int npc = 0; npc < town->world->contract->npcs.count; npc++) tc_start_npc(run, npc, NULL);
  tc_seat_all(run);
  tc_reserve_slot(live->engine);
  tc_finish_result(call);
  run->arena = tc_arena_take(arena);
  opening->id = tc_add_slot(live->engine, town, run);
}

TcResult tc_town_start(TcTown town, TcInput scenario, TcRun *run) {
  static const TcOperation operation = TC_OPERATION(start_run, "");
  Opening opening = {.input = scenario};
  TcResult result = tc_perform_live(town.engine, tc_town_slot(town), &operation, &opening);
  *run = (TcRun){opening.id ? town.engine : NULL, opening.id};
  return result;
}
