#include "search/space/weather_kinds.h"

#include "base/spelling.h"
#include "rules/weather.h"

#include <math.h>

typedef TC_LIST(double) Numbers;

typedef struct {
  TcArena *arena;
  TcBudget *budget;
  const TcSide *sides;
  int side_count;
  TC_LIST(TcRuleList) lists[TC_SIDES]; /* The NPCs', each once. */
  Numbers temperatures, intensities;
  TcWeatherKinds found;
} Finder;

static void add_own_types(Finder *finder, int side) {
  const TcContract *contract = finder->sides[side].world->contract;
  for (int index = TC_FIRST_OWN_WEATHER; index < contract->weather_type_count; index++) {
    TcKnownType *type = NULL;
    TC_EACH (TcKnownType, known, finder->found.types) {
      if (tc_equal_ignoring_case(known->name, contract->weather_names[index])) type = known;
    }
    int like = tc_weather_like(contract, index);
    if (!type) {
      type = TC_PUSH(finder->arena, finder->found.types);
      *type = (TcKnownType){.name = contract->weather_names[index], .like = like, .index_in = {like, like}};
    }
    type->index_in[side] = index;
  }
}

static void list_types(Finder *finder) {
  static const uint8_t plainest_first[] = {TC_WEATHER_NONE,  TC_WEATHER_CLOUDY, TC_WEATHER_RAIN,
                                           TC_WEATHER_STORM, TC_WEATHER_SNOW,   TC_WEATHER_EXTREME_COLD,
                                           TC_WEATHER_SUNNY, TC_WEATHER_CLEAR,  TC_WEATHER_FOG};
  const char *const *names = finder->sides[0].world->contract->weather_names;
  for (int i = 0; i < TC_COUNT(plainest_first); i++) {
    int type = plainest_first[i];
    *TC_PUSH(finder->arena, finder->found.types) =
        (TcKnownType){.name = names[type], .like = type, .index_in = {type, type}};
  }
  for (int side = 0; side < finder->side_count; side++) add_own_types(finder, side);
}

static void add_bound(Finder *finder, Numbers *bounds, double value) {
  if (isnan(value)) return;
  tc_spend(finder->budget, bounds->count);
  for (int i = 0; i < bounds->count; i++)
    if (bounds->items[i] == value) return;
  *TC_PUSH(finder->arena, *bounds) = value;
}

static void gather_rules(Finder *finder, int side, TcActors actors) {
  TcMap seen = {.arena = finder->arena};
  for (int npc = 0; npc < actors.count; npc++) {
    TcRuleList list = actors.items[npc]->weather_rules;
    if (!list.count || tc_map_add(&seen, tc_address_key(list.items), 0) != TC_NONE) continue;
    *TC_PUSH(finder->arena, finder->lists[side]) = list;
    for (int i = 0; i < list.count; i++) {
      add_bound(finder, &finder->temperatures, list.items[i]->min_temperature);
      add_bound(finder, &finder->temperatures, list.items[i]->max_temperature);
      add_bound(finder, &finder->intensities, list.items[i]->min_precipitation);
    }
  }
}

static int compare_numbers(const void *a, const void *b) {
  double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

/* Bounds are inclusive, so each is a case of its own, and so is what lies between two and beyond them all. */
static void add_temperatures_between(Finder *finder) {
  Numbers *temperatures = &finder->temperatures;
  TC_SORT(finder->arena, *temperatures, compare_numbers);
  for (int i = 0, bounds = temperatures->count; i <= bounds && bounds; i++) {
    double low = i ? temperatures->items[i - 1] : temperatures->items[0] - 2;
    double high = i < bounds ? temperatures->items[i] : low + 2;
    *TC_PUSH(finder->arena, *temperatures) = low + 1 < high ? low + 1 : low / 2 + high / 2;
  }
}

static uint64_t with_rules_met(uint64_t key, TcRuleList list, const TcWeatherState *state) {
  for (int i = 0; i < list.count; i++) {
    const TcWeatherRule *rule = list.items[i];
    if (!tc_weather_meets(rule, state)) continue;
    bool always_matches = !rule->during_activities.at && rule->window.start == rule->window.end;
    key = tc_mix(tc_mix(key, tc_rule_effect(rule)), always_matches);
    if (always_matches) break;
  }
  return tc_mix(key, 0);
}

static uint64_t key_of_kind(const Finder *finder, const TcWeatherSample *sample) {
  uint64_t key = 0;
  for (int side = 0; side < finder->side_count; side++) {
    const TcWeatherState *state = &sample->state_in[side];
    key = tc_mix(tc_mix(key, finder->sides[side].closure_keys[state->type]),
                 finder->sides[side].expectation_keys[state->type]);
    TC_EACH (const TcRuleList, list, finder->lists[side]) {
      tc_spend(finder->budget, 1 + list->count / 2);
      key = with_rules_met(key, *list, state);
    }
  }
  return key;
}

static TcWeatherSample sample_from(const Finder *finder, int type, TcWeatherState state) {
  TcWeatherSample sample = {.type = type};
  for (int side = 0; side < finder->side_count; side++) {
    state.type = finder->found.types.items[type].index_in[side];
    state.own_type = finder->sides[side].world->contract->own_weather_by_type[state.type];
    sample.state_in[side] = state;
  }
  return sample;
}

static int take_digit(int64_t *number, int base) {
  int digit = (int)(*number % base);
  *number /= base;
  return digit;
}

/* The states are numbered so that the plainer come first. Returns false after the last. */
static bool sample_at(const Finder *finder, int64_t number, TcWeatherSample *sample) {
  int type = 1 + take_digit(&number, finder->found.types.count - 1), like = finder->found.types.items[type].like;
  int temperature = take_digit(&number, finder->temperatures.count + 1);
  int intensity = take_digit(&number, finder->intensities.count + 1);
  TcWeatherState state = {.temperature = temperature ? finder->temperatures.items[temperature - 1] : NAN,
                          .precipitation = intensity ? finder->intensities.items[intensity - 1] : 0,
                          .unsafe_outdoors = take_digit(&number, 2),
                          .prefer_indoors = false,
                          .clear_for_outdoor = TC_UNSET};
  state.prefer_indoors = take_digit(&number, 2);
  if (take_digit(&number, 2)) state.clear_for_outdoor = !tc_is_fair(like);
  *sample = sample_from(finder, type, state);
  return !number;
}

TcWeatherKinds tc_find_weather_kinds(TcArena *arena, TcBudget *budget, const TcSide *sides, int side_count,
                                     const TcActors *actors) {
  Finder finder = {.arena = arena, .budget = budget, .sides = sides, .side_count = side_count};
  TcWeatherKinds *found = &finder.found;
  list_types(&finder);
  for (int side = 0; side < side_count; side++) gather_rules(&finder, side, actors[side]);
  add_temperatures_between(&finder);

  /* A run cannot go back to no weather, so that is a kind of its own even where nothing responds to it. */
  *TC_PUSH(arena, found->samples) = sample_from(&finder, 0, (TcWeatherState){0});
  *TC_PUSH(arena, found->kinds) = 0;
  TcMap kind_by_key = {.arena = arena}, seen = {.arena = arena};
  TcWeatherSample sample;
  for (int64_t number = 0; sample_at(&finder, number, &sample); number++) {
    sample.kind = tc_map_add(&kind_by_key, key_of_kind(&finder, &sample), found->kinds.count);
    if (sample.kind == TC_NONE) {
      sample.kind = found->kinds.count;
      *TC_PUSH(arena, found->kinds) = found->samples.count;
    }
    if (tc_map_add(&seen, tc_pair_key(sample.kind, sample.type), 0) != TC_NONE) continue;
    tc_hold(budget, 512);
    *TC_PUSH(arena, found->samples) = sample;
  }
  return *found;
}
