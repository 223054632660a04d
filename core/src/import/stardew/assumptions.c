#include "import/stardew/assumptions.h"

#include "import/stardew/coverage.h"
#include "import/stardew/game.h"

/* Makes it what it is when no flag is set. Returns false if it then cannot hold. */
static bool remove_flag_terms(const SdvMod *mod, SdvCondition *condition) {
  for (int i = condition->count - 1; i >= 0; i--) {
    SdvTerm term = condition->terms[i];
    if (!tc_sdv_becomes_flags(mod, term.variable)) continue;
    if (!tc_sdv_has_default(term.values)) return false;
    tc_sdv_remove_term(condition, term.variable);
  }
  return true;
}

bool tc_sdv_assume(SdvAssumptions *assumptions, const SdvCondition *condition) {
  SdvMod *mod = assumptions->mod;
  const SdvNpc *npc = mod->current_npc;
  /* Tested first, since intersecting could reach the limit on terms before it came to the contradiction. */
  if (!tc_sdv_test_overlap(mod, &assumptions->when, condition)) return false;
  SdvCondition wanted = *condition, both = assumptions->when;
  if (npc->ignores_flags && !remove_flag_terms(mod, &wanted)) return false;
  if (tc_sdv_implies(&assumptions->when, &wanted)) return true;
  if (!tc_sdv_intersect(mod, &both, &wanted) || tc_sdv_test_coverage(mod, &both, npc->variants.count)) return false;
  assumptions->when = both;
  return true;
}

bool tc_sdv_assume_value_and(SdvAssumptions *assumptions, SdvVariable *variable, SdvValueSet values,
                             const SdvCondition *condition) {
  values &= variable->all;
  if (!values) return false;
  SdvCondition both = tc_sdv_single_term(variable, values);
  return tc_sdv_intersect(assumptions->mod, &both, condition) && tc_sdv_assume(assumptions, &both);
}

bool tc_sdv_assume_value(SdvAssumptions *assumptions, SdvVariable *variable, SdvValueSet values) {
  return tc_sdv_assume_value_and(assumptions, variable, values, &(SdvCondition){0});
}

bool tc_sdv_assume_rain_and(SdvAssumptions *assumptions, const SdvCondition *condition) {
  SdvMod *mod = assumptions->mod;
  if (tc_sdv_assume_value_and(assumptions, mod->weather, SDV_RAINY | SDV_STORMY, condition)) return true;
  /* Green rain is rain too, but a mod that never mentions it should not get a flag for it. */
  if (!tc_sdv_uses_green_rain(mod)) return false;
  SdvCondition green = tc_sdv_green_rain_condition(mod);
  return tc_sdv_intersect(mod, &green, condition) && tc_sdv_assume(assumptions, &green);
}

bool tc_sdv_assume_married(SdvAssumptions *assumptions) {
  SdvMod *mod = assumptions->mod;
  if (!assumptions->can_marry) return false;
  return tc_sdv_assume_value(assumptions, tc_sdv_married_variable(mod, mod->current_npc->name->text), SDV_YES);
}
