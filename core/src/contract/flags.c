#include "contract/flags.h"

#include "base/phrases.h"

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

void tc_use_flags(TcReader *reader, TcNameTally *flag_uses, TcNames flags) {
  TC_EACH (const TcName, flag, flags) {
    check_known(reader, *flag);
    define_flag(reader, flag->symbol);
    tc_count_name(flag_uses, *flag);
  }
}

TcNameTally tc_define_known_flags(TcReader *reader, TcContract *contract) {
  TC_EACH (const TcName, flag, contract->known_flags) define_flag(reader, flag->symbol);
  contract->known_flag_count = contract->flags.count;
  TcNameTally flag_uses = tc_new_tally(tc_arena_child(reader->scratch));
  flag_uses.suspects_ties = true;
  return flag_uses;
}

void tc_check_flag_spellings(TcReader *reader, TcNameTally *flag_uses) {
  /* Flags in one group often differ by a letter, as sideA and sideB do. */
  TC_EACH (const TcNames, group, reader->contract->exclusive_flags) {
    tc_use_flags(reader, flag_uses, *group);
    TC_EACH (const TcName, flag, *group) tc_declare_name(flag_uses, *flag);
  }
  if (!reader->contract->known_flags.at) tc_report_suspects(reader, flag_uses, "flag");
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

void tc_check_scenario_flags(TcReader *reader, const TcScenario *scenario) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  SetAt set_at = check_first_flags(reader, scenario->flags);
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
