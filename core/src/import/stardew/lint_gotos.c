#include "import/stardew/lint_gotos.h"

#include "import/stardew/keys.h"
#include "import/stardew/report.h"
#include "import/stardew/steps.h"

static bool is_special_target(const char *key, bool is_first_step) {
  return tc_equal_ignoring_case(key, "season") || (!is_first_step && tc_equal_ignoring_case(key, "NO_SCHEDULE"));
}

static void report_missing_target(SdvMod *mod, const SdvWord *target, bool is_first_step) {
  const SdvNpc *npc = mod->current_npc;
  bool has_hidden_keys = tc_sdv_has_hidden_keys(npc);
  TcGuess guess = {.word = target->text, .takes_one_slip = has_hidden_keys};
  if (tc_should_suggest(mod->issues))
    TC_EACH (const SdvEntry, entry, npc->entries) tc_guess_consider(&guess, entry->key);
  /* Another file may well have "Sun" beside "Sat", or "work2" beside "work". None has "sprng". */
  bool is_typo = guess.best && !tc_sdv_match_key(mod, target->text) && !strpbrk(target->text, "0123456789");
  if (has_hidden_keys && !is_typo) {
    /* Nearly every schedule has a spring. */
    if (!tc_equal_ignoring_case(target->text, "spring"))
      tc_sdv_report(mod, TC_STARDEW_NOT_CHECKED, target->span,
                    "Not checked: %s is not among the keys of %s in these files.", TC_QUOTE(target->text),
                    TC_ID(npc->name));
    return;
  }
  const char *hint =
      tc_equal_ignoring_case(target->text, "NO_SCHEDULE") ? ", which is special only after MAIL or NOT" : "";
  TcIssue *issue = tc_sdv_report(mod, TC_STARDEW_GOTO_MISSING, target->span, "%s has no key %s%s.%s", TC_ID(npc->name),
                                 TC_QUOTE(target->text), hint, is_first_step ? SDV_SPRING_INSTEAD : SDV_EMPTY_DAY);
  tc_sdv_suggest(mod, issue, &guess);
  if (has_hidden_keys) tc_sdv_downgrade_to_warning(mod, issue);
}

static void check_script(SdvMod *mod, const SdvScript *script, const TcMap *defined_keys) {
  for (int i = 0; i < script->steps.count; i++) {
    const SdvStep *step = &script->steps.items[i];
    if (step->kind != SDV_GOTO) continue;
    const SdvWord *target = tc_sdv_word(step, 1);
    bool is_defined = tc_map_get(defined_keys, tc_address_key(tc_sdv_intern_lowercase(mod, target->text))) >= 0;
    bool is_first_step = i == 0;
    if (!is_defined && !is_special_target(target->text, is_first_step))
      report_missing_target(mod, target, is_first_step);
  }
}

void tc_sdv_lint_gotos(SdvMod *mod) {
  const SdvNpc *npc = mod->current_npc;
  TcMap defined_keys = {.arena = mod->arena};
  TC_EACH (const SdvEntry, entry, npc->entries)
    if (entry->operation != SDV_DELETE) tc_map_add(&defined_keys, tc_address_key(entry->lowercase_key), 0);
  TC_EACH (const SdvEntry, entry, npc->entries)
    if (entry->script) check_script(mod, entry->script, &defined_keys);
}
