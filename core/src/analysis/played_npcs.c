#include "analysis/played_npcs.h"

#include "analysis/chosen_npc.h"
#include "rules/binding.h"
#include "rules/weather.h"

/* Whether a walk could end short of its target, or pass a place that is reported. */
static bool has_risky_roads(const TcWorld *world) {
  const TcRoads *roads = &world->router.roads;
  if (!world->router.has_routes) return false;
  if (roads->has_one_way || world->contract->closable_routes.count || world->has_unavailable_junction) return true;
  for (int place = 1; place < roads->place_count && !world->contract->has_direct_routes; place++)
    if (roads->links[place].component != roads->links[0].component) return true;
  return false;
}

typedef struct {
  const TcPlaythrough *run;
  int *claims;       /* By place, how many NPCs list it or plan to be there. */
  int *last_claimer; /* By place, that NPC's index plus 1. */
  bool can_shared_target_matter;
} PlaceUse;

static void claim(PlaceUse *use, const TcNpc *npc, int place) {
  if (place == TC_NONE || use->last_claimer[place] == npc->index + 1) return;
  use->last_claimer[place] = npc->index + 1;
  use->claims[place]++;
}

static void count_claims(PlaceUse *use, const TcNpc *npc) {
  TC_EACH (const TcLocation, location, npc->registry.locations) {
    if (location->id.symbol) claim(use, npc, location->id.symbol->place);
  }
  TC_EACH_BLOCK (block, npc) {
    TC_EACH_STOP(stop, block) claim(use, npc, stop->place);
  }
}

/* Only one NPC can be sent there, and no other can stop there on its way. */
static bool is_private(const PlaceUse *use, int place) {
  const TcWorld *world = use->run->world;
  return world->contract->places.items[place].listed_by && use->claims[place] == 1 &&
         (!world->router.has_routes || world->router.roads.links[place].junction != place);
}

/* Whether to stand there can be a part in a crowd, in another's seat, or in an expectation. */
static bool can_place_matter(const PlaceUse *use, int place) {
  const TcOccupancy *occupancy = &use->run->occupancy;
  if (!tc_counts_place(occupancy, place)) return false;
  return tc_is_expected_place(occupancy, place) || !is_private(use, place) ||
         occupancy->contract->places.items[place].location->capacity < 1;
}

static bool can_location_matter(const PlaceUse *use, const TcLocation *location) {
  return can_place_matter(use, location->id.symbol->place);
}

static bool can_shared_target_matter(const PlaceUse *use) {
  for (int type = 0; type < TC_BINDING_TYPE_COUNT; type++)
    TC_EACH (const TcLocation *const, location, use->run->world->shared_targets[type].locations)
      if (can_location_matter(use, *location)) return true;
  return false;
}

static bool can_any_target_matter(const PlaceUse *use, const TcActor *actor) {
  TC_EACH (const TcWeatherTarget, target, actor->weather_targets) {
    if (can_location_matter(use, target->location)) return true;
  }
  return use->can_shared_target_matter;
}

/* A block with no place can leave the NPC standing anywhere on its way. */
static bool can_plan_matter(const PlaceUse *use, const TcActor *actor) {
  TC_EACH_BLOCK (block, actor->npc) {
    TC_EACH_STOP(stop, block) {
      if (stop->place == TC_NONE ? tc_gives_place(block) : can_place_matter(use, stop->place)) return true;
    }
  }
  return false;
}

static bool can_apply(const TcCompiledScenario *compiled, const TcWeatherRule *rule) {
  TC_EACH (const TcWeatherChange, change, compiled->weather) {
    if (change->state && tc_weather_meets(rule, change->state)) return true;
  }
  return false;
}

static bool can_response_matter(const PlaceUse *use, const TcActor *actor, const TcWeatherRule *rule) {
  const TcWorld *world = use->run->world;
  if (rule->response == TC_NO_RESPONSE) return false;
  /* To have nowhere to go is an issue, except under the built-in rule for fair weather. */
  if (!tc_rule_has_target(world, actor, rule)) return !tc_is_built_in(rule) || rule->response != TC_GO_OUTSIDE;
  if (!rule->target.symbol) return can_any_target_matter(use, actor);
  return can_location_matter(use, tc_find_usable_location(world->contract, actor->npc, rule->target.symbol));
}

static bool can_npc_matter(const PlaceUse *use, const TcActor *actor) {
  const TcCompiledScenario *compiled = use->run->compiled;
  if (tc_own_events(compiled, actor).count || tc_events_for_all(compiled, actor).count) return true;
  for (int i = 0; i < actor->weather_rules.count; i++) {
    const TcWeatherRule *rule = actor->weather_rules.items[i];
    if (can_response_matter(use, actor, rule) && can_apply(compiled, rule)) return true;
  }
  return can_plan_matter(use, actor);
}

static void play_also(TcPlaythrough *run, int npc) {
  if (run->roles[npc] == TC_NPC_UNPLAYED) run->roles[npc] = TC_NPC_HIDDEN;
}

/* One of staffing that names nobody is about those who visit its place, which is counted. */
static void play_expected_npcs(TcPlaythrough *run, const TcExpectation *expectation) {
  TcNames named = tc_expected_npcs(expectation);
  TC_EACH (const TcName, id, named) play_also(run, id->symbol->npc);
  for (int npc = 0; !named.count && !expectation->is_staffing && npc < run->world->contract->npcs.count; npc++)
    if (tc_is_in_group(expectation, &run->world->actors[npc])) play_also(run, npc);
}

static void play_those_who_can_matter(TcPlaythrough *run) {
  const TcContract *contract = run->world->contract;
  TcArenaMark mark = tc_arena_mark(run->scratch);
  PlaceUse use = {.run = run};
  use.claims = TC_NEW(run->scratch, int, contract->places.count);
  use.last_claimer = TC_NEW(run->scratch, int, contract->places.count);
  TC_EACH (const TcNpc, npc, contract->npcs) count_claims(&use, npc);
  use.can_shared_target_matter = can_shared_target_matter(&use);
  bool are_roads_risky = has_risky_roads(run->world);
  for (int npc = 0; npc < contract->npcs.count; npc++)
    if (are_roads_risky || can_npc_matter(&use, &run->world->actors[npc])) play_also(run, npc);
  tc_arena_rewind(run->scratch, mark);
  TC_EACH (const TcExpectation, expectation, contract->expectations) {
    if (!expectation->record.is_invalid) play_expected_npcs(run, expectation);
  }
}

void tc_show_only(TcPlaythrough *run, TcIssues *issues, const char *const *npc_ids, size_t count) {
  const TcContract *contract = run->world->contract;
  for (int npc = 0; npc < contract->npcs.count; npc++) run->roles[npc] = TC_NPC_UNPLAYED;
  for (size_t i = 0; i < count; i++) {
    const TcNpc *npc = tc_npc_called(run->arena, issues, contract, npc_ids[i] ? npc_ids[i] : "");
    if (npc) run->roles[npc->index] = TC_NPC_SHOWN;
  }
  /* An id names the first NPC that has it, and any others are shown too. */
  TC_EACH (const TcNpc, npc, contract->npcs) {
    if (npc->id.symbol) run->roles[npc->index] = run->roles[npc->id.symbol->npc];
  }
  play_those_who_can_matter(run);
}
