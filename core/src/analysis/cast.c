#include "analysis/cast.h"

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

static bool is_counted(const TcPlaythrough *run, const TcLocation *location) {
  return tc_counts_place(&run->occupancy, location->id.symbol->place);
}

static bool has_counted_shared_target(const TcPlaythrough *run) {
  for (int type = 0; type < TC_BINDING_TYPE_COUNT; type++)
    TC_EACH (const TcLocation *const, location, run->world->shared_targets[type].locations)
      if (is_counted(run, *location)) return true;
  return false;
}

/* A block with no place can leave the NPC standing anywhere on its way. */
static bool can_plan_matter(const TcPlaythrough *run, const TcActor *actor) {
  TC_EACH_BLOCK (block, actor->npc) {
    TC_EACH_STOP(stop, block) {
      if (stop->place == TC_NONE ? tc_gives_place(block) : tc_counts_place(&run->occupancy, stop->place)) return true;
    }
  }
  return false;
}

static bool has_counted_own_target(const TcPlaythrough *run, const TcActor *actor) {
  TC_EACH (const TcWeatherTarget, target, actor->weather_targets) {
    if (is_counted(run, target->location)) return true;
  }
  return false;
}

static bool can_apply(const TcPlaythrough *run, const TcWeatherRule *rule) {
  TC_EACH (const TcWeatherChange, change, run->compiled->weather) {
    if (change->state && tc_weather_meets(rule, change->state)) return true;
  }
  return false;
}

static bool can_weather_matter(const TcPlaythrough *run, const TcActor *actor, bool is_shared_target_counted) {
  bool is_choice_counted = is_shared_target_counted || has_counted_own_target(run, actor);
  for (int i = 0; i < actor->weather_rules.count; i++) {
    const TcWeatherRule *rule = actor->weather_rules.items[i];
    if (rule->response == TC_NO_RESPONSE) continue;
    bool would_matter;
    if (!tc_rule_has_target(run->world, actor, rule))
      would_matter = !tc_is_built_in(rule) || rule->response != TC_GO_OUTSIDE; /* That one is passed over. */
    else if (rule->target.symbol)
      would_matter = is_counted(run, tc_find_usable_location(run->world->contract, actor->npc, rule->target.symbol));
    else
      would_matter = is_choice_counted;
    if (would_matter && can_apply(run, rule)) return true;
  }
  return false;
}

static bool has_events(const TcPlaythrough *run, const TcActor *actor) {
  return tc_own_events(run->compiled, actor).count || tc_events_for_all(run->compiled, actor).count;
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
  bool are_roads_risky = has_risky_roads(run->world), is_shared_target_counted = has_counted_shared_target(run);
  for (int npc = 0; npc < contract->npcs.count; npc++) {
    const TcActor *actor = &run->world->actors[npc];
    if (are_roads_risky || has_events(run, actor) || can_plan_matter(run, actor) ||
        can_weather_matter(run, actor, is_shared_target_counted))
      play_also(run, npc);
  }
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
