#include "import/stardew/mod.h"

SdvVariable *tc_sdv_enum_variable(SdvMod *mod, const char *name, SdvStrings values) {
  name = tc_arena_format(mod->arena, "%s", TC_ID(tc_sdv_intern(mod, name)));
  int index = tc_sdv_index_of_or_add(mod, SDV_VARIABLES, tc_sdv_intern_lowercase(mod, name), mod->variables.count);
  if (index >= 0) return mod->variables.items[index];
  SdvVariable *variable = TC_NEW(mod->arena, SdvVariable, 1);
  variable->name = name;
  variable->values = values;
  variable->all = values.count && values.count < SDV_MAX_VALUES ? (1U << values.count) - 1 : UINT32_MAX;
  if (values.count > SDV_MAX_VALUES) variable->values.count = SDV_MAX_VALUES;
  memset(variable->same_flag, 0xff, sizeof variable->same_flag);
  return *TC_PUSH(mod->arena, mod->variables) = variable;
}

SdvVariable *tc_sdv_open_variable(SdvMod *mod, const char *name, const char *usual_value) {
  SdvVariable *variable = tc_sdv_enum_variable(mod, name, (SdvStrings){0});
  if (!variable->values.count) tc_sdv_find_or_add_value(mod, variable, usual_value);
  return variable;
}

SdvVariable *tc_sdv_number_variable(SdvMod *mod, const char *name, int first, int last) {
  SdvStrings values = {0};
  while (first <= last) *TC_PUSH(mod->arena, values) = tc_arena_format(mod->arena, "%d", first++);
  SdvVariable *variable = tc_sdv_enum_variable(mod, name, values);
  variable->is_number = true;
  return variable;
}

SdvVariable *tc_sdv_flag_variable(SdvMod *mod, const char *prefix, const char *name) {
  static const char *values[] = {"false", "true"};
  return tc_sdv_enum_variable(mod, tc_arena_format(mod->arena, "%s%s", prefix, name),
                              (SdvStrings){.items = values, .count = 2, .capacity = 2});
}

SdvValueSet tc_sdv_find_or_add_value(SdvMod *mod, SdvVariable *variable, const char *value) {
  int index = 0;
  while (index < variable->values.count && !tc_equal_ignoring_case(variable->values.items[index], value)) index++;
  if (index == variable->values.count) {
    if (!tc_sdv_is_open(variable) || index == SDV_MAX_VALUES) return 0;
    *TC_PUSH(mod->arena, variable->values) = value;
  }
  return 1U << index;
}

SdvValueSet tc_sdv_allowed_values(const SdvCondition *condition, const SdvVariable *variable) {
  for (int i = 0; i < condition->count; i++)
    if (condition->terms[i].variable == variable) return condition->terms[i].values;
  return variable->all;
}

static bool is_wedding(const SdvTerm *term) { return term->variable->is_marriage && term->values == SDV_YES; }

bool tc_sdv_set_term(SdvMod *mod, SdvCondition *condition, SdvVariable *variable, SdvValueSet values) {
  SdvTerm term = {variable, values & variable->all};
  int kept = 0;
  bool is_possible = term.values;
  for (int i = 0; i < condition->count; i++) {
    const SdvTerm *other = &condition->terms[i];
    if (other->variable == variable) continue;
    if (is_wedding(&term) && is_wedding(other)) is_possible = false;
    condition->terms[kept++] = *other;
  }
  condition->count = kept;
  if (term.values == variable->all) return true;
  if (kept == SDV_MAX_TERMS) {
    tc_sdv_exhaust_budget(mod);
    return false;
  }
  condition->terms[condition->count++] = term;
  return is_possible;
}

bool tc_sdv_intersect(SdvMod *mod, SdvCondition *condition, const SdvCondition *other) {
  for (const SdvTerm *term = other->terms; term < other->terms + other->count; term++)
    if (!tc_sdv_set_term(mod, condition, term->variable,
                         term->values & tc_sdv_allowed_values(condition, term->variable)))
      return false;
  return true;
}

bool tc_sdv_test_overlap(SdvMod *mod, const SdvCondition *a, const SdvCondition *b) {
  tc_sdv_spend(mod, 1);
  for (const SdvTerm *x = a->terms; x < a->terms + a->count; x++)
    for (const SdvTerm *y = b->terms; y < b->terms + b->count; y++)
      if (x->variable == y->variable ? !(x->values & y->values) : is_wedding(x) && is_wedding(y)) return false;
  return true;
}

bool tc_sdv_implies(const SdvCondition *a, const SdvCondition *b) {
  for (int i = 0; i < b->count; i++)
    if (tc_sdv_allowed_values(a, b->terms[i].variable) & ~b->terms[i].values) return false;
  return true;
}

bool tc_sdv_try_union(SdvMod *mod, SdvCondition *a, const SdvCondition *b) {
  if (tc_sdv_implies(a, b)) {
    *a = *b;
    return true;
  }
  const SdvTerm *different = NULL;
  for (const SdvTerm *term = b->terms; term < b->terms + b->count; term++) {
    SdvValueSet values = tc_sdv_allowed_values(a, term->variable);
    if (values == term->values) continue;
    if (different || values == term->variable->all) return false;
    different = term;
  }
  return different && a->count == b->count &&
         tc_sdv_set_term(mod, a, different->variable,
                         different->values | tc_sdv_allowed_values(a, different->variable));
}

bool tc_sdv_becomes_flags(const SdvMod *mod, const SdvVariable *variable) {
  return variable != mod->season && variable != mod->date && variable != mod->weather;
}

bool tc_sdv_depends_on_flags(const SdvMod *mod, const SdvCondition *condition) {
  for (int i = 0; i < condition->count; i++)
    if (tc_sdv_becomes_flags(mod, condition->terms[i].variable)) return true;
  return false;
}

bool tc_sdv_branch_on(SdvCases *cases, SdvVariable *variable, SdvValueSet values) {
  SdvValueSet allowed = tc_sdv_allowed_values(&cases->now, variable);
  SdvCondition if_so = cases->now;
  if (!tc_sdv_set_term(cases->mod, &if_so, variable, allowed & values)) return false;
  if (!(allowed & ~values)) return true;
  if (cases->asked == 64) {
    tc_sdv_exhaust_budget(cases->mod);
    return false;
  }
  bool answer = !(cases->refusals >> cases->asked++ & 1);
  tc_sdv_set_term(cases->mod, &cases->now, variable, allowed & (answer ? values : ~values));
  return answer;
}

const char *tc_sdv_branch_on_value(SdvCases *cases, SdvVariable *variable) {
  int index = 0;
  for (int half = SDV_MAX_VALUES / 2; half; half /= 2)
    if (!tc_sdv_branch_on(cases, variable, (1U << (index + half)) - 1)) index += half;
  return variable->values.items[index < variable->values.count ? index : 0];
}

bool tc_sdv_next_case(SdvCases *cases) {
  while (cases->asked--) {
    uint64_t bit = (uint64_t)1 << cases->asked;
    cases->refusals ^= bit;
    if (!(cases->refusals & bit)) continue;
    cases->asked = 0;
    cases->now = *cases->given;
    return tc_sdv_spend(cases->mod, sizeof cases->now);
  }
  return false;
}
