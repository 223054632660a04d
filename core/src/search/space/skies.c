/* Which states of the weather a cast can tell apart. */
#include "contract/fields.h"
#include "rules/weather.h"
#include "search/space/question.h"

typedef TC_LIST(double) Numbers;

typedef struct {
  TcQuestion *question;
  TC_LIST(TcRuleList) lists; /* The cast's, each once. */
  int rule_count;
  Numbers temperatures, intensities;
  uint64_t by_variants[TC_WEATHER_NONE + 1]; /* For each type, a key to what variants make of it. */
  TcMap kinds, eves;
} Folding;

static int compare_numbers(const void *a, const void *b) {
  double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

static void add_number(TcArena *arena, Numbers *numbers, double value) {
  for (int i = 0; i < numbers->count; i++)
    if (numbers->items[i] == value) return;
  if (!isnan(value)) *TC_PUSH(arena, *numbers) = value;
}

static void gather_conditions(Folding *folding) {
  TcArena *arena = folding->question->search->asked;
  TcMap seen = {.arena = arena};
  TC_EACH (const TcMember, member, folding->question->cast) {
    TC_EACH (const TcVariant, variant, member->actor->npc->schedule.variants) {
      for (int type = 0; variant->when.weather.at && type <= TC_WEATHER_NONE; type++)
        folding->by_variants[type] = tc_mix(folding->by_variants[type], tc_set_allows(variant->when.weather, type));
    }
    TcRuleList list = member->actor->weather_rules;
    if (!list.count || folding->question->heeds_only_plans ||
        tc_map_add(&seen, tc_address_key(list.items), 0) != TC_NONE)
      continue;
    *TC_PUSH(arena, folding->lists) = list;
    folding->rule_count += list.count;
    for (int i = 0; i < list.count && tc_spend(folding->question->search, folding->temperatures.count / 32); i++) {
      add_number(arena, &folding->temperatures, list.items[i]->min_temperature);
      add_number(arena, &folding->temperatures, list.items[i]->max_temperature);
      add_number(arena, &folding->intensities, list.items[i]->min_precipitation);
    }
  }
}

/* Bounds are inclusive, so each is a case of its own, and so is what lies between two. No temperature fails them all.
 */
static void add_sides(TcSearch *search, Numbers *temperatures) {
  TC_SORT(search->scratch, *temperatures, compare_numbers);
  for (int i = 0, bounds = temperatures->count; i <= bounds && bounds; i++) {
    double low = i ? temperatures->items[i - 1] : temperatures->items[0] - 2;
    double high = i < bounds ? temperatures->items[i] : low + 2;
    *TC_PUSH(search->asked, *temperatures) = low + 1 < high ? low + 1 : low / 2 + high / 2;
  }
}

/* Two states with one key make every NPC of the cast do the same. `state` is NULL for no weather. */
static uint64_t key_of(const Folding *folding, const TcWeatherState *state) {
  const TcExpectation *expectation = folding->question->expectation;
  int type = state ? state->type : TC_WEATHER_NONE;
  uint64_t key = tc_mix(folding->by_variants[type], expectation && tc_set_allows(expectation->when.weather, type));
  TC_EACH (const TcRuleList, list, folding->lists) {
    for (int i = 0; state && i < list->count; i++) {
      const TcWeatherRule *rule = list->items[i];
      if (!tc_weather_meets(rule, state)) continue;
      bool always_matches = !rule->during_activities.at && rule->window.start == rule->window.end;
      /* Built-in rules with one response differ in nothing that an NPC does. */
      key = tc_mix(key, tc_is_built_in(rule) ? tc_pair_key(rule->response + 1, always_matches) : tc_address_key(rule));
      if (always_matches) break;
    }
    key = tc_mix(key, 0);
  }
  return key;
}

static const TcWeatherState *keep(TcSearch *search, TcWeatherState state) {
  TcText id = {.arena = search->asked};
  tc_format(&id, "weather:%s", tc_weather_types.names[state.type]);
  for (size_t i = 0; i < id.size; i++) id.bytes[i] = tc_lower(id.bytes[i]);
  state.event_id = tc_intern(&(TcSymbols){.arena = search->asked}, id.bytes, (int)id.size);
  return tc_copy(search->asked, &state, sizeof state);
}

static int take_digit(int64_t *number, int base) {
  int digit = (int)(*number % base);
  *number /= base;
  return digit;
}

/* The states are numbered so that the plainer come first, and the first of each kind stands for it. */
static bool state_at(const Folding *folding, int64_t number, TcWeatherState *state) {
  static const uint8_t types[] = {TC_WEATHER_CLOUDY,       TC_WEATHER_RAIN,  TC_WEATHER_STORM, TC_WEATHER_SNOW,
                                  TC_WEATHER_EXTREME_COLD, TC_WEATHER_SUNNY, TC_WEATHER_CLEAR, TC_WEATHER_FOG};
  *state = (TcWeatherState){.type = types[take_digit(&number, TC_COUNT(types))], .day = {.number = 1}};
  int temperature = take_digit(&number, folding->temperatures.count + 1);
  int intensity = take_digit(&number, folding->intensities.count + 1);
  state->temperature = temperature ? folding->temperatures.items[temperature - 1] : NAN;
  state->precipitation = intensity ? folding->intensities.items[intensity - 1] : 0;
  state->unsafe_outdoors = number & 1;
  state->prefer_indoors = number & 2;
  state->clear_for_outdoor = number & 4 ? state->type != TC_WEATHER_SUNNY && state->type != TC_WEATHER_CLEAR : TC_UNSET;
  return number < (folding->lists.count ? 8 : 1);
}

void tc_fold_weather(TcQuestion *question) {
  TcSearch *search = question->search;
  Folding folding = {.question = question, .kinds = {.arena = search->asked}, .eves = {.arena = search->asked}};
  gather_conditions(&folding);
  add_sides(search, &folding.temperatures);
  question->has_hours = folding.lists.count || (question->expectation && question->expectation->when.weather.at);
  uint64_t no_weather = key_of(&folding, NULL);
  tc_map_add(&folding.eves, folding.by_variants[TC_WEATHER_NONE], 0);
  *TC_PUSH(search->asked, question->eves) = NULL;

  TcWeatherState state;
  for (int64_t i = 0; state_at(&folding, i, &state) && tc_spend(search, 1 + folding.rule_count / 16); i++) {
    uint64_t key = key_of(&folding, &state);
    if (tc_map_add(&folding.kinds, key, 0) != TC_NONE) continue;
    const TcWeatherState *kept = keep(search, state);
    /* A scenario cannot go back to no weather, so it clears to what is most like none. */
    if (!i || key == no_weather) question->calm = kept;
    if (key != no_weather) *TC_PUSH(search->asked, question->weathers) = kept;
    if (tc_map_add(&folding.eves, folding.by_variants[state.type], 0) == TC_NONE)
      *TC_PUSH(search->asked, question->eves) = kept;
  }
}
