#include "checks/weather_targets.h"

#include "checks/binding.h"
#include "contract/references.h"
#include "rules/binding.h"
#include "rules/weather.h"

static const struct {
  TcCode code;
  const char *wanted;
} missing[] = {
    [TC_SEEK_SHELTER] = {TC_SHELTER_TARGET_MISSING, "Shelter or Home"},
    [TC_STAY_INDOORS] = {TC_INDOOR_TARGET_MISSING, "Home or Shelter"},
    [TC_GO_OUTSIDE] = {TC_OUTDOOR_TARGET_MISSING, "Outdoor location"},
};

static TcIssue *report_no_usable_type(TcIssues *issues, const TcActor *actor, const TcWeatherRule *rule) {
  const TcSymbol *npc = tc_actor_id(actor);
  TcCode code = missing[rule->response].code;
  bool is_built_in = tc_is_built_in(rule);
  TcIssue *issue = tc_report_once(
      issues, tc_issue_key(code, npc, rule->record.at), code, is_built_in ? tc_npc_at(actor->npc) : rule->record.at,
      npc, "The %sweather rule %s has nowhere to send %s, who has no usable %s.", is_built_in ? "built-in " : "",
      TC_QUOTE_ID(rule->id.symbol), TC_ID(npc), missing[rule->response].wanted);
  if (issue && !is_built_in) tc_relate(issues, issue, tc_npc_at(actor->npc), "The NPC is here.");
  return issue;
}

static const char *why_unusable(bool exists, const TcLocation *location) {
  if (!exists) return "is not a location";
  if (!location) return "is not in that NPC's registry";
  return location->available ? "is exclusive to someone else" : "is not available";
}

static TcIssue *report_unusable_target(TcIssues *issues, const TcContract *contract, const TcActor *actor,
                                       const TcWeatherRule *rule) {
  const TcSymbol *npc = tc_actor_id(actor), *target = rule->target.symbol;
  TcCode code = missing[rule->response].code;
  const TcLocation *location = tc_find_location(contract, actor->npc, target);
  if (!location && tc_is_own_place_name(target))
    return tc_report_unknown_own_place(
        issues, contract, actor->npc,
        (TcLocationRef){.noun = "The weather rule", .id = rule->id.symbol, .at = rule->target.at}, target);
  int place = tc_defined_place(contract, target);
  bool exists = location || (place != TC_NONE && contract->places.items[place].location);
  /* A place that does not exist is one fault, however many NPCs share the rule. */
  TcIssueKey key = tc_issue_key(code, exists ? npc : NULL, rule->record.at);
  TcIssue *issue =
      tc_report_once(issues, key, code, rule->target.at, npc, "The weather rule %s sends %s to %s, which %s.",
                     TC_QUOTE_ID(rule->id.symbol), TC_ID(npc), TC_QUOTE_ID(target), why_unusable(exists, location));
  if (issue && !exists) tc_suggest_place(issues, issue, contract, target, false);
  if (issue && location) tc_relate(issues, issue, location->id.at, "It is defined here.");
  return issue;
}

static bool has_faulty_location(const TcWorld *world, const TcActor *actor) {
  return tc_has_unreadable_location(world, actor) || actor->has_invalid_location;
}

TcIssue *tc_report_missing_target(TcIssues *issues, const TcWorld *world, const TcActor *actor,
                                  const TcWeatherRule *rule) {
  TC_ASSERT(rule->response != TC_NO_RESPONSE);
  if (has_faulty_location(world, actor)) return NULL;
  return rule->target.symbol ? report_unusable_target(issues, world->contract, actor, rule)
                             : report_no_usable_type(issues, actor, rule);
}

void tc_check_weather_targets(TcIssues *issues, const TcWorld *world, const TcActor *actor) {
  /* With no day to plan an NPC is nowhere, so it is checked only if it has rules of its own. */
  if (!actor->has_blocks && !actor->npc->weather_rules.list.at) return;
  bool lacks_shelter = false;
  for (int i = 0; i < actor->weather_rules.count; i++) {
    const TcWeatherRule *rule = actor->weather_rules.items[i];
    if (rule->response == TC_NO_RESPONSE || tc_rule_has_target(world, actor, rule)) continue;
    if (!tc_is_built_in(rule))
      tc_report_missing_target(issues, world, actor, rule);
    else if (rule->response != TC_GO_OUTSIDE)
      lacks_shelter = true;
  }
  /* Nobody wrote the built-in rules, so they get one warning between them, and none beside `home-missing`. */
  if (!lacks_shelter || world->contract->infers || tc_lacks_home(actor) || has_faulty_location(world, actor)) return;
  const TcWeatherRules *own = &actor->npc->weather_rules;
  tc_report(issues, TC_NO_SHELTER, tc_npc_at(actor->npc), tc_actor_id(actor),
            "%s has no usable Shelter or Home to go to in bad weather. Add one, or %s.",
            TC_QUOTE_ID(tc_actor_id(actor)),
            own->list.at ? "turn off its \"inheritWeatherRules\"" : "give it \"weatherRules\": []");
}
