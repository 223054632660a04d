#include "analysis/validate.h"

#include "contract/read.h"
#include "rules/binding.h"
#include "rules/interruption.h"
#include "rules/tags.h"
#include "rules/weather.h"

TcWorld *tc_load_world(TcArena *arena, TcArena *scratch, TcIssues *issues, TcInput input, const char *document_name) {
  const TcContract *contract = tc_read_contract(arena, issues, input, document_name);
  return contract ? tc_build_world(arena, scratch, contract) : NULL;
}

static void check_entity(TcIssues *issues, const TcActor *actor) {
  const TcEntity *entity = &actor->npc->entity;
  const TcSymbol *npc = tc_actor_id(actor);
  if (!actor->has_blocks || actor->capabilities.initial_behavior) return;
  TcIssue *issue =
      actor->capabilities.behaviors
          ? tc_report(issues, TC_ENTITY_STARTS_INERT, entity->record.at, npc,
                      "%s has a schedule, but starts with no behavior because %s, so the game must start it.",
                      TC_QUOTE_ID(npc), tc_inert_cause(entity))
          : tc_report(issues, TC_ENTITY_CANNOT_FOLLOW_SCHEDULE, entity->record.at, npc,
                      "%s has a schedule, but an entity of the type %s has no behaviors to follow it with.",
                      TC_QUOTE_ID(npc), tc_entity_types.names[entity->type]);
  tc_relate(issues, issue, tc_key_of(actor->npc->schedule.record.at), "The schedule is here.");
}

static void check_schedule(TcIssues *issues, TcArena *scratch, TcWorld *world, const TcActor *actor) {
  const TcNpc *npc = actor->npc;
  const TcSchedule *schedule = &npc->schedule;
  bool is_valid = !schedule->record.is_invalid;
  tc_check_overlaps(issues, scratch, world->contract, npc, &schedule->blocks, NULL);
  TC_EACH (const TcVariant, variant, schedule->variants) {
    tc_check_overlaps(issues, scratch, world->contract, npc, &variant->blocks, variant);
    is_valid &= !variant->record.is_invalid;
  }
  TC_EACH_BLOCK (block, npc) {
    if (block->activity_tag.at || block->behavior_tag.at)
      tc_check_tags(issues, TC_TAG_MALFORMED, npc->id.symbol, block->activity_tag, block->behavior_tag);
  }
  if (!actor->has_blocks) {
    if (schedule->record.at && is_valid)
      tc_report(issues, TC_SCHEDULE_EMPTY, schedule->blocks.at, npc->id.symbol,
                "The schedule has no blocks. Add one, or remove the schedule if %s has no day to plan.",
                TC_ID(npc->id.symbol));
    return;
  }
  tc_check_week(issues, scratch, world, actor, &actor->base);
  TC_EACH (const TcLayer, layer, actor->replacements) tc_check_week(issues, scratch, world, actor, layer);
  TC_EACH (const TcLayer, layer, actor->overlays) tc_check_week(issues, scratch, world, actor, layer);
}

static void check_rule_tags(TcIssues *issues, const TcWeatherRules *rules, const TcSymbol *npc) {
  TC_EACH (const TcWeatherRule, rule, rules->list)
    tc_check_tags(issues, TC_COMMAND_INVALID, npc, rule->activity_tag, rule->behavior_tag);
}

static void check_weather_targets(TcIssues *issues, const TcWorld *world, const TcActor *actor) {
  bool built_in_needs_shelter = false;
  for (int i = 0; i < actor->weather_rules.count; i++) {
    const TcWeatherRule *rule = actor->weather_rules.items[i];
    /* With no day to plan an NPC is nowhere, so only rules written for it alone are held against it. */
    if (rule->response == TC_NO_RESPONSE || (!actor->has_blocks && !actor->npc->weather_rules.list.at) ||
        tc_rule_has_target(world, actor, rule))
      continue;
    if (!tc_is_built_in(rule)) tc_report_missing_target(issues, world, actor, rule);
    built_in_needs_shelter |= tc_is_built_in(rule) && rule->response != TC_GO_OUTSIDE;
  }
  if (built_in_needs_shelter && !tc_lacks_home(actor) && !tc_has_unread_location(world, actor) &&
      !actor->has_invalid_location)
    tc_report(issues, TC_NO_SHELTER, tc_npc_at(actor->npc), tc_actor_id(actor),
              "%s has no usable Shelter or Home to go to in bad weather. Add one, or give it \"weatherRules\": [].",
              TC_QUOTE_ID(tc_actor_id(actor)));
}

/* An event for everyone is checked against each NPC that it does interrupt, in a run. Here it only has to make sense.
 */
static void check_event_for_all(TcIssues *issues, const TcWorld *world, const TcEvent *event) {
  const TcContract *contract = world->contract;
  if (event->target.symbol && tc_defined_place(contract, event->target.symbol) == TC_NONE && contract->npcs.count &&
      !contract->has_unread_place)
    tc_check_event_target(issues, world, &world->actors[0], event);
}

void tc_validate_scenario(TcIssues *issues, TcArena *scratch, const TcWorld *world, const TcScenario *scenario) {
  tc_check_event_ids(issues, scratch, &scenario->events, NULL);
  TC_EACH (const TcEvent, event, scenario->events) {
    tc_check_tags(issues, TC_COMMAND_INVALID, event->npc.symbol, event->activity_tag, event->behavior_tag);
    if (event->record.is_invalid || !tc_is_active(event)) continue;
    if (!event->npc.symbol) {
      check_event_for_all(issues, world, event);
      continue;
    }
    const TcActor *actor = &world->actors[event->npc.symbol->npc];
    tc_check_event_support(issues, actor, event);
    if (!tc_lacked_capability(&actor->capabilities, event)) tc_check_event_target(issues, world, actor, event);
  }
}

void tc_validate_world(TcIssues *issues, TcArena *scratch, TcWorld *world) {
  const TcContract *contract = world->contract;
  tc_check_shared_locations(issues, contract);
  check_rule_tags(issues, &contract->weather_rules, NULL);
  TC_EACH (const TcActivityDeclaration, activity, contract->activity_declarations)
    tc_check_tags(issues, TC_TAG_MALFORMED, NULL, activity->activity_tag, activity->behavior_tag);
  for (const TcActor *actor = world->actors; actor < world->actors + contract->npcs.count; actor++) {
    tc_check_binding(issues, world, actor, NULL);
    check_entity(issues, actor);
    check_schedule(issues, scratch, world, actor);
    check_rule_tags(issues, &actor->npc->weather_rules, tc_actor_id(actor));
    check_weather_targets(issues, world, actor);
  }
  TC_EACH (const TcScenario, scenario, contract->scenarios) tc_validate_scenario(issues, scratch, world, scenario);
}

TcWorld *tc_load_validated(TcArena *arena, TcArena *scratch, TcIssues *issues, TcInput input) {
  TcWorld *world = tc_load_world(arena, scratch, issues, input, "contract");
  if (!world) return NULL;
  tc_validate_world(issues, scratch, world);
  tc_apply_ignores(issues, scratch, world->contract, TC_IGNORES_AFTER_VALIDATE);
  return world;
}
