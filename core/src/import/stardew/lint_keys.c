#include "import/stardew/lint_keys.h"

#include "import/stardew/game.h"
#include "import/stardew/keys.h"
#include "import/stardew/report.h"
#include "import/stardew/steps.h"

/* The game falls back on these, so it is wise to have them even if no day needs them. */
static const char spare_keys[] = "spring,default,JojaMart_Replacement,Railroad_Replacement";
/* What people add to a key's word, as in Monday, Tues, Wednesday and rainy. */
static const char word_endings[] = "day,s,sday,nesday,r,rs,rsday,urday,y";

/* The word or number that one part of a key was likely meant to be, for such as Monday, autumn, sumer and 05. */
static const char *correct_part(const char *part, SdvStrings words) {
  TcGuess guess = {.word = part + strspn(part, "0")};
  const char *stem = tc_equal_ignoring_case(part, "autumn") ? "fall" : NULL;
  TC_EACH (const char *, word, words) {
    tc_guess_consider(&guess, *word);
    const char *ending = tc_sdv_after_prefix(part, *word);
    if (ending && (!*ending || tc_sdv_is_listed(word_endings, ending))) stem = *word;
  }
  if (stem) return stem;
  return guess.best ? guess.best : guess.word;
}

/* The key that the game looks for and that `key` was likely meant to be, or NULL. */
static const char *guess_key(SdvMod *mod, const char *key) {
  SdvStrings parts = tc_sdv_split(mod->arena, key, strchr(key, '_') ? '_' : ' ');
  SdvStrings words = tc_sdv_split(mod->arena, SDV_KEY_WORDS, ',');
  TC_EACH (const SdvFestival, festival, mod->festivals) *TC_PUSH(mod->arena, words) = festival->name;
  TcText text = {.arena = mod->arena};
  TC_EACH (const char *, part, parts) tc_format(&text, "%s%s", text.size ? "_" : "", correct_part(*part, words));
  const char *corrected = tc_text_string(&text);
  return tc_sdv_match_key(mod, corrected) ? corrected : NULL;
}

static bool looks_like_date(TcArena *arena, const char *key) {
  const char *first = tc_sdv_trim_before(arena, key, "_");
  return (tc_is_digit(*first) || tc_sdv_is_listed(SDV_SEASONS, first)) && tc_is_digit(key[strlen(key) - 1]);
}

/* The game never parses a script that nothing leads to, so its errors do no harm yet. An empty one only holds a place.
 */
static void excuse_script(SdvMod *mod, const SdvScript *script) {
  for (int i = script->first_issue; i < script->end_of_issues; i++) {
    TcIssue *issue = mod->issues->list.items[i];
    if (issue->severity != TC_ERROR) continue;
    tc_sdv_downgrade_to_warning(mod, issue);
    if (script->steps.count)
      issue->message = tc_arena_format(mod->arena, "%s For now, nothing leads to this key.", issue->message);
    else
      tc_sdv_withdraw(issue);
  }
}

static void report_unused_key(SdvMod *mod, const SdvEntry *entry) {
  const SdvNpc *npc = mod->current_npc;
  const char *key = entry->key;
  SdvSpan span = {.at = tc_key_of(entry->at)};
  if (tc_sdv_is_listed(spare_keys, key) || tc_sdv_has_token(key)) return;
  if (tc_sdv_match_key(mod, key)) {
    /* A key built from tokens has many forms, and it is no fault if some of them lose. */
    if (!entry->key_had_tokens && !npc->is_incomplete)
      tc_sdv_report(mod, TC_STARDEW_KEY_UNUSED, span,
                    "The game never uses %s: on each day that it is for, another key comes first.", TC_QUOTE(key));
    return;
  }
  /* Keys ignore case, so the guess differs by more than that. */
  TcGuess guess = {.word = key, .best = guess_key(mod, key), .distance = 1};
  /* A script that cannot be seen may go to the key, but hardly to a typo or to one that reads like a date. A pack that
   * was not given may also have a festival of that name. */
  bool is_near_miss = guess.best || looks_like_date(mod->arena, key);
  excuse_script(mod, entry->script);
  if (!is_near_miss && (tc_sdv_has_hidden_keys(npc) || npc->may_be_from_other_mod || !entry->script->steps.count))
    return;
  TcIssue *issue = tc_sdv_report(mod, TC_STARDEW_KEY_UNUSED, span,
                                 "The game never looks for the key %s, and no GOTO leads to it.", TC_QUOTE(key));
  tc_sdv_suggest(mod, issue, &guess);
}

/* The keys that a GOTO names, and those that a patch deletes, which are meant to go unused. */
static TcMap find_excused_keys(SdvMod *mod) {
  TcMap keys = {.arena = mod->arena};
  TC_EACH (const SdvEntry, entry, mod->current_npc->entries) {
    if (entry->operation == SDV_DELETE) tc_map_add(&keys, tc_address_key(entry->lowercase_key), 0);
    if (!entry->script) continue;
    TC_EACH (const SdvStep, step, entry->script->steps)
      if (step->kind == SDV_GOTO)
        tc_map_add(&keys, tc_address_key(tc_sdv_intern_lowercase(mod, tc_sdv_word(step, 1)->text)), 0);
  }
  return keys;
}

void tc_sdv_lint_keys(SdvMod *mod) {
  const SdvNpc *npc = mod->current_npc;
  TcMap excused_keys = find_excused_keys(mod);
  TC_EACH (const SdvEntry, entry, npc->entries) {
    uint64_t key = tc_address_key(entry->lowercase_key);
    if (!entry->script || tc_map_get(&npc->played_keys, key) >= 0 || tc_map_get(&excused_keys, key) >= 0) continue;
    if (tc_sdv_spend(mod, sizeof(SdvCandidate))) report_unused_key(mod, entry);
  }
}
