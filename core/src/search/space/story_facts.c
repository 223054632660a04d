#include "search/space/story_facts.h"

#include "base/spelling.h"
#include "contract/variables.h"

TcBdd tc_allowed_stories(TcSpace *space) {
  return tc_or(&space->bdds, space->allowed_by[TC_OLDER], space->allowed_by[TC_NEWER]);
}

void tc_anchor_at(TcFactUser *user, int variable) {
  const int *levels = user->space->bdds.levels.items;
  if (user->anchor == TC_NONE || levels[variable] > levels[user->anchor]) user->anchor = variable;
}

TcBddNumber tc_add_fact(TcFactUser *user, int count, unsigned group) {
  TcSpace *space = user->space;
  int above = user->anchor == TC_NONE ? space->last_fact : user->anchor;
  TcBddNumber number =
      tc_bdd_add_number(&space->bdds, above, count, (TcBddVariable){.group = group, .cost = TC_COST_OF_STORY});
  user->anchor = tc_bdd_end_of(number, above);
  if (above == space->last_fact) space->last_fact = user->anchor;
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

static int add_flag(TcFactUser *user, const TcSymbol *name) {
  TcSpace *space = user->space;
  TcBdds *bdds = &space->bdds;
  TcBdd has_rival[TC_SIDES] = {TC_FALSE, TC_FALSE};
  for (int side = 0; side < space->side_count; side++) {
    TcIndexes rivals = rivals_of(space, side, name);
    for (int i = rivals.count - 1; i >= 0; i--) {
      has_rival[side] = tc_or(bdds, has_rival[side], tc_bdd_is_set(bdds, rivals.items[i]));
      tc_anchor_at(user, rivals.items[i]);
    }
  }
  int variable = tc_add_fact(user, 2, TC_DATE_AND_STORY).first;
  tc_map_add(&space->flag_by_name, tc_text_key(name->text), space->flags.count);
  *TC_PUSH(space->arena, space->flags) = (TcFlagFact){.name = name, .variable = variable};
  for (int side = 0; side < TC_SIDES; side++)
    space->allowed_by[side] =
        tc_and_not(bdds, space->allowed_by[side], tc_and(bdds, has_rival[side], tc_bdd_is_set(bdds, variable)));
  return variable;
}

TcBdd tc_flag_guard(TcFactUser *user, const TcSymbol *name) {
  int variable = known_flag(user->space, name);
  if (variable == TC_NONE) variable = add_flag(user, name);
  return tc_bdd_is_set(&user->space->bdds, variable);
}

static const TcVariable *declaration_in(const TcContract *contract, const TcSymbol *name) {
  const TcSymbol *own = tc_find_symbol(&contract->symbols, name->text, name->length);
  return own ? tc_find_variable(contract, own) : NULL;
}

static const TcVariableFact *variable_fact(TcFactUser *user, const TcSymbol *name) {
  TcSpace *space = user->space;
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
  fact.number = tc_add_fact(user, fact.values.count, TC_DATE_AND_STORY);
  *TC_PUSH(space->arena, space->variables) = fact;
  return &space->variables.items[space->variables.count - 1];
}

/* A variable has its first value unless it is set to another that its contract declares. */
TcBdd tc_variable_guard(TcFactUser *user, const TcVariableTest *test) {
  TcSpace *space = user->space;
  const TcVariableFact *fact = variable_fact(user, test->key.symbol);
  TcValues declared = tc_contract_of(space, user->side)->variables.items[test->variable].values;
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

static void anchor_at_flags(TcFactUser *user, TcNames flags) {
  TC_EACH (const TcName, flag, flags) {
    int variable = known_flag(user->space, flag->symbol);
    if (variable != TC_NONE) tc_anchor_at(user, variable);
  }
}

void tc_anchor_at_known_facts(TcFactUser *user, const TcWhen *when) {
  const TcSpace *space = user->space;
  anchor_at_flags(user, when->flags);
  anchor_at_flags(user, when->not_flags);
  TC_EACH (const TcVariableTest, test, when->variables) {
    int index = tc_map_get(&space->variable_by_name, tc_text_key(test->key.symbol->text));
    if (index != TC_NONE) tc_anchor_at(user, tc_bdd_end_of(space->variables.items[index].number, 0));
  }
}
