#include "import/stardew/walking/check_day.h"

#include "import/stardew/coverage.h"
#include "import/stardew/game.h"
#include "import/stardew/walking/fault_report.h"
#include "import/stardew/walking/story.h"

typedef struct {
  SdvMod *mod;
  TcArena *arena; /* Freed when the day has been checked. */
  int variant;
  const SdvDay *day;
  const TcMap *seats;
  TcMap tried; /* The keys of the states. */
} Checker;

static bool add_condition(SdvMod *mod, SdvCondition *condition, const SdvCondition *other) {
  return condition->count + other->count <= SDV_MAX_TERMS && tc_sdv_intersect(mod, condition, other);
}

bool tc_sdv_find_state(SdvMod *mod, int variant, const SdvCondition *given, SdvGameState *state) {
  const SdvNpc *npc = mod->current_npc;
  for (int i = 0; i < tc_max(1, npc->present_when.count); i++) {
    *state = (SdvGameState){.when = npc->variants.items[variant].when};
    bool is_present = !npc->present_when.count || add_condition(mod, &state->when, &npc->present_when.items[i]);
    if (is_present && add_condition(mod, &state->when, given) && tc_sdv_find_uncovered(mod, &state->when, variant))
      return true;
  }
  return false;
}

/* The conditions that turn a patch on or off in a state: its own, or the opposite of each of its terms. */
static int count_switches(const SdvGameState *state, const SdvMapPatch *patch) {
  return tc_sdv_holds_in(state, patch->when) ? patch->when->count : 1;
}

static SdvCondition switch_of(const SdvGameState *state, const SdvMapPatch *patch, int index) {
  if (!tc_sdv_holds_in(state, patch->when)) return *patch->when;
  const SdvTerm *term = &patch->when->terms[index];
  return tc_sdv_single_term(term->variable, term->variable->all & ~term->values);
}

static bool is_mended(Checker *checker, const SdvGameState *state, int stop, SdvFaultKind kind) {
  TcArenaMark mark = tc_arena_mark(checker->arena);
  bool is_gone = tc_sdv_find_faults(checker->mod, checker->arena, state, checker->day)[stop].kind != kind;
  tc_arena_rewind(checker->arena, mark);
  return is_gone;
}

/* Makes the change, unless it alters an independent variable, takes progress back, or adds a mod for a player with
 * none. */
static bool advance_story(SdvMod *mod, SdvGameState *state, const SdvCondition *change) {
  SdvGameState later = *state;
  for (int i = 0; i < change->count; i++) {
    const SdvTerm *term = &change->terms[i];
    if (tc_sdv_value_in(state, term->variable) & term->values) continue;
    SdvVariableKind kind = tc_sdv_kind_of(mod, term->variable);
    bool is_optional_mod =
        tc_sdv_starts_with(term->variable->name, "HasMod:") && !tc_sdv_requires(mod, &state->when, SDV_NOT_MODELLED);
    if (kind == SDV_INDEPENDENT || is_optional_mod || (kind == SDV_PROGRESS && tc_sdv_has_default(term->values)))
      return false;
    if (later.when.count == SDV_MAX_TERMS || !tc_sdv_set_term(mod, &later.when, term->variable, term->values))
      return false;
  }
  *state = later;
  return true;
}

/* Tries each patch of a map alone, and together with those before it. */
static bool may_be_mended_on(Checker *checker, SdvMapAsset *asset, const SdvGameState *state, int stop,
                             SdvFaultKind kind) {
  SdvMod *mod = checker->mod;
  bool is_new_game =
      !tc_sdv_requires(mod, &state->when, SDV_PROGRESS) && !tc_sdv_requires(mod, &state->when, SDV_NOT_MODELLED);
  SdvGameState with_all = *state;
  TC_EACH (SdvMapPatch *, patch, asset->patches) {
    for (int i = 0; i < count_switches(state, *patch) && tc_sdv_spend(mod, 1); i++) {
      SdvCondition change = switch_of(state, *patch, i);
      SdvGameState later = *state;
      if ((is_new_game && !tc_sdv_mentions(mod, &change, SDV_NOT_MODELLED)) || !advance_story(mod, &later, &change))
        continue;
      if (is_mended(checker, &later, stop, kind)) return true;
      if (advance_story(mod, &with_all, &change) && is_mended(checker, &with_all, stop, kind)) return true;
    }
  }
  return false;
}

/* A missing warp could be added to any map. */
static bool bears_on(const SdvFault *fault, const SdvMapAsset *asset) {
  return fault->kind == SDV_NO_WARP || fault->kind == SDV_LEG_BLOCKED || asset == fault->leg.location->asset;
}

static bool may_be_impossible(Checker *checker, const SdvGameState *state, int stop, const SdvFault *fault) {
  SdvMod *mod = checker->mod;
  if (fault->kind == SDV_EXCLUDED_MAP) return false;
  bool needs_game_map = !fault->leg.location->is_own || (fault->kind == SDV_NO_WARP && !fault[-1].leg.location->is_own);
  if (needs_game_map && mod->may_lack_maps && tc_sdv_has_game(mod)) return true;
  /* A day for another mod's players is for that mod's changes to the game's maps. */
  if (!fault->leg.location->is_own && tc_sdv_requires(mod, &state->when, SDV_NOT_MODELLED)) return true;
  for (int i = 0; i < mod->map_assets.count; i++) {
    SdvMapAsset *asset = mod->map_assets.items[i];
    if (bears_on(fault, asset) && may_be_mended_on(checker, asset, state, stop, fault->kind)) return true;
  }
  return false;
}

static SdvCause find_cause(Checker *checker, const SdvGameState *state, int stop, const SdvFault *fault) {
  for (int i = 0; i < checker->mod->map_assets.count; i++) {
    const SdvMapAsset *asset = checker->mod->map_assets.items[i];
    TC_EACH (SdvMapPatch *const, patch, asset->patches) {
      SdvGameState other = {.when = state->when, .inverted = *patch};
      if (bears_on(fault, asset) && (*patch)->when->count && is_mended(checker, &other, stop, fault->kind))
        return (SdvCause){.patch = *patch, .applies = tc_sdv_holds_in(state, (*patch)->when)};
    }
  }
  return (SdvCause){0};
}

/* A point whose script has a mistake of its own is at the wrong tile because of that. */
static bool is_worth_reporting(const Checker *checker, int stop, SdvFaultKind kind) {
  const TcCode codes[] = {tc_sdv_code_of(kind), TC_STARDEW_FIELD_MISSING, TC_STARDEW_OLD_EXIT};
  TcSourceOffset at = tc_sdv_span_of_stop(checker->day, stop).at;
  if (!at || !tc_sdv_is_own(checker->mod, at)) return false;
  for (int i = 0; i < TC_COUNT(codes); i++)
    if (tc_was_seen(checker->mod->issues, tc_issue_key(codes[i], NULL, at))) return false;
  return kind != SDV_ON_WALL || tc_map_get(checker->seats, tc_sdv_tile_key(checker->day->stops.items[stop].tile)) < 0;
}

static void check_state(Checker *checker, const SdvGameState *state) {
  SdvMod *mod = checker->mod;
  const SdvFault *faults = tc_sdv_find_faults(mod, checker->arena, state, checker->day);
  for (int stop = 0; stop < checker->day->stops.count; stop++) {
    const SdvFault *fault = &faults[stop];
    bool has_stayed =
        stop && tc_sdv_same_tile(checker->day->stops.items[stop - 1].tile, checker->day->stops.items[stop].tile);
    if (!fault->kind || has_stayed || !is_worth_reporting(checker, stop, fault->kind)) continue;
    if (may_be_impossible(checker, state, stop, fault)) continue;
    tc_sdv_report_fault(mod, checker->day, stop, *fault, find_cause(checker, state, stop, fault));
  }
}

static uint64_t key_of(const SdvCondition *condition) {
  uint64_t key = 0;
  for (int i = 0; i < condition->count; i++)
    key += tc_mix(tc_address_key(condition->terms[i].variable), condition->terms[i].values);
  return key;
}

/* A festival takes the place of everyone's schedule. */
static bool is_festival_day(const SdvMod *mod, const SdvGameState *state) {
  return tc_sdv_has_day_event(tc_sdv_value_in(state, mod->season), tc_sdv_value_in(state, mod->date));
}

static void check_other_versions(Checker *checker, SdvMapAsset *asset, const SdvGameState *plainest) {
  SdvMod *mod = checker->mod;
  if (tc_map_add(&checker->tried, tc_address_key(asset), 0) >= 0) return;
  const SdvMap *usual = tc_sdv_patched_map(mod, asset, plainest);
  TC_EACH (SdvMapPatch *, patch, asset->patches) {
    for (int i = 0; i < count_switches(plainest, *patch) && tc_sdv_spend(mod, 1); i++) {
      SdvCondition change = switch_of(plainest, *patch, i);
      SdvGameState state;
      if (tc_sdv_mentions(mod, &change, SDV_NOT_MODELLED) ||
          tc_map_add(&checker->tried, key_of(&change) + tc_address_key(asset), 0) >= 0)
        continue;
      if (tc_sdv_find_state(mod, checker->variant, &change, &state) && !is_festival_day(mod, &state) &&
          tc_sdv_patched_map(mod, asset, &state) != usual)
        check_state(checker, &state);
    }
  }
}

void tc_sdv_check_day(SdvMod *mod, int variant, const SdvDay *day, const SdvGameState *plainest, const TcMap *seats) {
  TcArena *arena = tc_arena_child(mod->arena);
  TcArena *keys = tc_arena_child(mod->arena);
  Checker checker = {
      .mod = mod, .arena = arena, .variant = variant, .day = day, .seats = seats, .tried = {.arena = keys}};
  check_state(&checker, plainest);
  for (int i = 1; i < day->stops.count; i++) {
    SdvWay way = tc_sdv_find_way(mod, arena, plainest, day->stops.items[i - 1].tile, day->stops.items[i].tile);
    TC_EACH (const SdvLeg, leg, way.legs) check_other_versions(&checker, leg->location->asset, plainest);
  }
  tc_arena_free(keys);
  tc_arena_free(arena);
}
