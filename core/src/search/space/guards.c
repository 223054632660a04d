#include "search/space/guards.h"

#include "base/spelling.h"
#include "contract/variables.h"

/* One condition on its way to a guard. */
typedef struct {
  TcSpace *space;
  int side, day;
  int kind;   /* Of the minute's weather, or TC_NONE to look at the day's type. */
  int anchor; /* The lowest variable of the story that it names, below which its new ones go; or TC_NONE. */
} Translation;

TcBdd tc_allowed_stories(TcSpace *space) {
  return tc_or(&space->bdds, space->allowed_by[TC_OLDER], space->allowed_by[TC_NEWER]);
}

static void anchor_at(Translation *translation, int variable) {
  const int *levels = translation->space->bdds.levels.items;
  if (translation->anchor == TC_NONE || levels[variable] > levels[translation->anchor]) translation->anchor = variable;
}

static TcBddNumber add_fact(Translation *translation, int count, unsigned group) {
  TcSpace *space = translation->space;
  int above = translation->anchor == TC_NONE ? space->last_fact : translation->anchor;
  TcBddNumber number =
      tc_bdd_add_number(&space->bdds, above, count, (TcBddVariable){.group = group, .cost = TC_COST_OF_STORY});
  translation->anchor = tc_bdd_end_of(number, above);
  if (above == space->last_fact) space->last_fact = translation->anchor;
  return number;
}

static int known_flag(const TcSpace *space, const TcSymbol *name) {
  int index = tc_map_get(&space->flag_by_name, tc_text_key(name->text));
  return index == TC_NONE ? TC_NONE : space->flags.items[index].variable;
}

/* The variables so far of the flags that a side does not allow together with this one. */
static TcIndexes rivals_of(TcSpace *space, int side, const TcSymbol *name) {
  const TcContract *contract = tc_contract_of(space, side);
  const TcSymbol *own = tc_find_symbol(&contract->symbols, name->text, name->length);
  TcIndexes rivals = {0};
  if (!own || own->flag == TC_NONE) return rivals;
  TC_EACH (const int, group, space->sides[side].groups_by_flag[own->flag]) {
    tc_spend(space->budget, contract->exclusive_flags.items[*group].count);
    TC_EACH (const TcName, other, contract->exclusive_flags.items[*group]) {
      int variable = known_flag(space, other->symbol);
      if (variable != TC_NONE) *TC_PUSH(space->arena, rivals) = variable;
    }
  }
  tc_hold(space->budget, 16 * rivals.count);
  return rivals;
}

static int add_flag(Translation *translation, const TcSymbol *name) {
  TcSpace *space = translation->space;
  TcBdds *bdds = &space->bdds;
  TcBdd has_rival[TC_SIDES] = {TC_FALSE, TC_FALSE};
  for (int side = 0; side < space->side_count; side++) {
    TcIndexes rivals = rivals_of(space, side, name);
    for (int i = rivals.count - 1; i >= 0; i--) {
      has_rival[side] = tc_or(bdds, has_rival[side], tc_bdd_is_set(bdds, rivals.items[i]));
      anchor_at(translation, rivals.items[i]);
    }
  }
  int variable = add_fact(translation, 2, TC_DATE_AND_STORY).first;
  tc_map_add(&space->flag_by_name, tc_text_key(name->text), space->flags.count);
  *TC_PUSH(space->arena, space->flags) = (TcFlagFact){.name = name, .variable = variable};
  for (int side = 0; side < TC_SIDES; side++)
    space->allowed_by[side] =
        tc_and_not(bdds, space->allowed_by[side], tc_and(bdds, has_rival[side], tc_bdd_is_set(bdds, variable)));
  return variable;
}

static TcBdd flag_guard(Translation *translation, const TcSymbol *name) {
  int variable = known_flag(translation->space, name);
  if (variable == TC_NONE) variable = add_flag(translation, name);
  return tc_bdd_is_set(&translation->space->bdds, variable);
}

static const TcVariable *declaration_in(const TcContract *contract, const TcSymbol *name) {
  const TcSymbol *own = tc_find_symbol(&contract->symbols, name->text, name->length);
  return own ? tc_find_variable(contract, own) : NULL;
}

static const TcVariableFact *variable_fact(Translation *translation, const TcSymbol *name) {
  TcSpace *space = translation->space;
  int index = tc_map_add(&space->variable_by_name, tc_text_key(name->text), space->variables.count);
  if (index != TC_NONE) return &space->variables.items[index];
  TcVariableFact fact = {.name = name};
  TcMap seen = {.arena = space->arena};
  *TC_PUSH(space->arena, fact.values) = NULL;
  for (int side = 0; side < space->side_count; side++) {
    const TcVariable *declared = declaration_in(tc_contract_of(space, side), name);
    for (int i = 0; declared && i < declared->values.count; i++)
      if (tc_map_add(&seen, tc_text_key(declared->values.items[i].name.symbol->text), 0) == TC_NONE)
        *TC_PUSH(space->arena, fact.values) = &declared->values.items[i];
  }
  fact.number = add_fact(translation, fact.values.count, TC_DATE_AND_STORY);
  *TC_PUSH(space->arena, space->variables) = fact;
  return &space->variables.items[space->variables.count - 1];
}

/* A variable has its first value unless it is set to another that its contract declares. */
static TcBdd variable_guard(Translation *translation, const TcVariableTest *test) {
  TcSpace *space = translation->space;
  const TcVariableFact *fact = variable_fact(translation, test->key.symbol);
  TcValues declared = tc_contract_of(space, translation->side)->variables.items[test->variable].values;
  TcArenaMark mark = tc_arena_mark(space->search->scratch);
  TcMap index_by_name = {.arena = space->search->scratch};
  for (int i = 0; i < declared.count; i++)
    tc_map_add(&index_by_name, tc_text_key(declared.items[i].name.symbol->text), i);
  bool *passes = TC_NEW(space->search->scratch, bool, fact->values.count);
  for (int i = 0; i < fact->values.count; i++) {
    int index = i ? tc_map_get(&index_by_name, tc_text_key(fact->values.items[i]->name.symbol->text)) : 0;
    passes[i] = tc_passes_test(test, &declared.items[tc_max(index, 0)]);
  }
  tc_spend(space->budget, 4 * fact->values.count);
  TcBdd guard = tc_bdd_number_in(&space->bdds, fact->number, passes);
  tc_arena_rewind(space->search->scratch, mark);
  return guard;
}

static TcBdd date_guard(const Translation *translation, const TcWhen *when) {
  TcSpace *space = translation->space;
  if (!when->days.at && !when->seasons.at && !when->dates.at) return TC_TRUE;
  uint64_t key = tc_mix(TC_DATE_DIAGRAM, tc_pair_key(translation->side, translation->day));
  key = tc_mix(tc_mix(key, when->days.members), when->seasons.members);
  key = tc_mix(tc_mix(key, tc_pair_key(!when->days.at, !when->seasons.at)), !when->dates.at);
  TC_EACH (const int, date, when->dates) key = tc_mix(key, (uint64_t)*date);
  TcBdd guard = tc_map_get(&space->diagrams, key);
  if (guard != TC_NONE) return guard;

  const TcCalendar *calendar = &tc_contract_of(space, translation->side)->calendar;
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
  int own = translation->space->weather.types.items[type].index_in[translation->side];
  return tc_allows_weather(types, own, tc_weather_like(tc_contract_of(translation->space, translation->side), own));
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
  TcSpace *space = translation->space;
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

static void anchor_at_flags(Translation *translation, TcNames flags) {
  TC_EACH (const TcName, flag, flags) {
    int variable = known_flag(translation->space, flag->symbol);
    if (variable != TC_NONE) anchor_at(translation, variable);
  }
}

static void anchor_at_known_facts(Translation *translation, const TcWhen *when) {
  const TcSpace *space = translation->space;
  anchor_at_flags(translation, when->flags);
  anchor_at_flags(translation, when->not_flags);
  TC_EACH (const TcVariableTest, test, when->variables) {
    int index = tc_map_get(&space->variable_by_name, tc_text_key(test->key.symbol->text));
    if (index != TC_NONE) anchor_at(translation, tc_bdd_end_of(space->variables.items[index].number, 0));
  }
}

static TcBdd translate(Translation *translation, const TcWhen *when) {
  TcBdds *bdds = &translation->space->bdds;
  TcBdd guard = when->any_of.at ? TC_FALSE : TC_TRUE;
  anchor_at_known_facts(translation, when);
  TC_EACH (const TcWhen, alternative, when->any_of) {
    Translation inner = *translation;
    inner.anchor = TC_NONE;
    guard = tc_or(bdds, guard, translate(&inner, alternative));
    if (inner.anchor != TC_NONE) anchor_at(translation, inner.anchor);
  }
  TC_EACH (const TcName, flag, when->flags) guard = tc_and(bdds, guard, flag_guard(translation, flag->symbol));
  TC_EACH (const TcName, flag, when->not_flags) guard = tc_and_not(bdds, guard, flag_guard(translation, flag->symbol));
  TC_EACH (const TcVariableTest, test, when->variables) guard = tc_and(bdds, guard, variable_guard(translation, test));
  guard = tc_and(bdds, guard, weather_guard(translation, when->weather));
  return tc_and(bdds, guard, date_guard(translation, when));
}

static Translation translation_for(TcSpace *space, int side, int day) {
  return (Translation){.space = space, .side = side, .day = day, .kind = TC_NONE, .anchor = TC_NONE};
}

TcBdd tc_day_guard(TcSpace *space, int side, const TcWhen *when, int day) {
  return tc_minute_guard(space, side, when, day, TC_NONE);
}

TcBdd tc_minute_guard(TcSpace *space, int side, const TcWhen *when, int day, int kind) {
  Translation translation = translation_for(space, side, day);
  translation.kind = kind;
  return translate(&translation, when);
}

/* Those with one key have one outcome. */
static TcBddNumber outcome_of(Translation *translation, uint64_t key, TcDrawUser user, int interval, int outcomes) {
  TcSpace *space = translation->space;
  key = tc_mix(key, tc_pair_key(translation->day, interval));
  if (tc_map_add(&space->draw_by_key, key, space->draws.count) == TC_NONE) {
    TcDraw added = {
        .day = translation->day, .interval = interval, .outcome = add_fact(translation, outcomes, TC_OWN_DRAWS)};
    *TC_PUSH(space->arena, space->draws) = added;
  }
  TcDraw *draw = &space->draws.items[tc_map_get(&space->draw_by_key, key)];
  for (const TcDrawUser *known = draw->users; known; known = known->next)
    if (known->variant == user.variant && known->block == user.block) return draw->outcome;
  user.contract = tc_contract_of(space, translation->side);
  user.next = draw->users;
  draw->users = tc_copy(space->arena, &user, sizeof user);
  return draw->outcome;
}

TcBdd tc_variant_guard(TcSpace *space, int side, const TcNpc *npc, const TcVariant *variant, int day) {
  if (variant->record.is_invalid || variant->chance <= 0) return TC_FALSE;
  Translation translation = translation_for(space, side, day);
  TcBdd guard = translate(&translation, &variant->when);
  if (!tc_is_by_chance(variant) || guard == TC_FALSE) return guard;
  int shared = tc_map_get(&space->chance_keys, tc_address_key(variant));
  uint64_t key = tc_mix(tc_address_key(shared == TC_NONE ? npc : NULL),
                        shared == TC_NONE ? tc_address_key(variant) : (uint64_t)shared);
  TcBddNumber outcome = outcome_of(&translation, key, (TcDrawUser){.npc = npc, .variant = variant}, 0, 2);
  return tc_and(&space->bdds, guard, tc_bdd_is_set(&space->bdds, outcome.first));
}

TcBdd tc_block_guard(TcSpace *space, int side, const TcBlock *block, int day) {
  TcBdd on_weekday = tc_day_guard(space, side, &(TcWhen){.days = block->days}, day);
  return block->when ? tc_and(&space->bdds, on_weekday, tc_day_guard(space, side, block->when, day)) : on_weekday;
}

static int rank_of(const TcBlock *block, int stop) {
  const TcName *ids = block->location_ids.items;
  int rank = 0;
  for (int other = 0; other < block->location_ids.count; other++) {
    int order = strcmp(ids[other].symbol->text, ids[stop].symbol->text);
    rank += order < 0 || (!order && other < stop);
  }
  return rank;
}

const TcBlock *tc_stop_of_rank(const TcBlock *block, int rank) {
  int stop = 0;
  while (rank_of(block, stop) != rank) stop++;
  return &block->stops[stop];
}

/* Two blocks with the same times are never both active on a day. So where two versions are compared, those that also
 * have the same stops can share their picks, whatever their ids. */
static uint64_t key_of_picks(const TcSpace *space, const TcBlock *block) {
  if (space->side_count == 1) return tc_address_key(block);
  uint64_t key = tc_mix(tc_pair_key(block->window.start, block->window.end), (uint32_t)block->every_minutes);
  TC_EACH_STOP(stop, block) key += tc_mix(0, stop->location_id.symbol->hash);
  return key;
}

TcBdd tc_pick_guard(TcSpace *space, int side, const TcNpc *npc, TcOccurrence occurrence, const TcBlock *stop) {
  const TcBlock *block = occurrence.block;
  tc_spend(space->budget, 2 * block->location_ids.count);
  Translation translation = translation_for(space, side, occurrence.day);
  TcBddNumber outcome = outcome_of(&translation, key_of_picks(space, block), (TcDrawUser){.npc = npc, .block = block},
                                   occurrence.interval, block->location_ids.count);
  return tc_bdd_number_is(&space->bdds, outcome, rank_of(block, (int)(stop - block->stops)));
}

TcBdd tc_away_guard(TcSpace *space, int side, const TcActor *actor, int day, TcBdd *by_absence) {
  const TcWhen *present_when = actor->npc->present_when;
  TcBdd is_away = TC_FALSE;
  if (present_when && !present_when->record.is_invalid) is_away = tc_not(tc_day_guard(space, side, present_when, day));
  for (int i = 0; i < actor->absences.count; i++) {
    TcBdd applies = tc_variant_guard(space, side, actor->npc, actor->absences.items[i], day);
    if (by_absence) by_absence[i] = tc_and_not(&space->bdds, applies, is_away);
    is_away = tc_or(&space->bdds, is_away, applies);
  }
  return is_away;
}
