/* Weather rules: which of an NPC's rules matches the weather at a minute, and where that sends it.
 *
 * An NPC has its own rules, or else the contract's, or else the built-in ones, and a list may inherit the one it
 * replaces. The matching rule with the highest priority wins. */
#ifndef TC_RULES_WEATHER_H
#define TC_RULES_WEATHER_H

#include "rules/plan.h"

/* Fills in the world's and each actor's weather rules. */
void tc_build_weather_rules(TcArena *arena, TcArena *scratch, TcWorld *world);

static inline bool tc_is_built_in(const TcWeatherRule *rule) { return !rule->record.at; }
/* Equal for two rules that make an NPC do the same. Built-in ones differ only by their response. */
static inline uint64_t tc_rule_effect(const TcWeatherRule *rule) {
  return rule && tc_is_built_in(rule) ? (uint64_t)rule->response + 1 : tc_address_key(rule);
}
/* Whether a built-in type is good for going out, where a state does not say. */
static inline bool tc_is_fair(int type) { return type == TC_WEATHER_SUNNY || type == TC_WEATHER_CLEAR; }
/* Whether the weather itself meets the rule's conditions, whatever the time and the activity. */
bool tc_weather_meets(const TcWeatherRule *rule, const TcWeatherState *weather);

/* The best of the actor's rules that matches at a minute, `excluded` aside; or NULL. `block` is the active one. Lowers
 * `*until` to the next minute at which a rule's time of day could change the answer. */
const TcWeatherRule *tc_match_rule(const TcActor *actor, const TcWeatherState *weather, const TcBlock *block,
                                   int minute, const TcWeatherRule *excluded, int *until);

/* Where a rule sends an NPC. */
typedef struct TcReaction {
  const TcLocation *target; /* NULL if the NPC has none that it can use. */
  bool is_in_place;         /* The target is the planned place, which suits the response. */
} TcReaction;

/* For a rule whose response is not None. `from` is where the NPC is or, on the road, the end of its leg. */
TcReaction tc_react_to_weather(TcWorld *world, const TcActor *actor, const TcWeatherRule *rule,
                               const TcStretch *stretch, TcClosedRoutes closed, int from);
/* Whether the rule has somewhere to send the NPC when the planned place does not suit. */
bool tc_rule_has_target(const TcWorld *world, const TcActor *actor, const TcWeatherRule *rule);

TcTags tc_response_tags(TcResponse response);
TcTags tc_rule_tags(const TcWeatherRule *rule);

#endif
