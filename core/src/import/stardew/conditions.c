#include "import/stardew/conditions.h"

SdvValueSet tc_sdv_allowed_values(const SdvCondition *condition, const SdvVariable *variable) {
  for (int i = 0; i < condition->count; i++)
    if (condition->terms[i].variable == variable) return condition->terms[i].values;
  return variable->all;
}

bool tc_sdv_implies(const SdvCondition *a, const SdvCondition *b) {
  for (int i = 0; i < b->count; i++)
    if (tc_sdv_allowed_values(a, b->terms[i].variable) & ~b->terms[i].values) return false;
  return true;
}

bool tc_sdv_depends_on_flags(const SdvMod *mod, const SdvCondition *condition) {
  for (int i = 0; i < condition->count; i++)
    if (tc_sdv_becomes_flags(mod, condition->terms[i].variable)) return true;
  return false;
}

static bool requires_marriage(const SdvTerm *term) { return term->variable->is_marriage && term->values == SDV_YES; }

static bool terms_conflict(const SdvTerm *a, const SdvTerm *b) {
  if (a->variable == b->variable) return !(a->values & b->values);
  return requires_marriage(a) && requires_marriage(b);
}

static bool conflicts_with_any(const SdvTerm *term, const SdvCondition *condition) {
  for (int i = 0; i < condition->count; i++)
    if (terms_conflict(term, &condition->terms[i])) return true;
  return false;
}

bool tc_sdv_test_overlap(SdvMod *mod, const SdvCondition *a, const SdvCondition *b) {
  tc_sdv_spend(mod, 1);
  for (int i = 0; i < a->count; i++)
    if (conflicts_with_any(&a->terms[i], b)) return false;
  return true;
}

void tc_sdv_remove_term(SdvCondition *condition, const SdvVariable *variable) {
  int kept = 0;
  for (int i = 0; i < condition->count; i++)
    if (condition->terms[i].variable != variable) condition->terms[kept++] = condition->terms[i];
  condition->count = kept;
}

bool tc_sdv_set_term(SdvMod *mod, SdvCondition *condition, SdvVariable *variable, SdvValueSet values) {
  TC_ASSERT(condition->count >= 0 && condition->count <= SDV_MAX_TERMS);
  SdvTerm term = {.variable = variable, .values = values & variable->all};
  tc_sdv_remove_term(condition, variable);
  if (term.values == variable->all) return true;
  if (condition->count == SDV_MAX_TERMS) {
    tc_sdv_exhaust_budget(mod);
    return false;
  }
  bool can_hold = term.values && !conflicts_with_any(&term, condition);
  condition->terms[condition->count++] = term;
  return can_hold;
}

bool tc_sdv_restrict(SdvMod *mod, SdvCondition *condition, SdvVariable *variable, SdvValueSet values) {
  return tc_sdv_set_term(mod, condition, variable, values & tc_sdv_allowed_values(condition, variable));
}

bool tc_sdv_intersect(SdvMod *mod, SdvCondition *condition, const SdvCondition *other) {
  TC_ASSERT(condition != other);
  for (int i = 0; i < other->count; i++)
    if (!tc_sdv_restrict(mod, condition, other->terms[i].variable, other->terms[i].values)) return false;
  return true;
}

bool tc_sdv_try_union(SdvMod *mod, SdvCondition *a, const SdvCondition *b) {
  if (tc_sdv_implies(a, b)) {
    *a = *b;
    return true;
  }
  const SdvTerm *different = NULL;
  for (int i = 0; i < b->count; i++) {
    const SdvTerm *term = &b->terms[i];
    SdvValueSet values = tc_sdv_allowed_values(a, term->variable);
    if (values == term->values) continue;
    if (different || values == term->variable->all) return false;
    different = term;
  }
  if (!different || a->count != b->count) return false;
  SdvValueSet either = different->values | tc_sdv_allowed_values(a, different->variable);
  return tc_sdv_set_term(mod, a, different->variable, either);
}
