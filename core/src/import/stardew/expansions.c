#include "import/stardew/expansions.h"

#include "import/stardew/json_values.h"
#include "import/stardew/tokens.h"

/* One text may spend this much of the budget, so that one with too many cases does not stop the whole import. */
enum { BUDGET_PER_TEXT = 1000000 };

/* Merges it with earlier expansions of the same text, for as long as one condition can stand for both. */
static void add_expansion(SdvMod *mod, SdvExpansions *expansions, SdvCondition when, SdvMappedText text) {
  int index = expansions->count - 1;
  while (index >= 0 && tc_sdv_spend(mod, 1)) {
    SdvExpansion *other = &expansions->items[index];
    if (!strcmp(other->text.text, text.text) && tc_sdv_try_union(mod, &when, other->when)) {
      expansions->count--;
      memmove(other, other + 1, (size_t)(expansions->count - index) * sizeof *other);
      index = expansions->count - 1; /* The wider condition may merge with one that was passed over. */
    } else {
      index--;
    }
  }
  *TC_PUSH(mod->arena, *expansions) = (SdvExpansion){.when = tc_copy(mod->arena, &when, sizeof when), .text = text};
}

/* For too many cases: text stays as it is written, and a When becomes one flag. Both are reported as not checked. */
static SdvExpansions leave_unexpanded(SdvScope *scope, SdvCondition given, const TcJson *when, SdvMappedText text) {
  SdvMod *mod = scope->mod;
  SdvExpansions expansions = {0};
  TcText name = {.arena = mod->arena};
  TC_JSON_EACH (condition, when) {
    if (name.size) tc_append_char(&name, ',');
    tc_format(&name, "%s=%s", condition.key ? condition.key : "", tc_sdv_json_text(mod, &condition));
  }
  if (name.size) {
    scope->unknown_condition = tc_text_string(&name);
    scope->unknown_condition_at = when->at;
    SdvVariable *flag = tc_sdv_flag_variable(mod, "When:", scope->unknown_condition);
    if (!tc_sdv_set_term(mod, &given, flag, SDV_YES)) return expansions;
  }
  add_expansion(mod, &expansions, given, text);
  return expansions;
}

static SdvExpansions expand(SdvScope *scope, const SdvCondition *given, const TcJson *when, SdvMappedText text) {
  SdvMod *mod = scope->mod;
  SdvExpansions expansions = {0};
  if (!tc_sdv_spend(mod, sizeof *given + strlen(text.text))) return expansions;
  SdvEvaluator evaluator = {.cases = {.mod = mod, .given = given, .current = *given},
                            .patch_scope = scope,
                            .scope = scope,
                            .text_at = text.origins && *text.text ? text.origins->at : 0};
  int64_t set_aside = mod->budget - BUDGET_PER_TEXT;
  mod->budget = BUDGET_PER_TEXT;
  do {
    TC_ASSERT(evaluator.depth == 0 && evaluator.scope == scope);
    evaluator.has_unready_token = false;
    if (tc_sdv_evaluate_when(&evaluator, when)) {
      SdvMappedText expanded = tc_sdv_substitute_tokens(&evaluator, text);
      if (!evaluator.has_unready_token) add_expansion(mod, &expansions, evaluator.cases.current, expanded);
    }
  } while (tc_sdv_next_case(&evaluator.cases));
  bool was_cut_short = tc_sdv_is_over_budget(mod);
  mod->budget += set_aside;
  return was_cut_short ? leave_unexpanded(scope, *given, when, text) : expansions;
}

SdvExpansions tc_sdv_expand_text(SdvScope *scope, const SdvCondition *given, SdvMappedText text) {
  return expand(scope, given, &(TcJson){0}, text);
}

SdvExpansions tc_sdv_expand_string(SdvScope *scope, const SdvCondition *given, const char *text) {
  return tc_sdv_expand_text(scope, given, (SdvMappedText){.text = text});
}

const char *tc_sdv_expand_constant(SdvScope *scope, const SdvCondition *given, const char *text) {
  if (!tc_sdv_has_token(text)) return text;
  SdvExpansions expansions = tc_sdv_expand_string(scope, given, text);
  return expansions.count == 1 ? expansions.items[0].text.text : text;
}

const char *tc_sdv_expand_member(SdvScope *scope, const TcJson *object, const char *name) {
  return tc_sdv_expand_constant(scope, &(SdvCondition){0}, tc_sdv_member_text(scope->mod, object, name));
}

SdvExpansions tc_sdv_expand_when(SdvScope *scope, const SdvCondition *given, const TcJson *when) {
  return expand(scope, given, when, (SdvMappedText){.text = ""});
}
