#include "import/stardew/game.h"
#include "import/stardew/keys.h"
#include "import/stardew/lint.h"
#include "import/stardew/report.h"
#include "import/stardew/steps.h"

static bool has_key(const TcMap *keys, const TcSymbol *folded) { return tc_map_get(keys, tc_address_key(folded)) >= 0; }

static void check_goto(SdvMod *mod, const TcMap *defined, const SdvWord *target, bool is_first) {
  const SdvNpc *npc = mod->current_npc;
  if (has_key(defined, tc_sdv_intern_lowercase(mod, target->text)) ||
      tc_sdv_name_index(is_first ? "season" : "season,NO_SCHEDULE", target->text) >= 0)
    return;
  if (tc_sdv_has_hidden_keys(npc)) {
    if (!tc_equal_ignoring_case(target->text, "spring"))
      tc_sdv_report(mod, TC_STARDEW_NOT_CHECKED, target->span,
                    "Not checked: %s is not among the keys of %s in these files.", TC_QUOTE(target->text),
                    TC_ID(npc->name));
    return;
  }
  TcGuess guess = {.word = target->text};
  TC_EACH (const SdvEntry, entry, npc->entries)
    if (tc_should_suggest(mod->issues)) tc_guess_consider(&guess, entry->key);
  tc_sdv_suggest(
      mod,
      tc_sdv_report(
          mod, TC_STARDEW_GOTO_MISSING, target->span, "%s has no key %s%s.%s", TC_ID(npc->name), TC_QUOTE(target->text),
          tc_equal_ignoring_case(target->text, "NO_SCHEDULE") ? ", which is special only after MAIL or NOT" : "",
          is_first ? SDV_SPRING_INSTEAD : SDV_EMPTY_DAY),
      &guess);
}

static void check_use(SdvMod *mod, const SdvEntry *entry) {
  SdvSpan span = {.at = tc_key_of(entry->at)};
  if (tc_sdv_name_index("spring,default,JojaMart_Replacement,Railroad_Replacement", entry->key) >= 0 ||
      tc_sdv_has_token(entry->key))
    return;
  if (tc_sdv_match_key(mod, entry->key)) {
    /* A key built from tokens has many forms, and it is no fault if some of them lose. */
    if (!entry->key_had_tokens && !mod->current_npc->is_incomplete)
      tc_sdv_report(mod, TC_STARDEW_KEY_UNUSED, span,
                    "The game never uses %s: on each day that it is for, another key comes first.",
                    TC_QUOTE(entry->key));
    return;
  }
  TcGuess guess = {.word = entry->key, .best = tc_sdv_guess_key(mod, entry->key), .distance = 1};
  /* A script that cannot be seen may jump to the key, but hardly to one that reads like a date. */
  const char *first = tc_sdv_trim(mod->arena, entry->key, entry->key + strcspn(entry->key, "_"));
  bool is_like_date = (tc_is_digit(*first) || tc_sdv_name_index(SDV_SEASONS, first) >= 0) &&
                      tc_is_digit(entry->key[strlen(entry->key) - 1]);
  if (guess.best || is_like_date || !tc_sdv_has_hidden_keys(mod->current_npc))
    tc_sdv_suggest(mod,
                   tc_sdv_report(mod, TC_STARDEW_KEY_UNUSED, span,
                                 "The game never looks for the key %s, and no GOTO leads to it.", TC_QUOTE(entry->key)),
                   &guess);
}

void tc_sdv_lint_gotos(SdvMod *mod) {
  SdvNpc *npc = mod->current_npc;
  TcMap defined = {.arena = mod->arena};
  TC_EACH (const SdvEntry, entry, npc->entries)
    if (entry->operation != SDV_DELETE) tc_map_add(&defined, tc_address_key(entry->lowercase_key), 0);
  TC_EACH (const SdvEntry, entry, npc->entries) {
    /* To delete a key is to mean that it goes unused. */
    if (entry->operation == SDV_DELETE) tc_map_add(&npc->played_keys, tc_address_key(entry->lowercase_key), 0);
    if (!entry->script) continue;
    TC_EACH (const SdvStep, step, entry->script->steps) {
      if (step->kind != SDV_GOTO) continue;
      tc_map_add(&npc->played_keys, tc_address_key(tc_sdv_intern_lowercase(mod, tc_sdv_word(step, 1)->text)), 0);
      check_goto(mod, &defined, tc_sdv_word(step, 1), step == entry->script->steps.items);
    }
  }
}

void tc_sdv_lint_keys(SdvMod *mod) {
  const SdvNpc *npc = mod->current_npc;
  TC_EACH (const SdvEntry, entry, npc->entries)
    if (entry->script && !has_key(&npc->played_keys, entry->lowercase_key) && tc_sdv_spend(mod, sizeof(SdvCandidate)))
      check_use(mod, entry);
}
