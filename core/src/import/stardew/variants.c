#include "import/stardew/variants.h"

#include "base/numbers.h"
#include "base/sort.h"
#include "import/stardew/coverage.h"
#include "import/stardew/day.h"
#include "import/stardew/game.h"
#include "import/stardew/keys.h"
#include "import/stardew/lookup.h"
#include "import/stardew/outsiders.h"
#include "import/stardew/report.h"
#include "import/stardew/simplify.h"
#include "import/stardew/steps.h"

enum { MAX_VARIANTS = 1000 };

static bool has_marriage_key(SdvCandidates candidates) {
  TC_EACH (const SdvCandidate, candidate, candidates)
    if (tc_sdv_is_marriage_form(candidate->form)) return true;
  return false;
}

/* Assumes that the game stops looking before it gets to keys of this form. A spouse goes no further than the marriage
 * keys, and skips the last of them in the rain. */
static bool assume_stop_before(SdvAssumptions *assumptions, SdvKeyForm form, const SdvCondition *married) {
  if (form == SDV_MARRIED_WEEKDAY) return tc_sdv_assume_rain_and(assumptions, married);
  return form > SDV_MARRIED_WEEKDAY && tc_sdv_assume_married(assumptions);
}

static bool assume_candidate(SdvAssumptions *assumptions, const SdvCandidate *candidate) {
  if (candidate->form == SDV_RAIN || candidate->form == SDV_RAIN_2)
    return tc_sdv_assume_rain_and(assumptions, &candidate->when);
  return tc_sdv_assume(assumptions, &candidate->when);
}

/* Some state must still be uncovered. */
static SdvVariant find_next_variant(SdvMod *mod, SdvCandidates candidates) {
  SdvAssumptions assumptions = {.mod = mod, .can_marry = has_marriage_key(candidates)};
  SdvCondition married = tc_sdv_single_term(tc_sdv_married_variable(mod, mod->current_npc->name->text), SDV_YES);
  SdvVariant variant = {0};
  const char *picked_key = NULL;
  SdvKeyForm form = SDV_GREEN_RAIN;
  TC_EACH (const SdvCandidate, candidate, candidates) {
    const char *key = candidate->entry->key;
    if (candidate->form != form && assume_stop_before(&assumptions, candidate->form, &married)) break;
    form = candidate->form;
    if (!assume_candidate(&assumptions, candidate)) continue;
    if (form == SDV_RAIN_2) {
      /* It wins only half the time, so the search goes on for the other half. */
      if (!variant.rain2_day.key && tc_sdv_look_up(&assumptions, key))
        variant.rain2_day = tc_sdv_play_day(&assumptions, key);
    } else if (tc_sdv_look_up(&assumptions, key)) {
      picked_key = key;
      break;
    }
  }
  variant.day = tc_sdv_play_day(&assumptions, picked_key);
  variant.when = assumptions.when;
  return variant;
}

static void cover_every_state(SdvMod *mod, SdvCandidates candidates) {
  static const SdvCondition always = {0};
  SdvNpc *npc = mod->current_npc;
  npc->variants.count = 0;
  do {
    SdvVariant variant = find_next_variant(mod, candidates);
    *TC_PUSH(mod->arena, npc->variants) = variant;
    if (npc->variants.count == MAX_VARIANTS) tc_sdv_exhaust_budget(mod);
  } while (tc_sdv_spend(mod, sizeof(SdvVariant)) && !tc_sdv_test_coverage(mod, &always, npc->variants.count));
}

static int compare_entries_by_falling_priority(const void *left, const void *right) {
  const SdvEntry *a = left, *b = right;
  return tc_compare(b->priority, a->priority);
}

/* Content Patcher applies edits by priority, and then in the order read. This puts them in the reverse of that. */
static void put_last_entry_first(SdvMod *mod, SdvNpc *npc) {
  SdvEntry *entries = npc->entries.items;
  for (int low = 0, high = npc->entries.count - 1; low < high; low++, high--) {
    SdvEntry swapped = entries[low];
    entries[low] = entries[high];
    entries[high] = swapped;
  }
  TC_SORT(mod->scratch, npc->entries, compare_entries_by_falling_priority);
}

/* Without Data/Characters, the map that the NPC sleeps on is the best guess at its home. */
static const TcSymbol *guess_home_map(SdvMod *mod, const SdvNpc *npc) {
  TC_EACH (const SdvEntry, entry, npc->entries) {
    const SdvStep *last = tc_sdv_last_step(entry->script);
    if (last && last->map && last->animation && tc_sdv_contains(last->animation->text, "sleep"))
      return tc_sdv_intern(mod, last->map->text);
  }
  return tc_sdv_intern(mod, tc_arena_format(mod->arena, "%s's home", TC_ID(npc->name)));
}

void tc_sdv_find_variants(SdvMod *mod) {
  SdvNpc *npc = mod->current_npc;
  TC_ASSERT(npc->entries.count > 0 && !npc->variants.count);
  if (!npc->home.map) npc->home.map = guess_home_map(mod, npc);
  put_last_entry_first(mod, npc);
  SdvCandidates candidates = tc_sdv_list_candidates(mod);
  int64_t budget_for_second_try = mod->budget / 2;
  cover_every_state(mod, candidates);
  if (tc_sdv_is_over_budget(mod)) {
    mod->budget = budget_for_second_try;
    TcSourceOffset own_at = tc_sdv_first_own_entry(mod, npc);
    tc_sdv_report(
        mod, TC_STARDEW_NOT_CHECKED, (SdvSpan){.at = tc_key_of(own_at ? own_at : npc->entries.items[0].at)},
        "Not checked: %s's conditions combine in too many ways, so the contract has only the days with no flag set.",
        TC_ID(npc->name));
    npc->ignores_flags = true;
    npc->is_incomplete = true;
    cover_every_state(mod, candidates);
  }
  if (!tc_sdv_is_over_budget(mod)) tc_sdv_simplify_variants(mod);
}
