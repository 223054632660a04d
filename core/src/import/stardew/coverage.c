#include "import/stardew/coverage.h"

/* If it returns false, it sets `uncovered` to a piece that is left, unless that is NULL. */
static bool subtract_variants(SdvMod *mod, SdvCondition rest, const SdvVariant *variant, const SdvVariant *end,
                              SdvCondition *uncovered) {
  while (variant < end && (variant->is_dropped || !tc_sdv_test_overlap(mod, &rest, &variant->when))) variant++;
  if (variant == end) {
    if (uncovered) *uncovered = rest;
    return false;
  }
  /* One variant often covers it all. Looking for that first saves 21% of the instructions for Ridgeside Village. */
  for (const SdvVariant *later = variant; later < end; later++)
    if (!later->is_dropped && tc_sdv_implies(&rest, &later->when)) return true;
  if (!tc_sdv_spend(mod, (size_t)(end - variant))) return false;
  /* Each term of this variant cuts off a piece that fails it, which the later variants must cover. */
  for (int i = 0; i < variant->when.count; i++) {
    const SdvTerm *term = &variant->when.terms[i];
    SdvValueSet allowed = tc_sdv_allowed_values(&rest, term->variable);
    bool has_piece = tc_sdv_set_term(mod, &rest, term->variable, allowed & ~term->values);
    if (has_piece && !subtract_variants(mod, rest, variant + 1, end, uncovered)) return false;
    tc_sdv_set_term(mod, &rest, term->variable, allowed & term->values);
  }
  return true;
}

bool tc_sdv_test_coverage(SdvMod *mod, const SdvCondition *when, int count) {
  TC_ASSERT(count >= 0 && count <= mod->current_npc->variants.count);
  const SdvVariant *first = mod->current_npc->variants.items;
  return first && subtract_variants(mod, *when, first, first + count, NULL);
}

bool tc_sdv_find_uncovered(SdvMod *mod, SdvCondition *when, int count) {
  const SdvVariant *first = mod->current_npc->variants.items;
  return !subtract_variants(mod, *when, first, first + count, when) && !tc_sdv_is_over_budget(mod);
}
