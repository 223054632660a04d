#include "search/space/weather_history.h"

#include "search/space/story_facts.h"

/* The lengths of a day's spells are linear in two numbers: the minutes that are left after each change. */
typedef struct {
  int constant, per_first, per_second;
} Minutes;

static const Minutes LEFT_AT_START_OF[TC_SPELLS + 1] = {{.constant = TC_DAY}, {.per_first = 1}, {.per_second = 1}, {0}};

static Minutes add_times(Minutes a, int times, Minutes b) {
  return (Minutes){.constant = a.constant + times * b.constant,
                   .per_first = a.per_first + times * b.per_first,
                   .per_second = a.per_second + times * b.per_second};
}

static Minutes length_of(int spell) { return add_times(LEFT_AT_START_OF[spell], -1, LEFT_AT_START_OF[spell + 1]); }

/* That the sum is not negative, over the time bits from `index` on. Its constant includes those before. */
static TcBdd is_not_negative(TcSpace *space, int day, Minutes sum, int index) {
  int weight = (1 << TC_TIME_BITS) >> (1 + index / 2), first_left = (2 - index % 2) * weight - 1;
  if (index == TC_MOST_CHANGES * TC_TIME_BITS) return sum.constant >= 0;
  int first = sum.per_first * first_left, second = sum.per_second * (2 * weight - 1);
  if (sum.constant + tc_min(first, 0) + tc_min(second, 0) >= 0) return TC_TRUE;
  if (sum.constant + tc_max(first, 0) + tc_max(second, 0) < 0) return TC_FALSE;
  int variable = space->history[day].first_time_bit + index;
  uint64_t key =
      tc_mix(tc_mix(TC_TIME_DIAGRAM, tc_pair_key(variable, sum.constant)), tc_pair_key(sum.per_first, sum.per_second));
  TcBdd known = tc_map_get(&space->diagrams, key);
  if (known != TC_NONE) return known;
  TcBdd low = is_not_negative(space, day, sum, index + 1);
  sum.constant += weight * (index % 2 ? sum.per_second : sum.per_first);
  TcBdd high = is_not_negative(space, day, sum, index + 1);
  return tc_remember(space, key, tc_bdd_branch(&space->bdds, variable, low, high));
}

static TcBdd is_at_least(TcSpace *space, int day, Minutes a, Minutes b) {
  return is_not_negative(space, day, add_times(a, -1, b), 0);
}

static TcBdd has_started(TcSpace *space, int day, int spell, int minute_of_day) {
  return is_at_least(space, day, LEFT_AT_START_OF[spell], (Minutes){.constant = TC_DAY - minute_of_day});
}

TcBdd tc_spell_has_started(TcSpace *space, int spell, int minute) {
  return has_started(space, minute / TC_DAY, spell, minute % TC_DAY);
}

TcBdd tc_spell_starts(TcSpace *space, int spell, int minute) {
  TcBdd has_begun = tc_spell_has_started(space, spell, minute);
  return tc_and_not(&space->bdds, has_begun, has_started(space, minute / TC_DAY, spell, minute % TC_DAY - 1));
}

TcBdd tc_spell_guard(TcSpace *space, int day, int spell, TcBdd kinds) {
  if (kinds <= TC_TRUE) return kinds;
  uint64_t key = tc_mix(TC_SPELL_DIAGRAM, tc_pair_key(day * TC_SPELLS + spell, kinds));
  TcBdd guard = tc_map_get(&space->diagrams, key);
  if (guard != TC_NONE) return guard;
  bool *is_in = TC_NEW(space->arena, bool, space->weather.kinds.count);
  for (int kind = 0; kind < space->weather.kinds.count; kind++) is_in[kind] = tc_has_kind(space, kinds, kind);
  return tc_remember(space, key, tc_bdd_number_in(&space->bdds, space->history[day].kinds[spell], is_in));
}

TcBdd tc_weather_guard(TcSpace *space, TcWeatherModel model, int minute, TcBdd kinds) {
  if (kinds <= TC_TRUE || model >= TC_ANY_WEATHER) return kinds;
  if (model == TC_NO_WEATHER) return tc_has_kind(space, kinds, 0);
  int day = minute / TC_DAY;
  TcBdd guard = tc_spell_guard(space, day, 0, kinds);
  for (int spell = 1; spell <= (int)model; spell++) {
    TcBdd is_in_force = has_started(space, day, spell, minute % TC_DAY);
    guard = tc_if_else(&space->bdds, is_in_force, tc_spell_guard(space, day, spell, kinds), guard);
  }
  return guard;
}

static TcBdd is_without_weather(TcSpace *space, int day, int spell) {
  return tc_bdd_number_is(&space->bdds, space->history[day].kinds[spell], 0);
}

/* The spells come in order, those past the model's never start, and weather that has begun does not end, even
 * overnight.
 */
static TcBdd is_well_formed(TcSpace *space, TcWeatherModel model, int day) {
  TcBdds *bdds = &space->bdds;
  TcBdd guard = tc_not(has_started(space, day, 1, 0));
  guard = tc_and(bdds, guard, is_at_least(space, day, length_of(1), (Minutes){0}));
  if (model < TC_TWO_CHANGES) guard = tc_and_not(bdds, guard, has_started(space, day, (int)model + 1, TC_DAY - 1));
  for (int spell = 0; spell <= (int)model && (spell < (int)model || day + 1 < TC_RUN_DAYS); spell++) {
    TcBdd is_next_without =
        spell < (int)model ? is_without_weather(space, day, spell + 1) : is_without_weather(space, day + 1, 0);
    guard = tc_and_not(bdds, guard, tc_and_not(bdds, is_next_without, is_without_weather(space, day, spell)));
  }
  return guard;
}

static TcBdd are_equal(TcSpace *space, TcBddNumber a, TcBddNumber b) {
  TcBdds *bdds = &space->bdds;
  TcBdd guard = TC_FALSE;
  for (int value = 0; value < a.count; value++) {
    TcBdd is_first = tc_bdd_number_is(bdds, a, value);
    guard = tc_or(bdds, guard, tc_and(bdds, is_first, tc_bdd_number_is(bdds, b, value)));
  }
  return guard;
}

/* That the day has the type of the spells that last longest together, and of the earliest on a tie. `types` has, for
 * each spell, the first that is of its type. */
static TcBdd longest_type_wins(TcSpace *space, int day, int spells, const int *types) {
  TcBdds *bdds = &space->bdds;
  Minutes lengths[TC_SPELLS] = {0};
  for (int spell = 0; spell < spells; spell++)
    lengths[types[spell]] =
        add_times(lengths[types[spell]], 1, spell == spells - 1 ? LEFT_AT_START_OF[spell] : length_of(spell));
  TcBdd guard = TC_FALSE, is_won = TC_FALSE;
  for (int spell = 0; spell < spells; spell++) {
    if (types[spell] != spell) continue;
    TcBdd wins = tc_not(is_won);
    for (int other = spell + 1; other < spells; other++)
      if (types[other] == other) wins = tc_and(bdds, wins, is_at_least(space, day, lengths[spell], lengths[other]));
    is_won = tc_or(bdds, is_won, wins);
    TcBdd is_days = are_equal(space, space->day_types[day], space->history[day].types[spell]);
    guard = tc_or(bdds, guard, tc_and(bdds, wins, is_days));
  }
  return guard;
}

/* Tries each way in which the spells from `spell` on can share types with those before. */
static TcBdd day_type_follows(TcSpace *space, int day, int spells, int *types, int spell) {
  if (spell == spells) return longest_type_wins(space, day, spells, types);
  const TcBddNumber *numbers = space->history[day].types;
  types[spell] = spell;
  TcBdd guard = day_type_follows(space, day, spells, types, spell + 1);
  for (int earlier = 0; earlier < spell; earlier++) {
    if (types[earlier] != earlier) continue;
    types[spell] = earlier;
    TcBdd is_same = are_equal(space, numbers[earlier], numbers[spell]);
    guard = tc_if_else(&space->bdds, is_same, day_type_follows(space, day, spells, types, spell + 1), guard);
  }
  return guard;
}

/* That each spell has a type which its kind can have, and that those give the day its type. */
static TcBdd is_typed_day(TcSpace *space, TcWeatherModel model, int day) {
  TcBdds *bdds = &space->bdds;
  uint64_t key = tc_mix(TC_TYPED_DAY_DIAGRAM, tc_pair_key(model, day));
  TcBdd guard = tc_map_get(&space->diagrams, key);
  if (guard != TC_NONE) return guard;
  guard = day_type_follows(space, day, (int)model + 1, (int[TC_SPELLS]){0}, 0);
  for (int spell = (int)model; spell >= 0; spell--) {
    TcBdd exists = TC_FALSE;
    TC_EACH (const TcWeatherSample, sample, space->weather.samples) {
      TcBdd is_kind = tc_bdd_number_is(bdds, space->history[day].kinds[spell], sample->kind);
      TcBdd is_type = tc_bdd_number_is(bdds, space->history[day].types[spell], sample->type);
      exists = tc_or(bdds, exists, tc_and(bdds, is_kind, is_type));
    }
    guard = tc_and(bdds, guard, exists);
  }
  return tc_remember(space, key, guard);
}

static TcBdd has_type_like(TcSpace *space, int day, int type) {
  bool is_like[TC_SIDES * TC_MAX_WEATHER_TYPES];
  for (int other = 0; other < space->weather.types.count; other++)
    is_like[other] = space->type_classes[other] == space->type_classes[type];
  return tc_bdd_number_in(&space->bdds, space->day_types[day], is_like);
}

/* That the history can give the day its type, or one that no condition tells from that. */
static TcBdd gives_type(TcSpace *space, TcWeatherModel model, int day) {
  TcBdds *bdds = &space->bdds;
  TcBdd guard = TC_FALSE;
  for (int type = 0; type < space->weather.types.count; type++) {
    if (space->type_classes[type] != type) continue;
    TcBdd is_like = has_type_like(space, day, type);
    TcBdd histories = tc_and_exists(bdds, is_like, is_typed_day(space, model, day), TC_DAY_TYPES | TC_SPELL_TYPES);
    guard = tc_or(bdds, guard, tc_and(bdds, is_like, histories));
  }
  if (day + 1 == TC_RUN_DAYS) return guard;
  /* If the next day has to be of no type, it has to start with no weather, which this one decides. */
  TcBdd has_no_type = has_type_like(space, day + 1, 0);
  if (has_no_type != tc_bdd_number_is(bdds, space->day_types[day + 1], 0)) return guard;
  return tc_and_not(bdds, guard, tc_and_not(bdds, has_no_type, is_without_weather(space, day + 1, 0)));
}

TcBdd tc_valid_history(TcSpace *space, TcWeatherModel model, int day) {
  if (model >= TC_ANY_WEATHER) return TC_TRUE;
  uint64_t key = tc_mix(tc_mix(TC_HISTORY_DIAGRAM, (uint64_t)space->type_class_count), tc_pair_key(model, day));
  TcBdd guard = tc_map_get(&space->diagrams, key);
  if (guard != TC_NONE) return guard;
  if (model == TC_NO_WEATHER) return tc_remember(space, key, has_type_like(space, day, 0));
  guard = is_well_formed(space, model, day);
  if (space->type_class_count > 1) guard = tc_and(&space->bdds, guard, gives_type(space, model, day));
  return tc_remember(space, key, guard);
}

bool tc_is_possible(TcSpace *space, TcWeatherModel model, TcBdd runs) {
  TcBdds *bdds = &space->bdds;
  if (model >= TC_ANY_WEATHER) return tc_can_both_hold(bdds, runs, tc_allowed_stories(space));
  runs = tc_and(bdds, runs, tc_allowed_stories(space));
  if (runs == TC_FALSE) return false;
  runs = tc_and_exists(bdds, runs, tc_valid_history(space, model, 0),
                       TC_EARLY_SPELLS | TC_LAST_SPELL | TC_DATE_AND_STORY | TC_OWN_DRAWS);
  return tc_can_both_hold(bdds, runs, tc_valid_history(space, model, 1));
}

/* Gives the spells of a run, whose history is valid, types that give each day its own. */
static void choose_spell_types(TcSpace *space, TcWeatherModel model, bool *run) {
  TcBdds *bdds = &space->bdds;
  for (int day = 0; day < TC_RUN_DAYS && model != TC_NO_WEATHER; day++) {
    const TcDayHistory *history = &space->history[day];
    for (int spell = 0; spell < TC_SPELLS; spell++)
      tc_bdd_set_value(history->types[spell],
                       tc_sample_of(&space->weather, tc_bdd_value_of(history->kinds[spell], run))->type, run);
    if (space->type_class_count == 1) continue;
    TcBdd is_like = has_type_like(space, day, tc_bdd_value_of(space->day_types[day], run));
    TcBdd fits = tc_and_exists(bdds, is_like, is_typed_day(space, model, day), TC_DAY_TYPES);
    if (!tc_bdd_holds(bdds, fits, run)) tc_bdd_satisfy(bdds, fits, TC_SPELL_TYPES, run);
  }
}

/* The second day is settled first, as the two histories together would make a large diagram. */
bool *tc_plainest_run(TcSpace *space, TcWeatherModel model, TcBdd runs) {
  TcBdds *bdds = &space->bdds;
  const unsigned first_day = TC_EARLY_SPELLS | TC_LAST_SPELL;
  runs = tc_and(bdds, runs, tc_allowed_stories(space));
  TcBdd first = tc_valid_history(space, model, 0), second = tc_valid_history(space, model, 1);
  bool *run = TC_NEW(space->arena, bool, bdds->variables.count);
  tc_bdd_satisfy(bdds, tc_and(bdds, tc_and_exists(bdds, runs, first, first_day), second), TC_EVERY_GROUP, run);
  TcBdd rest = tc_bdd_exactly(bdds, TC_EVERY_GROUP & ~first_day & ~TC_SPELL_TYPES, run);
  tc_bdd_satisfy(bdds, tc_and(bdds, tc_and(bdds, runs, rest), first), first_day, run);
  choose_spell_types(space, model, run);
  return run;
}

const TcWeatherSample *tc_spell_in(const TcSpace *space, const bool *run, int day, int spell, int *start) {
  const TcDayHistory *history = &space->history[day];
  int left = spell ? 0 : TC_DAY;
  for (int bit = 0; spell && bit < TC_TIME_BITS; bit++)
    left = 2 * left + run[history->first_time_bit + TC_MOST_CHANGES * bit + spell - 1];
  *start = TC_DAY - left;
  int kind = tc_bdd_value_of(history->kinds[spell], run), type = tc_bdd_value_of(history->types[spell], run);
  TC_EACH (const TcWeatherSample, sample, space->weather.samples) {
    if (sample->kind == kind && sample->type == type) return sample;
  }
  return tc_sample_of(&space->weather, kind);
}
