#include "contract/story.h"

#include "base/phrases.h"
#include "base/sort.h"
#include "contract/contract_records.h"
#include "contract/references.h"

#include <math.h>

static void define_flag(TcReader *reader, TcSymbol *flag) {
  TcContract *contract = tc_contract_being_read(reader);
  if (flag->flag != TC_NONE) return;
  *TC_PUSH(reader->arena, contract->flags) = flag;
  flag->flag = contract->flags.count - 1;
}

static void check_known(TcReader *reader, TcName flag) {
  const TcContract *contract = reader->contract;
  bool is_known = flag.symbol->flag != TC_NONE && flag.symbol->flag < contract->known_flag_count;
  if (is_known || !contract->known_flags.at || contract->has_unread_part) return;
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE, flag.at, NULL,
                             "The flag %s is not among the \"knownFlags\".", TC_QUOTE_ID(flag.symbol));
  if (!tc_should_suggest(reader->issues)) return;
  TcGuess guess = {.word = flag.symbol->text};
  TC_EACH (const TcName, known, contract->known_flags) tc_guess_consider(&guess, known->symbol->text);
  tc_suggest(reader->issues, issue, &guess);
}

static void use_flags(TcReader *reader, TcNameTally *flag_uses, TcNames flags) {
  TC_EACH (const TcName, flag, flags) {
    check_known(reader, *flag);
    define_flag(reader, flag->symbol);
    tc_count_name(flag_uses, *flag);
  }
}

TcNameTally tc_define_story(TcReader *reader, TcContract *contract) {
  TC_CHECK_UNIQUE_IDS(reader, contract->variables, "variable");
  for (int i = 0; i < contract->variables.count; i++)
    if (contract->variables.items[i].id.symbol)
      tc_map_add(&contract->variable_by_id, tc_address_key(contract->variables.items[i].id.symbol), i);
  TC_EACH (const TcName, flag, contract->known_flags) define_flag(reader, flag->symbol);
  contract->known_flag_count = contract->flags.count;
  TcNameTally flag_uses = tc_new_tally(tc_arena_child(reader->scratch));
  flag_uses.suspects_ties = true;
  return flag_uses;
}

void tc_check_flag_spellings(TcReader *reader, TcNameTally *flag_uses) {
  /* Flags in one group often differ by a letter, as sideA and sideB do. */
  TC_EACH (const TcNames, group, reader->contract->exclusive_flags) {
    use_flags(reader, flag_uses, *group);
    TC_EACH (const TcName, flag, *group) tc_declare_name(flag_uses, *flag);
  }
  if (!reader->contract->known_flags.at) tc_report_suspects(reader, flag_uses, "flag");
}

const TcVariable *tc_find_variable(const TcContract *contract, const TcSymbol *id) {
  int index = tc_map_get(&contract->variable_by_id, tc_address_key(id));
  return index == TC_NONE ? NULL : &contract->variables.items[index];
}

/* A name is matched as an enum's is, so an exact match comes first. */
static const TcValue *find_value(const TcVariable *variable, const TcValue *wanted) {
  const TcValue *found = NULL;
  TC_EACH (const TcValue, value, variable->values) {
    if (value->name.symbol == wanted->name.symbol) return value;
    bool are_names = isnan(value->number) && isnan(wanted->number);
    if (!found && are_names && tc_same_word(value->name.symbol->text, wanted->name.symbol->text)) found = value;
  }
  return found;
}

static void report_unknown_variable(TcReader *reader, TcName id) {
  const TcContract *contract = reader->contract;
  if (contract->has_unread_part || tc_top_field_is_faulty(contract, &contract->variables)) return;
  TcGuess guess = {.word = id.symbol->text};
  TC_EACH (const TcVariable, variable, contract->variables) {
    if (!variable->id.symbol) return; /* It may be the one that is meant. */
    if (tc_should_suggest(reader->issues)) tc_guess_consider(&guess, variable->id.symbol->text);
  }
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE, id.at, NULL,
                             "The contract's \"variables\" do not declare %s.", TC_QUOTE_ID(id.symbol));
  tc_suggest(reader->issues, issue, &guess);
}

static void report_unknown_value(TcReader *reader, const TcVariable *variable, const TcValue *wanted) {
  enum { MOST_LISTED = 12 };
  if (variable->record.is_invalid) return;
  TcText listed = {.arena = reader->issues->arena};
  TcGuess guess = {.word = wanted->name.symbol->text};
  for (int i = 0; i < variable->values.count && (i < MOST_LISTED || tc_should_suggest(reader->issues)); i++) {
    const TcValue *value = &variable->values.items[i];
    if (isnan(value->number)) tc_guess_consider(&guess, value->name.symbol->text);
    if (i >= MOST_LISTED) continue;
    tc_append_separator(&listed, i, variable->values.count, "and");
    tc_append(&listed, TC_ID(value->name.symbol));
  }
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE, wanted->name.at, NULL,
                             "The variable %s has no value %s. It has %s%s.", TC_QUOTE_ID(variable->id.symbol),
                             TC_QUOTE_ID(wanted->name.symbol), tc_text_string(&listed),
                             variable->values.count > MOST_LISTED ? " and others" : "");
  tc_relate(reader->issues, issue, variable->values.at, "Its values are listed here.");
  tc_suggest(reader->issues, issue, &guess);
}

static void check_can_pass(TcReader *reader, const TcVariable *variable, const TcVariableTest *test) {
  TC_EACH (const TcValue, value, variable->values) {
    if (tc_passes_test(test, value)) return;
  }
  TcIssue *issue = tc_report(reader->issues, TC_EMPTY_CONDITION, test->values.at, NULL,
                             "This allows no value of %s, so it never holds.", TC_QUOTE_ID(variable->id.symbol));
  tc_relate(reader->issues, issue, variable->values.at, "Its values are listed here.");
}

static bool resolve_test(TcReader *reader, TcVariableTest *test) {
  const TcVariable *variable = tc_find_variable(reader->contract, test->key.symbol);
  if (!variable) report_unknown_variable(reader, test->key);
  if (!variable || variable->record.is_invalid) return false;
  bool is_valid = true;
  TC_EACH (TcValue, value, test->values) {
    const TcValue *declared = find_value(variable, value);
    if (declared)
      value->name.symbol = declared->name.symbol;
    else
      report_unknown_value(reader, variable, value);
    is_valid &= declared != NULL;
  }
  test->variable = (int)(variable - reader->contract->variables.items);
  if (is_valid) check_can_pass(reader, variable, test);
  return is_valid;
}

bool tc_resolve_when(TcReader *reader, TcNameTally *flag_uses, TcWhen *when) {
  use_flags(reader, flag_uses, when->flags);
  use_flags(reader, flag_uses, when->not_flags);
  TC_EACH (TcVariableTest, test, when->variables) when->record.is_invalid |= !resolve_test(reader, test);
  TC_EACH (TcWhen, alternative, when->any_of)
    when->record.is_invalid |= !tc_resolve_when(reader, flag_uses, alternative);
  return !when->record.is_invalid;
}

void tc_match_assignment(const TcContract *contract, TcAssignment *assignment) {
  const TcVariable *variable = tc_find_variable(contract, assignment->key.symbol);
  assignment->variable = variable ? (int)(variable - contract->variables.items) : TC_NONE;
  assignment->declared = variable ? find_value(variable, &assignment->value) : NULL;
}

void tc_resolve_assignments(TcReader *reader, TcAssignments assignments) {
  TC_EACH (TcAssignment, assignment, assignments) {
    tc_match_assignment(reader->contract, assignment);
    if (assignment->variable == TC_NONE)
      report_unknown_variable(reader, assignment->key);
    else if (!assignment->declared)
      report_unknown_value(reader, &reader->contract->variables.items[assignment->variable], &assignment->value);
  }
}

/* For each of the contract's flags, where it was set; or 0 if it is not set. */
typedef TcSourceOffset *SetAt;

static void mark_flags(SetAt set_at, TcNames flags, bool is_set) {
  TC_EACH (const TcName, flag, flags) {
    if (flag->symbol->flag != TC_NONE) set_at[flag->symbol->flag] = is_set ? flag->at : 0;
  }
}

/* A flag that is reported is cleared, so that a later change is not blamed for it too. */
static void check_groups(TcReader *reader, SetAt set_at, const char *advice) {
  TC_EACH (const TcNames, group, reader->contract->exclusive_flags) {
    const TcSymbol *first = NULL;
    TC_EACH (const TcName, member, *group) {
      const TcSymbol *flag = member->symbol;
      if (!set_at[flag->flag] || flag == first) continue;
      if (!first) {
        first = flag;
        continue;
      }
      TcSourceOffset *later = set_at[flag->flag] > set_at[first->flag] ? &set_at[flag->flag] : &set_at[first->flag];
      tc_report(reader->issues, TC_INVALID_VALUE, *later, NULL,
                "The flags %s and %s cannot both be set: \"exclusiveFlags\" has them in one group.%s",
                TC_QUOTE_ID(first), TC_QUOTE_ID(flag), advice);
      *later = 0;
      break;
    }
  }
}

static void check_all_known(TcReader *reader, TcNames flags) {
  TC_EACH (const TcName, flag, flags) check_known(reader, *flag);
}

/* The result is in the scratch. */
static SetAt check_first_flags(TcReader *reader, TcNames flags) {
  SetAt set_at = TC_NEW(reader->scratch, TcSourceOffset, reader->contract->flags.count);
  check_all_known(reader, flags);
  mark_flags(set_at, flags, true);
  if (flags.count > 1) check_groups(reader, set_at, "");
  return set_at;
}

void tc_check_flags(TcReader *reader, TcNames flags) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  check_first_flags(reader, flags);
  tc_arena_rewind(reader->scratch, mark);
}

static int compare_changes(const void *a, const void *b) {
  return tc_compare((*(const TcStoryChange *const *)a)->minute, (*(const TcStoryChange *const *)b)->minute);
}

TcStoryChanges tc_changes_in_order(TcArena *arena, TcArena *scratch, const TcScenario *scenario) {
  TcStoryChanges changes = {0};
  TC_EACH (TcStoryChange, change, scenario->changes) {
    if (!change->record.is_invalid) *TC_PUSH(arena, changes) = change;
  }
  TC_SORT(scratch, changes, compare_changes);
  return changes;
}

static void check_change(TcReader *reader, const TcStoryChange *change) {
  TcMap cleared = {.arena = reader->scratch};
  check_all_known(reader, change->clear_flags);
  check_all_known(reader, change->set_flags);
  TC_EACH (const TcName, flag, change->clear_flags) tc_map_add(&cleared, tc_address_key(flag->symbol), 0);
  TC_EACH (const TcName, flag, change->set_flags) {
    if (tc_map_get(&cleared, tc_address_key(flag->symbol)) != TC_NONE)
      tc_report(reader->issues, TC_INVALID_VALUE, flag->at, NULL,
                "This change both sets and clears %s. Keep one of the two.", TC_QUOTE_ID(flag->symbol));
  }
  tc_resolve_assignments(reader, change->variables);
}

/* Counts the flags that no condition asks about. Each may be the game's own, or a slip for one that is asked about. */
static void count_unasked(TcNameTally *tally, TcNames flags) {
  TC_EACH (const TcName, flag, flags) {
    if (flag->symbol->flag == TC_NONE) tc_count_name(tally, *flag);
  }
}

static void check_scenario_spellings(TcReader *reader, const TcScenario *scenario) {
  const TcContract *contract = reader->contract;
  TcNameTally tally = tc_new_tally(reader->scratch);
  count_unasked(&tally, scenario->flags);
  TC_EACH (const TcStoryChange, change, scenario->changes) {
    count_unasked(&tally, change->set_flags);
    count_unasked(&tally, change->clear_flags);
  }
  if (!tally.names.count || contract->known_flags.at) return;
  for (int i = 0; i < contract->flags.count; i++)
    tc_declare_name(&tally, (TcName){.symbol = (TcSymbol *)contract->flags.items[i]});
  tc_report_suspects(reader, &tally, "flag");
}

void tc_resolve_scenario_story(TcReader *reader, TcScenario *scenario) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  SetAt set_at = check_first_flags(reader, scenario->flags);
  tc_resolve_assignments(reader, scenario->variables);
  TC_EACH (const TcStoryChange, change, scenario->changes) check_change(reader, change);
  TcStoryChanges changes = tc_changes_in_order(reader->scratch, reader->scratch, scenario);
  for (int i = 0; i < changes.count; i++) {
    mark_flags(set_at, changes.items[i]->clear_flags, false);
    mark_flags(set_at, changes.items[i]->set_flags, true);
    if (changes.items[i]->set_flags.count) check_groups(reader, set_at, " Put one under this change's \"clearFlags\".");
  }
  check_scenario_spellings(reader, scenario);
  tc_arena_rewind(reader->scratch, mark);
}
