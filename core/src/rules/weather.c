#include "rules/weather.h"

#include "base/hints.h"
#include "contract/npc_records.h"
#include "rules/binding.h"
#include "rules/weather_target.h"

enum { STORM, COLD, RAIN, FREEZING, UNSAFE, PREFER_INDOORS, FAIR, BUILT_IN_COUNT };

static const struct {
  const char *id;
  unsigned types;
  TcResponse response;
  int priority;
} built_in[] = {
    [STORM] = {.id = "storm", .types = 1U << TC_WEATHER_STORM, .response = TC_SEEK_SHELTER, .priority = 70},
    [COLD] = {.id = "cold",
              .types = 1U << TC_WEATHER_EXTREME_COLD | 1U << TC_WEATHER_SNOW,
              .response = TC_STAY_INDOORS,
              .priority = 60},
    [RAIN] = {.id = "rain", .types = 1U << TC_WEATHER_RAIN, .response = TC_SEEK_SHELTER, .priority = 50},
    [FREEZING] = {.id = "freezing", .types = 0, .response = TC_STAY_INDOORS, .priority = 45},
    [UNSAFE] = {.id = "unsafe", .types = 0, .response = TC_SEEK_SHELTER, .priority = 40},
    [PREFER_INDOORS] = {.id = "prefer-indoors", .types = 0, .response = TC_STAY_INDOORS, .priority = 20},
    [FAIR] = {.id = "fair",
              .types = 1U << TC_WEATHER_SUNNY | 1U << TC_WEATHER_CLEAR,
              .response = TC_GO_OUTSIDE,
              .priority = 10},
};

static const TcTags response_tags[] = {
    [TC_SEEK_SHELTER] = {.activity = "Schedule.Activity.WeatherShelter", .behavior = "Behavior.Schedule.SeekShelter"},
    [TC_STAY_INDOORS] = {.activity = "Schedule.Activity.StayIndoors", .behavior = "Behavior.Schedule.StayIndoors"},
    [TC_GO_OUTSIDE] = {.activity = "Schedule.Activity.GoOutside", .behavior = "Behavior.Schedule.GoOutside"},
};

static TcRuleList built_in_rules(TcArena *arena, const TcContract *contract) {
  static TcActivityChoice free_time[] = {{.index = TC_LEISURE}, {.index = TC_IDLE}};
  /* A condition counts as present if it has an offset. These are written nowhere, so any offset will do. */
  TcSourceOffset present = contract->record.at;
  TcSymbols ids = {.arena = arena, .parent = &contract->symbols};
  TcWeatherRule *rules = TC_NEW(arena, TcWeatherRule, BUILT_IN_COUNT);
  TcRuleList list = {TC_NEW(arena, const TcWeatherRule *, BUILT_IN_COUNT), BUILT_IN_COUNT};
  for (int i = 0; i < BUILT_IN_COUNT; i++) {
    tc_set_defaults(&tc_weather_rule_type, &rules[i]);
    rules[i].id.symbol = tc_intern(&ids, built_in[i].id, (int)strlen(built_in[i].id));
    rules[i].weather_types = (TcSet){built_in[i].types, built_in[i].types ? present : 0};
    rules[i].response = (int)built_in[i].response;
    rules[i].priority = built_in[i].priority;
    list.items[i] = &rules[i];
  }
  rules[FREEZING].max_temperature = -15;
  rules[UNSAFE].unsafe_outdoors = true;
  rules[PREFER_INDOORS].prefer_indoors = true;
  rules[PREFER_INDOORS].during_activities = rules[FAIR].during_activities =
      (TcActivityChoices){.items = free_time, .count = TC_COUNT(free_time), .at = present};
  rules[FAIR].window = tc_window_of(&contract->calendar, 6 * 60, 20 * 60);
  return list;
}

static int compare_priorities(const void *a, const void *b) {
  return tc_compare((*(const TcWeatherRule *const *)b)->priority, (*(const TcWeatherRule *const *)a)->priority);
}

static TcRuleList rules_in_force(TcArena *arena, TcArena *scratch, const TcWeatherRules *own, TcRuleList inherited) {
  if (!own->list.at) return inherited;
  if (!own->inherits) inherited.count = 0;
  TcRuleList list = {.items = TC_NEW(arena, const TcWeatherRule *, own->list.count + inherited.count)};
  TcArenaMark mark = tc_arena_mark(scratch);
  TcMap own_ids = {.arena = scratch};
  TC_EACH (const TcWeatherRule, rule, own->list) {
    if (inherited.count) tc_map_add(&own_ids, tc_address_key(rule->id.symbol), 0);
    if (!rule->record.is_invalid) list.items[list.count++] = rule;
  }
  for (int i = 0; i < inherited.count; i++)
    if (tc_map_get(&own_ids, tc_address_key(inherited.items[i]->id.symbol)) < 0)
      list.items[list.count++] = inherited.items[i];
  TC_SORT(scratch, list, compare_priorities);
  tc_arena_rewind(scratch, mark);
  return list;
}

void tc_build_weather_rules(TcArena *arena, TcArena *scratch, TcWorld *world) {
  const TcContract *contract = world->contract;
  world->weather_rules = rules_in_force(arena, scratch, &contract->weather_rules, built_in_rules(arena, contract));
  /* The weather acts through Weather events, and only an entity with behaviors can take those. */
  for (TcActor *actor = world->actors; actor < world->actors + contract->npcs.count; actor++)
    if (actor->capabilities.behaviors)
      actor->weather_rules = rules_in_force(arena, scratch, &actor->npc->weather_rules, world->weather_rules);
}

static bool is_clear_for_outdoor(const TcWeatherState *weather) {
  if (weather->clear_for_outdoor != TC_UNSET) return weather->clear_for_outdoor;
  return tc_is_fair(tc_like_of(weather));
}

static TC_ALWAYS_INLINE bool meets_more_than_type(const TcWeatherRule *rule, const TcWeatherState *weather) {
  /* A state with no temperature has NaN, which is within no bound. */
  return (isnan(rule->min_temperature) || weather->temperature >= rule->min_temperature) &&
         (isnan(rule->max_temperature) || weather->temperature <= rule->max_temperature) &&
         (isnan(rule->min_precipitation) || weather->precipitation >= rule->min_precipitation) &&
         (rule->unsafe_outdoors == TC_UNSET || rule->unsafe_outdoors == weather->unsafe_outdoors) &&
         (rule->prefer_indoors == TC_UNSET || rule->prefer_indoors == weather->prefer_indoors) &&
         (rule->response != TC_GO_OUTSIDE || (is_clear_for_outdoor(weather) && !weather->unsafe_outdoors));
}

bool tc_weather_meets(const TcWeatherRule *rule, const TcWeatherState *weather) {
  return tc_allows_weather(rule->weather_types, weather->type, tc_like_of(weather)) &&
         meets_more_than_type(rule, weather);
}

static bool is_during(const TcWeatherRule *rule, const TcBlock *block) {
  /* An NPC on its way out of town shows as Idle, but has no free time to spend. */
  int activity = block && block->is_absent && !block->activity.at ? TC_NONE : tc_planned_activity(block);
  TC_EACH (const TcActivityChoice, choice, rule->during_activities) {
    if (choice->index == activity) return true;
  }
  return !rule->during_activities.at;
}

/* An empty window is any time. Lowers `*until` to the next minute at which the answer changes. */
static bool is_in_window(TcWindow window, int minute, int *until) {
  int length = window.end - window.start, since_start = tc_floor_mod(minute - window.start, TC_DAY);
  if (!length || length == TC_DAY) return true;
  *until = tc_min(*until, minute - since_start + (since_start < length ? length : TC_DAY));
  return since_start < length;
}

const TcWeatherRule *tc_match_rule(const TcActor *actor, const TcWeatherState *weather, const TcBlock *block,
                                   int minute, const TcWeatherRule *excluded, int *until) {
  if (block && block->ignores_weather) return NULL;
  int like = tc_like_of(weather);
  for (int i = 0; i < actor->weather_rules.count; i++) {
    const TcWeatherRule *rule = actor->weather_rules.items[i];
    if (!tc_allows_weather(rule->weather_types, weather->type, like) || rule == excluded ||
        !meets_more_than_type(rule, weather) || !is_during(rule, block))
      continue;
    /* A town need have no Outdoor location, unless it wrote such a rule itself. */
    if (tc_is_built_in(rule) && rule->response == TC_GO_OUTSIDE && !tc_has_usable(actor, TC_OUTDOOR)) continue;
    if (is_in_window(rule->window, minute, until)) return rule;
  }
  return NULL;
}

TcReaction tc_react_to_weather(TcWorld *world, const TcActor *actor, const TcWeatherRule *rule,
                               const TcStretch *stretch, TcClosedRoutes closed, int from) {
  TC_ASSERT(rule->response != TC_NO_RESPONSE);
  const TcLocation *planned = stretch->place_block ? stretch->place_block->location : NULL;
  if (!rule->even_if_in_place && tc_suits_response(planned, rule->response)) return (TcReaction){planned, true};
  if (rule->target.symbol)
    return (TcReaction){.target = tc_find_usable_location(world->contract, actor->npc, rule->target.symbol)};
  return (TcReaction){.target = tc_choose_weather_target(world, actor, rule->response, closed, from)};
}

bool tc_rule_has_target(const TcWorld *world, const TcActor *actor, const TcWeatherRule *rule) {
  if (rule->target.symbol) return tc_find_usable_location(world->contract, actor->npc, rule->target.symbol);
  return tc_has_weather_target(actor, rule->response);
}

TcTags tc_response_tags(TcResponse response) {
  TC_ASSERT(response != TC_NO_RESPONSE);
  return response_tags[response];
}

TcTags tc_rule_tags(const TcWeatherRule *rule) {
  return tc_tags_or(rule->activity_tag, rule->behavior_tag, tc_response_tags(rule->response));
}
