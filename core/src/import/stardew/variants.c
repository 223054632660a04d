#include "base/numbers.h"
#include "base/sort.h"
#include "import/stardew/day.h"
#include "import/stardew/report.h"
#include "import/stardew/steps.h"

/* Plays mornings until every state of the game has a variant, and then makes the list as short as it can. */

enum { MOST_VARIANTS = 1000 };

static bool is_covered_by(SdvMod *mod, SdvCondition rest, const SdvVariant *variant, const SdvVariant *end) {
  while (variant < end && (variant->is_dropped || !tc_sdv_test_overlap(mod, &rest, &variant->when))) variant++;
  for (const SdvVariant *later = variant; later < end; later++)
    if (!later->is_dropped && tc_sdv_implies(&rest, &later->when)) return true;
  if (variant == end || !tc_sdv_spend(mod, (size_t)(end - variant))) return false;
  /* Cuts off each part that this variant leaves, for the later ones to cover. */
  for (const SdvTerm *term = variant->when.terms; term < variant->when.terms + variant->when.count; term++) {
    SdvValueSet allowed = tc_sdv_allowed_values(&rest, term->variable);
    if (tc_sdv_set_term(mod, &rest, term->variable, allowed & ~term->values) &&
        !is_covered_by(mod, rest, variant + 1, end))
      return false;
    tc_sdv_set_term(mod, &rest, term->variable, allowed & term->values);
  }
  return true;
}

bool tc_sdv_test_coverage(SdvMod *mod, const SdvCondition *when, int count) {
  const SdvVariant *first = mod->current_npc->variants.items;
  return first && is_covered_by(mod, *when, first, first + count);
}

static bool is_same_day(const SdvDay *a, const SdvDay *b) {
  if (a->stops.count != b->stops.count || (a->key && !tc_equal_ignoring_case(a->key, b->key))) return false;
  for (int i = 0; i < a->stops.count; i++) {
    const SdvStop *x = &a->stops.items[i], *y = &b->stops.items[i];
    if (!tc_sdv_same_tile(x->tile, y->tile) || x->activity != y->activity || strcmp(x->label, y->label) != 0 ||
        strcmp(x->animation, y->animation) != 0)
      return false;
  }
  return true;
}

static bool plays_the_same(const SdvVariant *a, const SdvVariant *b) {
  return is_same_day(&a->day, &b->day) && is_same_day(&a->rain2_day, &b->rain2_day);
}

/* Whether the variants after this one play as it does in every state of `when` that is left to them. */
static bool is_seconded(SdvMod *mod, const SdvVariant *variant, const SdvCondition *when) {
  const SdvVariant *first = mod->current_npc->variants.items, *end = first + mod->current_npc->variants.count;
  for (const SdvVariant *later = variant + 1; later < end; later++) {
    if (later->is_dropped || !tc_sdv_test_overlap(mod, when, &later->when) || plays_the_same(variant, later)) continue;
    SdvCondition both = *when;
    if (!tc_sdv_intersect(mod, &both, &later->when) || !is_covered_by(mod, both, first, later)) return false;
  }
  return true;
}

/* Drops the variant, or widens it, if no day changes by that. Returns whether it did. */
static bool simplify(SdvMod *mod, SdvVariant *variant) {
  const SdvVariant *first = mod->current_npc->variants.items, *end = first + mod->current_npc->variants.count;
  variant->is_dropped = true;
  if (is_seconded(mod, variant, &variant->when) && is_covered_by(mod, variant->when, first, end)) return true;
  variant->is_dropped = false;
  for (const SdvVariant *later = variant + 1; later < end; later++) {
    SdvCondition wider = variant->when;
    if (!later->is_dropped && !tc_sdv_implies(&later->when, &wider) && tc_sdv_try_union(mod, &wider, &later->when) &&
        plays_the_same(variant, later) && is_seconded(mod, variant, &later->when)) {
      variant->when = wider;
      return true;
    }
  }
  /* The calendar and the flags that are set say what a variant is for, so only a test for an unset flag may go. */
  for (int i = 0; i < variant->when.count; i++) {
    SdvTerm term = variant->when.terms[i];
    SdvCondition wider = variant->when;
    tc_sdv_set_term(mod, &wider, term.variable, UINT32_MAX);
    if (term.values & 1 && tc_sdv_becomes_flags(mod, term.variable) && is_seconded(mod, variant, &wider)) {
      variant->when = wider;
      return true;
    }
  }
  return false;
}

/* The list is right as it stands, so to run out of effort here is no fault. */
static void shorten(SdvMod *mod) {
  SdvNpc *npc = mod->current_npc;
  int64_t reserve = mod->budget / 2;
  mod->budget -= reserve;
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    TC_EACH (SdvVariant, variant, npc->variants)
      while (!variant->is_dropped && tc_sdv_spend(mod, (size_t)npc->variants.count) && simplify(mod, variant))
        has_changed = true;
  }
  int kept = 0;
  TC_EACH (SdvVariant, variant, npc->variants)
    if (!variant->is_dropped) npc->variants.items[kept++] = *variant;
  npc->variants.count = kept;
  mod->budget = reserve + (mod->budget > 0 ? mod->budget : 0);
}

static int compare_entries(const void *a, const void *b) {
  return tc_compare(((const SdvEntry *)b)->priority, ((const SdvEntry *)a)->priority);
}

static void put_last_entry_first(SdvMod *mod, SdvNpc *npc) {
  for (SdvEntry *low = npc->entries.items, *high = low + npc->entries.count - 1; low < high; low++, high--) {
    SdvEntry kept = *low;
    *low = *high;
    *high = kept;
  }
  TC_SORT(mod->scratch, npc->entries, compare_entries);
}

/* Without Data/Characters, the map that the NPC sleeps on is the best guess at its home. */
static const TcSymbol *guess_home_map(SdvMod *mod, const SdvNpc *npc) {
  TC_EACH (const SdvEntry, entry, npc->entries) {
    const SdvStep *last = tc_sdv_last_step(entry->script);
    if (last && last->map && last->animation && tc_sdv_after_match(last->animation->text, "sleep"))
      return tc_sdv_intern(mod, last->map->text);
  }
  return tc_sdv_intern(mod, tc_arena_format(mod->arena, "%s's home", TC_ID(npc->name)));
}

static void cover_every_state(SdvMod *mod, const SdvCandidates *choices) {
  SdvNpc *npc = mod->current_npc;
  npc->variants.count = 0;
  do {
    SdvVariant variant = tc_sdv_play_morning(mod, choices);
    *TC_PUSH(mod->arena, npc->variants) = variant;
    if (npc->variants.count == MOST_VARIANTS) tc_sdv_exhaust_budget(mod);
  } while (tc_sdv_spend(mod, sizeof(SdvVariant)) &&
           !tc_sdv_test_coverage(mod, &(SdvCondition){0}, npc->variants.count));
}

void tc_sdv_find_variants(SdvMod *mod) {
  SdvNpc *npc = mod->current_npc;
  if (!npc->home.map) npc->home.map = guess_home_map(mod, npc);
  put_last_entry_first(mod, npc);
  SdvCandidates choices = tc_sdv_list_candidates(mod);
  int64_t second_try = mod->budget / 2;
  cover_every_state(mod, &choices);
  if (mod->budget < 0) {
    mod->budget = second_try;
    tc_sdv_report(
        mod, TC_STARDEW_NOT_CHECKED, (SdvSpan){.at = tc_key_of(npc->entries.items->at)},
        "Not checked: %s's conditions combine in too many ways, so the contract has only the days with no flag set.",
        TC_ID(npc->name));
    npc->ignores_flags = npc->is_incomplete = true;
    cover_every_state(mod, &choices);
  }
  if (mod->budget >= 0) shorten(mod);
}
