#include "import/stardew/cases.h"

enum { MAX_DEPTH = 64 /* The bits in `no_branches`. */ };

static uint64_t branch_bit(int depth) {
  TC_ASSERT(depth >= 0 && depth < MAX_DEPTH);
  return (uint64_t)1 << depth;
}

bool tc_sdv_branch_on(SdvCases *cases, SdvVariable *variable, SdvValueSet values) {
  SdvCondition if_yes = cases->current;
  if (!tc_sdv_restrict(cases->mod, &if_yes, variable, values)) return false;
  bool can_be_no = (tc_sdv_allowed_values(&cases->current, variable) & ~values) != 0;
  if (!can_be_no) return true;
  if (cases->depth == MAX_DEPTH) {
    tc_sdv_exhaust_budget(cases->mod);
    return false;
  }
  bool is_yes = !(cases->no_branches & branch_bit(cases->depth));
  cases->depth++;
  tc_sdv_restrict(cases->mod, &cases->current, variable, is_yes ? values : ~values);
  return is_yes;
}

bool tc_sdv_branch_on_condition(SdvCases *cases, const SdvCondition *condition) {
  for (int i = 0; i < condition->count; i++)
    if (!tc_sdv_branch_on(cases, condition->terms[i].variable, condition->terms[i].values)) return false;
  return true;
}

/* A binary search, which keeps the tree shallow. */
const char *tc_sdv_branch_on_value(SdvCases *cases, SdvVariable *variable) {
  TC_ASSERT(variable->values.count > 0);
  int index = 0;
  for (int half = SDV_MAX_VALUES / 2; half; half /= 2)
    if (!tc_sdv_branch_on(cases, variable, tc_sdv_values_below(index + half))) index += half;
  return variable->values.items[index < variable->values.count ? index : 0];
}

/* Backtracks to the last branch that said yes, and makes it say no. */
bool tc_sdv_next_case(SdvCases *cases) {
  for (int depth = cases->depth - 1; depth >= 0; depth--) {
    if (cases->no_branches & branch_bit(depth)) {
      cases->no_branches &= ~branch_bit(depth);
      continue;
    }
    cases->no_branches |= branch_bit(depth);
    cases->depth = 0;
    cases->current = *cases->given;
    return tc_sdv_spend(cases->mod, sizeof cases->current);
  }
  return false;
}
