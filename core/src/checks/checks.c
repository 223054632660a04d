#include "checks/checks.h"

#include "checks/capacity.h"
#include "checks/entity.h"
#include "checks/events.h"
#include "checks/expectations.h"
#include "checks/gaps.h"
#include "checks/overlaps.h"
#include "checks/registry.h"
#include "checks/required_places.h"
#include "checks/sleep.h"
#include "checks/tags.h"
#include "checks/timeline.h"
#include "checks/trips.h"
#include "checks/weather_targets.h"

void tc_check_npc_locations(TcIssues *issues, const TcWorld *world, const TcActor *actor,
                            const bool *variants_in_play) {
  tc_check_registry(issues, world->contract, actor->npc);
  tc_check_required_places(issues, world, actor, variants_in_play);
  tc_check_block_bindings(issues, world, actor, variants_in_play);
}

/* Gaps are looked for with every conditional block in place, and trips with only those that must go together. */
static void check_week(TcIssues *issues, TcArena *scratch, TcWorld *world, const TcActor *actor, const TcLayer *layer) {
  if (!actor->has_blocks || !tc_can_plan_week(actor, layer)) return;
  TcArenaMark mark = tc_arena_mark(scratch);
  TcAssumptions assumptions = tc_list_assumptions(scratch, world->contract, actor, layer);
  TcWeek week = tc_plan_week(scratch, world, actor, layer, NULL);
  tc_check_empty_week(issues, &week);
  for (int i = 0; i < week.stretches.count; i++) tc_check_gap(issues, &week, i);
  if (!assumptions.count) tc_check_trips(issues, &week);
  for (int i = 0; i < assumptions.count && world->router.has_routes; i++) {
    TcWeek part = tc_plan_week(scratch, world, actor, layer, &assumptions.items[i]);
    part.whole = &week;
    tc_check_trips(issues, &part);
  }
  tc_arena_rewind(scratch, mark);
}

static void check_npc(TcIssues *issues, TcArena *scratch, TcWorld *world, const TcActor *actor) {
  const TcNpc *npc = actor->npc;
  tc_check_npc_locations(issues, world, actor, NULL);
  tc_check_sleep(issues, actor);
  tc_check_entity(issues, actor);
  tc_check_overlaps(issues, scratch, world->contract, npc);
  tc_check_block_tags(issues, npc);
  tc_check_empty_schedule(issues, actor);
  check_week(issues, scratch, world, actor, &actor->base);
  TC_EACH (const TcLayer, layer, actor->replacements) check_week(issues, scratch, world, actor, layer);
  TC_EACH (const TcLayer, layer, actor->overlays) check_week(issues, scratch, world, actor, layer);
  TC_EACH (const TcWeatherRule, rule, npc->weather_rules.list) tc_check_rule_tags(issues, rule, npc->id.symbol);
  tc_check_weather_targets(issues, world, actor);
}

void tc_check_scenario(TcIssues *issues, TcArena *scratch, const TcWorld *world, const TcScenario *scenario) {
  tc_check_event_ids(issues, scratch, &scenario->events, NULL);
  TC_EACH (const TcEvent, event, scenario->events) {
    tc_check_event_tags(issues, event, event->npc.symbol);
    tc_check_scenario_event(issues, world, event);
  }
}

void tc_check_contract(TcIssues *issues, TcArena *scratch, TcWorld *world) {
  const TcContract *contract = world->contract;
  tc_check_shared_locations(issues, contract);
  TC_EACH (const TcWeatherRule, rule, contract->weather_rules.list) tc_check_rule_tags(issues, rule, NULL);
  tc_check_activity_tags(issues, contract);
  for (int i = 0; i < contract->npcs.count; i++) check_npc(issues, scratch, world, &world->actors[i]);
  TC_EACH (const TcExpectation, expectation, contract->expectations)
    tc_check_expected_places(issues, world, expectation);
  TC_EACH (const TcScenario, scenario, contract->scenarios) tc_check_scenario(issues, scratch, world, scenario);
}

void tc_check_played_npc(TcIssues *issues, const TcPlaythrough *run, const TcTimeline *timeline) {
  tc_check_timeline(issues, run->world, run->compiled, timeline);
}

void tc_check_run(TcIssues *issues, TcArena *scratch, const TcPlaythrough *run) {
  const TcContract *contract = run->world->contract;
  tc_check_shelter_for_all(issues, run->world, run->compiled->scenario);
  TC_EACH (const TcPlaceOccupancy, place, run->occupancy.places)
    tc_check_capacity(issues, contract, run->compiled, place);
  tc_check_expectations(issues, scratch, run->world, run->compiled, &run->occupancy, &run->expectations);
}
