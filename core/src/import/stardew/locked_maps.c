#include "import/stardew/locked_maps.h"

#include "import/stardew/game.h"

#define CEREMONY_FLAG "HasSeenEvent:191393"
#define RAILROAD_FLAG "RailroadBlocked"

enum { LAST_BLOCKED_SUMMER_DAY = 3 };

/* The way opens in the first summer, so the flag counts only on the dates before that. */
static bool assume_railroad_blocked(SdvAssumptions *assumptions) {
  SdvMod *mod = assumptions->mod;
  SdvCondition blocked = tc_sdv_single_term(tc_sdv_flag_variable(mod, "", RAILROAD_FLAG), SDV_YES);
  if (tc_sdv_assume_value_and(assumptions, mod->season, tc_sdv_only_value(SDV_SPRING), &blocked)) return true;
  tc_sdv_set_term(mod, &blocked, mod->date, tc_sdv_values_below(LAST_BLOCKED_SUMMER_DAY));
  return tc_sdv_assume_value_and(assumptions, mod->season, tc_sdv_only_value(SDV_SUMMER), &blocked);
}

static bool assume_ceremony(SdvAssumptions *assumptions, SdvValueSet has_happened) {
  return tc_sdv_assume_value(assumptions, tc_sdv_flag_variable(assumptions->mod, "", CEREMONY_FLAG), has_happened);
}

bool tc_sdv_assume_locked(SdvAssumptions *assumptions, const char *map) {
  if (!strcmp(map, "Railroad")) return assume_railroad_blocked(assumptions);
  if (!strcmp(map, "JojaMart")) return assume_ceremony(assumptions, SDV_YES);
  if (!strcmp(map, "CommunityCenter")) return assume_ceremony(assumptions, SDV_NO);
  return false;
}

const char *tc_sdv_replacement_key(SdvMod *mod, const char *map) {
  if (!strcmp(map, "CommunityCenter")) return NULL;
  return tc_arena_format(mod->arena, "%s_Replacement", map);
}

bool tc_sdv_needs_progress(const SdvAssumptions *assumptions) {
  for (int i = 0; i < assumptions->when.count; i++) {
    const SdvTerm *term = &assumptions->when.terms[i];
    const char *name = term->variable->name;
    bool needs_flag = tc_sdv_becomes_flags(assumptions->mod, term->variable) && !tc_sdv_has_default(term->values);
    bool is_progress = !tc_sdv_is_listed(RAILROAD_FLAG "," CEREMONY_FLAG, name) && !tc_sdv_starts_with(name, "File:");
    if (needs_flag && is_progress) return true;
  }
  return false;
}
