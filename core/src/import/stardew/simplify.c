#include "import/stardew/simplify.h"

#include "import/stardew/coverage.h"

static bool is_same_stop(const SdvStop *a, const SdvStop *b) {
  return a->span.at == b->span.at && tc_sdv_same_tile(a->tile, b->tile) && a->activity == b->activity &&
         !strcmp(a->label, b->label) && !strcmp(a->animation, b->animation);
}

/* A day has a key exactly if it has stops. */
static bool is_same_day(const SdvDay *a, const SdvDay *b) {
  if (a->stops.count != b->stops.count || (a->key && !tc_equal_ignoring_case(a->key, b->key))) return false;
  for (int i = 0; i < a->stops.count; i++)
    if (!is_same_stop(&a->stops.items[i], &b->stops.items[i])) return false;
  return true;
}

static bool plays_the_same(const SdvVariant *a, const SdvVariant *b) {
  return is_same_day(&a->day, &b->day) && is_same_day(&a->rain2_day, &b->rain2_day);
}

/* Returns whether the variants after this one play as it does, in every state of `when` that is left to them. */
static bool test_later_agreement(SdvMod *mod, int index, const SdvCondition *when) {
  const SdvNpc *npc = mod->current_npc;
  const SdvVariant *variant = &npc->variants.items[index];
  for (int i = index + 1; i < npc->variants.count; i++) {
    const SdvVariant *later = &npc->variants.items[i];
    if (later->is_dropped || !tc_sdv_test_overlap(mod, when, &later->when) || plays_the_same(variant, later)) continue;
    SdvCondition both = *when;
    if (!tc_sdv_intersect(mod, &both, &later->when) || !tc_sdv_test_coverage(mod, &both, i)) return false;
  }
  return true;
}

/* Each of these three returns whether it changed the variant. */
static bool try_to_drop(SdvMod *mod, int index) {
  const SdvNpc *npc = mod->current_npc;
  SdvVariant *variant = &npc->variants.items[index];
  variant->is_dropped = true; /* So that the tests see the list without it. */
  bool is_needless = test_later_agreement(mod, index, &variant->when) &&
                     tc_sdv_test_coverage(mod, &variant->when, npc->variants.count);
  variant->is_dropped = is_needless;
  return is_needless;
}

/* Widens it to take in a later variant, which can then be dropped. */
static bool try_to_merge(SdvMod *mod, int index) {
  const SdvNpc *npc = mod->current_npc;
  SdvVariant *variant = &npc->variants.items[index];
  for (int i = index + 1; i < npc->variants.count; i++) {
    const SdvVariant *later = &npc->variants.items[i];
    if (later->is_dropped || tc_sdv_implies(&later->when, &variant->when)) continue;
    SdvCondition wider = variant->when;
    if (tc_sdv_try_union(mod, &wider, &later->when) && plays_the_same(variant, later) &&
        test_later_agreement(mod, index, &later->when)) {
      variant->when = wider;
      return true;
    }
  }
  return false;
}

/* The calendar and the flags that are set say what a variant is for, so only a test for an unset flag may go. */
static bool try_to_remove_term(SdvMod *mod, int index) {
  SdvVariant *variant = &mod->current_npc->variants.items[index];
  for (int i = 0; i < variant->when.count; i++) {
    const SdvTerm *term = &variant->when.terms[i];
    if (!tc_sdv_becomes_flags(mod, term->variable) || !tc_sdv_has_default(term->values)) continue;
    SdvCondition wider = variant->when;
    tc_sdv_remove_term(&wider, term->variable);
    if (test_later_agreement(mod, index, &wider)) {
      variant->when = wider;
      return true;
    }
  }
  return false;
}

/* Returns whether it changed anything. */
static bool simplify_each_variant(SdvMod *mod) {
  const SdvNpc *npc = mod->current_npc;
  bool has_changed = false;
  for (int i = 0; i < npc->variants.count; i++) {
    while (!npc->variants.items[i].is_dropped && tc_sdv_spend(mod, (size_t)npc->variants.count)) {
      if (!try_to_drop(mod, i) && !try_to_merge(mod, i) && !try_to_remove_term(mod, i)) break;
      has_changed = true;
    }
  }
  return has_changed;
}

static void remove_dropped_variants(SdvNpc *npc) {
  int kept = 0;
  TC_EACH (const SdvVariant, variant, npc->variants)
    if (!variant->is_dropped) npc->variants.items[kept++] = *variant;
  npc->variants.count = kept;
  TC_ASSERT(kept > 0);
}

void tc_sdv_simplify_variants(SdvMod *mod) {
  TC_ASSERT(!tc_sdv_is_over_budget(mod));
  /* Half is set aside, so that running out here does not count as reaching the import's limit. */
  int64_t set_aside = mod->budget / 2;
  mod->budget -= set_aside;
  for (bool has_changed = true; has_changed;) has_changed = simplify_each_variant(mod);
  remove_dropped_variants(mod->current_npc);
  if (tc_sdv_is_over_budget(mod)) mod->budget = 0;
  mod->budget += set_aside;
}
