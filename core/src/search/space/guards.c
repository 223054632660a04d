#include "search/space/guards.h"

/* One condition on its way to a guard. */
typedef struct {
  TcFactUser facts;
  int day;
  int kind; /* Of the minute's weather, or TC_NONE to look at the day's type. */
} Translation;

static TcBdd date_guard(const Translation *translation, const TcWhen *when) {
  TcSpace *space = translation->facts.space;
  if (!when->days.at && !when->seasons.at && !when->dates.at) return TC_TRUE;
  uint64_t key = tc_mix(TC_DATE_DIAGRAM, tc_pair_key(translation->facts.side, translation->day));
  key = tc_mix(tc_mix(key, when->days.members), when->seasons.members);
  key = tc_mix(tc_mix(key, tc_pair_key(!when->days.at, !when->seasons.at)), !when->dates.at);
  TC_EACH (const int, date, when->dates) key = tc_mix(key, (uint64_t)*date);
  TcBdd guard = tc_map_get(&space->diagrams, key);
  if (guard != TC_NONE) return guard;

  const TcCalendar *calendar = &tc_contract_of(space, translation->facts.side)->calendar;
  TcArenaMark mark = tc_arena_mark(space->search->scratch);
  bool *is_allowed = TC_NEW(space->search->scratch, bool, space->cycle);
  tc_spend(space->budget, (int64_t)space->cycle * (1 + when->dates.count / 16));
  for (int i = 0; i < space->cycle; i++)
    is_allowed[i] = tc_allows_date(when, tc_date_of(calendar, 1 + i + translation->day));
  guard = tc_bdd_number_in(&space->bdds, space->start_day, is_allowed);
  tc_arena_rewind(space->search->scratch, mark);
  return tc_remember(space, key, guard);
}

static bool allows_type(const Translation *translation, TcSet types, int type) {
  int own = translation->facts.space->weather.types.items[type].index_in[translation->facts.side];
  return tc_allows_weather(types, own,
                           tc_weather_like(tc_contract_of(translation->facts.space, translation->facts.side), own));
}

static void split_type_classes(TcSpace *space, const bool *is_allowed) {
  int *classes = space->type_classes, count = space->weather.types.count;
  for (int type = 0; type < count; type++) {
    int old = classes[type];
    if (is_allowed[type] == is_allowed[old]) continue;
    for (int other = type; other < count; other++)
      if (classes[other] == old && is_allowed[other] == is_allowed[type]) classes[other] = type;
    space->type_class_count++;
  }
}

static TcBdd weather_guard(const Translation *translation, TcSet types) {
  TcSpace *space = translation->facts.space;
  if (!types.at) return TC_TRUE;
  if (translation->kind != TC_NONE)
    return allows_type(translation, types, tc_sample_of(&space->weather, translation->kind)->type);
  if (translation->day < 0 || translation->day >= TC_RUN_DAYS) return allows_type(translation, types, 0);
  bool is_allowed[TC_SIDES * TC_MAX_WEATHER_TYPES] = {0};
  for (int type = 0; type < space->weather.types.count; type++)
    is_allowed[type] = allows_type(translation, types, type);
  split_type_classes(space, is_allowed);
  return tc_bdd_number_in(&space->bdds, space->day_types[translation->day], is_allowed);
}

static TcBdd translate(Translation *translation, const TcWhen *when) {
  TcBdds *bdds = &translation->facts.space->bdds;
  TcBdd guard = when->any_of.at ? TC_FALSE : TC_TRUE;
  tc_anchor_at_known_facts(&translation->facts, when);
  TC_EACH (const TcWhen, alternative, when->any_of) {
    Translation inner = *translation;
    inner.facts.anchor = TC_NONE;
    guard = tc_or(bdds, guard, translate(&inner, alternative));
    if (inner.facts.anchor != TC_NONE) tc_anchor_at(&translation->facts, inner.facts.anchor);
  }
  TC_EACH (const TcName, flag, when->flags)
    guard = tc_and(bdds, guard, tc_flag_guard(&translation->facts, flag->symbol));
  TC_EACH (const TcName, flag, when->not_flags)
    guard = tc_and_not(bdds, guard, tc_flag_guard(&translation->facts, flag->symbol));
  TC_EACH (const TcVariableTest, test, when->variables)
    guard = tc_and(bdds, guard, tc_variable_guard(&translation->facts, test));
  guard = tc_and(bdds, guard, weather_guard(translation, when->weather));
  return tc_and(bdds, guard, date_guard(translation, when));
}

static Translation translation_for(TcSpace *space, int side, int day) {
  return (Translation){.facts = tc_fact_user(space, side), .day = day, .kind = TC_NONE};
}

static TcBdd day_guard(TcSpace *space, int side, const TcWhen *when, int day) {
  return tc_minute_guard(space, side, when, day, TC_NONE);
}

TcBdd tc_minute_guard(TcSpace *space, int side, const TcWhen *when, int day, int kind) {
  Translation translation = translation_for(space, side, day);
  translation.kind = kind;
  return translate(&translation, when);
}

TcBdd tc_variant_guard(TcSpace *space, int side, const TcNpc *npc, const TcVariant *variant, int day) {
  if (variant->record.is_invalid || variant->chance <= 0) return TC_FALSE;
  Translation translation = translation_for(space, side, day);
  TcBdd guard = translate(&translation, &variant->when);
  if (!tc_is_by_chance(variant) || guard == TC_FALSE) return guard;
  return tc_and(&space->bdds, guard, tc_chance_guard(&translation.facts, npc, variant, day));
}

TcBdd tc_block_guard(TcSpace *space, int side, const TcBlock *block, int day) {
  TcBdd on_weekday = day_guard(space, side, &(TcWhen){.days = block->days}, day);
  return block->when ? tc_and(&space->bdds, on_weekday, day_guard(space, side, block->when, day)) : on_weekday;
}

TcBdd tc_away_guard(TcSpace *space, int side, const TcActor *actor, int day, TcBdd *by_absence) {
  const TcWhen *present_when = actor->npc->present_when;
  TcBdd is_away = TC_FALSE;
  if (present_when && !present_when->record.is_invalid) is_away = tc_not(day_guard(space, side, present_when, day));
  for (int i = 0; i < actor->absences.count; i++) {
    TcBdd applies = tc_variant_guard(space, side, actor->npc, actor->absences.items[i], day);
    if (by_absence) by_absence[i] = tc_and_not(&space->bdds, applies, is_away);
    is_away = tc_or(&space->bdds, is_away, applies);
  }
  return is_away;
}
