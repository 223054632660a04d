#include "search/diff/scope.h"

#include "base/spelling.h"
#include "contract/expectation_records.h"
#include "contract/npc_records.h"
#include "search/cases/scenario.h"
#include "search/diff/fingerprint.h"
#include "sim/expectations.h"

typedef struct {
  TcDiffing *comparison;
  TcVerification *const *verifications;
  TcArena *arena;
  TcMap touched_places; /* By a hash of the id, so that both sides search the same. */
  bool touches_every_place, touches_anything;
} Scoping;

static const TcContract *contract_of(const Scoping *scoping, int side) {
  return scoping->verifications[side]->world->contract;
}

static const TcFootprint *footprint_of(const Scoping *scoping, int side, const TcActor *actor) {
  return &tc_footprints_of(scoping->verifications[side])->by_npc[actor->npc->index];
}

static bool is_touched(const Scoping *scoping, const TcPair *pair) {
  const TcSide *sides = scoping->comparison->sides;
  uint64_t prints[TC_SIDES];
  for (int side = 0; side < TC_SIDES; side++) {
    if (!pair->actors[side]) return true;
    prints[side] = tc_mix(tc_setting_fingerprint(contract_of(scoping, side)),
                          tc_npc_fingerprint(&sides[side], pair->actors[side]));
    if (scoping->comparison->has_same_terrain) continue;
    const TcFootprint *footprint = footprint_of(scoping, side, pair->actors[side]);
    if (footprint->is_unbounded) return true;
    prints[side] += tc_footprint_fingerprint(&sides[side], footprint);
  }
  return prints[TC_OLDER] != prints[TC_NEWER];
}

static void touch_places(Scoping *scoping, int side, const TcActor *actor) {
  const TcFootprint *footprint = footprint_of(scoping, side, actor);
  scoping->touches_every_place |= footprint->is_unbounded;
  TC_EACH (const int, place, footprint->places)
    tc_map_add(&scoping->touched_places, tc_text_key(tc_place_id(contract_of(scoping, side), *place)->text), 0);
}

static bool is_place_touched(const Scoping *scoping, const TcSymbol *id) {
  return scoping->touches_every_place || tc_map_get(&scoping->touched_places, tc_text_key(id->text)) != TC_NONE;
}

/* Puts an NPC in scope on both sides. */
static void add_npc(Scoping *scoping, const TcSymbol *id) {
  for (int side = 0; side < TC_SIDES; side++) {
    const TcSymbol *own = tc_symbol_in(contract_of(scoping, side), id);
    if (own && own->npc != TC_NONE) scoping->verifications[side]->scope.npcs[own->npc] = true;
  }
  scoping->touches_anything = true;
}

static void find_npcs(Scoping *scoping) {
  TC_EACH (TcPair, pair, scoping->comparison->pairs) {
    pair->is_touched = is_touched(scoping, pair);
    if (!pair->is_touched) continue;
    add_npc(scoping, pair->npc->id.symbol);
    for (int side = 0; side < TC_SIDES; side++)
      if (pair->actors[side]) touch_places(scoping, side, pair->actors[side]);
  }
}

static uint64_t key_of(const Scoping *scoping, int side, const TcExpectation *expectation) {
  const TcSymbol *id = expectation->id.symbol;
  uint64_t print = tc_fingerprint(&scoping->comparison->sides[side], &tc_expectation_type, expectation);
  return tc_mix(tc_mix(print, id ? tc_text_key(id->text) : 0), tc_setting_fingerprint(contract_of(scoping, side)));
}

static bool picks_touched_npc(const Scoping *scoping, int side, const TcExpectation *expectation) {
  TcNames named = tc_expected_npcs(expectation), locations = tc_expected_locations(expectation);
  const TcVerification *verification = scoping->verifications[side];
  bool picks = false;
  if (named.count) {
    TC_EACH (const TcName, id, named) picks |= verification->scope.npcs[id->symbol->npc];
  } else if (tc_is_about_visitors(expectation)) {
    TC_EACH (const TcName, id, locations) picks |= is_place_touched(scoping, id->symbol);
  } else {
    for (int npc = 0; npc < verification->world->contract->npcs.count && !picks; npc++)
      picks = verification->scope.npcs[npc] && tc_is_in_group(expectation, &verification->world->actors[npc]);
  }
  return picks;
}

/* One is left out only if both sides have it, and on neither does it pick an NPC that is touched. */
static void find_expectations(Scoping *scoping) {
  TcMap untouched[TC_SIDES] = {{.arena = scoping->arena}, {.arena = scoping->arena}};
  for (int side = 0; side < TC_SIDES; side++) {
    TC_EACH (const TcExpectation, expectation, contract_of(scoping, side)->expectations) {
      bool goes_with_npcs = tc_is_asked_of_each(expectation);
      if (!expectation->record.is_invalid && (goes_with_npcs || !picks_touched_npc(scoping, side, expectation)))
        tc_map_add(&untouched[side], key_of(scoping, side, expectation), 0);
    }
  }
  for (int side = 0; side < TC_SIDES; side++) {
    TcVerification *verification = scoping->verifications[side];
    for (int i = 0; i < contract_of(scoping, side)->expectations.count; i++) {
      const TcExpectation *expectation = &contract_of(scoping, side)->expectations.items[i];
      uint64_t key = key_of(scoping, side, expectation);
      if (expectation->record.is_invalid ||
          (tc_map_get(&untouched[0], key) != TC_NONE && tc_map_get(&untouched[1], key) != TC_NONE))
        continue;
      verification->scope.expectations[i] = scoping->touches_anything = true;
      TcActors actors =
          tc_is_asked_of_each(expectation) ? tc_actors_for(verification, scoping->arena, expectation) : (TcActors){0};
      for (int j = 0; j < actors.count; j++) add_npc(scoping, tc_actor_id(actors.items[j]));
    }
  }
}

static uint64_t key_of_scenarios(const Scoping *scoping, const TcContract *contract) {
  uint64_t key = 0;
  TC_EACH (const TcScenario, scenario, contract->scenarios) {
    if (!scenario->record.is_invalid) key += tc_text_key(tc_scenario_text(scoping->arena, contract, scenario));
  }
  return key;
}

/* A variant that wins only where a scenario pins it depends on that scenario. */
static void find_pinned_npcs(Scoping *scoping) {
  if (key_of_scenarios(scoping, contract_of(scoping, TC_OLDER)) ==
      key_of_scenarios(scoping, contract_of(scoping, TC_NEWER)))
    return;
  scoping->touches_anything = true;
  for (int side = 0; side < TC_SIDES; side++) {
    TC_EACH (const TcScenario, scenario, contract_of(scoping, side)->scenarios) {
      TC_EACH (const TcNamedList, pin, scenario->variants) add_npc(scoping, pin->key.symbol);
    }
  }
}

static uint64_t key_of_shared_rules(const TcSide *side) {
  uint64_t key = 0;
  TC_EACH (const TcWeatherRule, rule, side->world->contract->weather_rules.list)
    key = tc_mix(key, tc_fingerprint(side, &tc_weather_rule_type, rule));
  return key;
}

void tc_find_scope(TcDiffing *comparison, TcVerification *const *verifications) {
  TcArena *arena = comparison->search->part_arena;
  const TcSide *older = &comparison->sides[TC_OLDER], *newer = &comparison->sides[TC_NEWER];
  Scoping scoping = {
      .comparison = comparison, .verifications = verifications, .arena = arena, .touched_places = {.arena = arena}};
  comparison->has_same_terrain = tc_terrain_fingerprint(older) == tc_terrain_fingerprint(newer);
  scoping.touches_anything = !comparison->has_same_terrain || key_of_shared_rules(older) != key_of_shared_rules(newer);
  find_npcs(&scoping);
  find_expectations(&scoping);
  find_pinned_npcs(&scoping);
  for (int side = 0; side < TC_SIDES && scoping.touches_anything; side++) {
    const TcContract *contract = contract_of(&scoping, side);
    TcScope *scope = &verifications[side]->scope;
    for (int i = 0; i < contract->places.count; i++)
      scope->places[i] = is_place_touched(&scoping, contract->places.items[i].id);
    for (int i = 0; i < contract->weather_rules.list.count; i++) scope->shared_rules[i] = true;
    scope->has_scenarios = true;
  }
  tc_arena_free(arena);
}
