#include "import/stardew/lint_maps.h"

#include "import/stardew/json_values.h"
#include "import/stardew/npc.h"
#include "import/stardew/pack.h"
#include "import/stardew/report.h"
#include "import/stardew/walking/locations.h"

/* How many times as often the other name must be used, for a name that is one or two edits from it. */
enum { RATIO_FOR_ONE_EDIT = 3, RATIO_FOR_TWO_EDITS = 10 };
/* How many of the mod's maps must have a prefix, for each undefined one that has it. */
enum { RATIO_FOR_OWN_PREFIX = 3 };
enum { COST_PER_COMPARISON = 10 };

#define NO_SUCH_MAP " With no such map, the game finds no way there or back; two points in a row on it empty the day."

/* As "Village" is to "Custom_Village". */
static bool lacks_prefix_of(const char *name, const char *full) {
  size_t length = strlen(name), full_length = strlen(full);
  if (full_length <= length) return false;
  const char *tail = full + full_length - length;
  return tail[-1] == '_' && !strcmp(tail, name);
}

static bool is_single_capital(const char *text) { return *text != tc_lower(*text) && !text[1]; }

static bool starts_with_direction(const char *text) {
  return tc_sdv_starts_with(text, "East") || tc_sdv_starts_with(text, "West") || tc_sdv_starts_with(text, "North") ||
         tc_sdv_starts_with(text, "South");
}

/* As "Cave" and "Cave2", "RoomA" and "RoomB", or "EastWing" and "WestWing". */
static bool differ_on_purpose(const char *a, const char *b) {
  while (*a && *a == *b) {
    a++;
    b++;
  }
  return tc_is_digit(*a) || tc_is_digit(*b) || (is_single_capital(a) && is_single_capital(b)) ||
         (starts_with_direction(a) && starts_with_direction(b));
}

static bool is_typo_for(const SdvMapUsage *map, const SdvMapUsage *other) {
  TcGuess guess = {.word = map->name};
  tc_guess_consider(&guess, other->name);
  bool differs_only_in_case = guess.best && guess.distance == 0;
  if (differs_only_in_case) return other->is_defined || other->uses > map->uses;
  bool is_other_usual = other->uses >= map->uses * RATIO_FOR_ONE_EDIT;
  if (lacks_prefix_of(map->name, other->name)) return is_other_usual || other->is_defined;
  /* "Custom_Town" may well be a map of its own beside the game's "Town". */
  if (lacks_prefix_of(other->name, map->name)) return is_other_usual && !other->is_defined;
  if (!guess.best || differ_on_purpose(map->name, other->name)) return false;
  if (guess.distance == 1) return is_other_usual || other->is_defined;
  return guess.distance == 2 && other->uses >= map->uses * RATIO_FOR_TWO_EDITS;
}

void tc_sdv_find_map_typos(SdvMod *mod, SdvPointIndex *index) {
  TC_EACH (SdvMapUsage *, each, index->maps) {
    SdvMapUsage *map = *each;
    if (map->is_defined || tc_sdv_has_token(map->name)) continue;
    /* Comparing every pair is quadratic. */
    if (!tc_sdv_spend(mod, (size_t)index->maps.count * COST_PER_COMPARISON)) continue;
    TC_EACH (SdvMapUsage *, other, index->maps)
      if ((!map->typo_for || (*other)->uses > map->typo_for->uses) && is_typo_for(map, *other)) map->typo_for = *other;
  }
}

/* "Custom_MartinRoom" is no typo for "Custom_MarlonRoom" where Martin goes to it. */
static bool is_named_for_its_npc(const SdvPoint *point) {
  const char *npc = point->npc->name->text, *name = point->map->name, *other = point->map->typo_for->name;
  return tc_sdv_contains(name, npc) && !tc_sdv_contains(other, npc) && !lacks_prefix_of(other, name);
}

/* The length of a mod's mark at the start of a name, such as "Quill_" or "Custom_Quill_"; or 0. */
static size_t prefix_length(const char *name) {
  const char *rest = tc_sdv_after_prefix(name, "Custom_"), *end = strchr(rest ? rest : name, '_');
  return end ? (size_t)(end - name) + 1 : 0;
}

/* Whether nothing but these files could define the map. */
static bool must_be_defined_here(SdvMod *mod, const SdvPointIndex *index, const SdvPoint *point) {
  const char *name = point->map->name;
  size_t length = prefix_length(name);
  int own = 0, defined_alike = 0, undefined_alike = 0;
  if (!tc_sdv_spend(mod, (size_t)index->maps.count) || mod->has_hidden_location) return false;
  TC_EACH (SdvMapUsage *const, each, index->maps) {
    const SdvMapUsage *other = *each;
    own += other->is_own;
    if (!length || strncmp(name, other->name, length) != 0) continue;
    defined_alike += other->is_own;
    undefined_alike += !other->is_defined;
  }
  TC_EACH (SdvPack *, pack, mod->packs) {
    const char *id = tc_sdv_member_text(mod, &(*pack)->manifest, "UniqueID"), *rest = tc_sdv_after_prefix(name, id);
    if (*id && rest && *rest == '_' && (*pack)->file->origin == SDV_FROM_MOD && !mod->may_lack_maps) return true;
  }
  /* An add-on for another mod may take up that mod's prefix for a few maps of its own. */
  if (point->npc->may_be_from_other_mod || mod->may_lack_maps)
    return length && defined_alike >= undefined_alike * RATIO_FOR_OWN_PREFIX;
  bool has_location_list = own || tc_sdv_has_game(mod);
  return defined_alike || (has_location_list && !tc_sdv_may_be_unlisted_game_location(mod, name));
}

static void check_is_defined(SdvMod *mod, const SdvPointIndex *index, const SdvPoint *point) {
  const SdvMapUsage *map = point->map;
  if (map->is_defined || tc_sdv_has_token(map->name) || !must_be_defined_here(mod, index, point)) return;
  TcIssue *issue = tc_sdv_report(
      mod, TC_STARDEW_MAP_UNKNOWN, point->step->map->span, "%s is not among the mod's locations%s." NO_SUCH_MAP,
      TC_QUOTE(map->name), map->has_file ? ": a patch loads its map, but Data/Locations has no entry for it" : "");
  TcGuess guess = {.word = map->name};
  TC_EACH (SdvMapUsage *const, other, index->maps)
    if ((*other)->is_defined && issue && !map->has_file) tc_guess_consider(&guess, (*other)->name);
  tc_sdv_suggest(mod, issue, &guess);
}

void tc_sdv_lint_map(SdvMod *mod, const SdvPointIndex *index, const SdvPoint *point) {
  const SdvMapUsage *map = point->map, *meant = map->typo_for;
  if (!point->step->map) return;
  if (!meant || is_named_for_its_npc(point)) {
    check_is_defined(mod, index, point);
    return;
  }
  const char *evidence = meant->is_defined
                             ? "exists"
                             : tc_arena_format(mod->arena, "is used %d time%s", meant->uses, tc_plural(meant->uses));
  TcIssue *issue = tc_sdv_report(mod, TC_STARDEW_MAP_UNKNOWN, point->step->map->span,
                                 "%s, used %d time%s, looks like a typo for a map that %s." NO_SUCH_MAP,
                                 TC_QUOTE(map->name), map->uses, tc_plural(map->uses), evidence);
  /* A distance of 0 makes the suggestion say that only the letter case differs. */
  int distance = tc_equal_ignoring_case(map->name, meant->name) ? 0 : 1;
  tc_sdv_suggest(mod, issue, &(TcGuess){.word = map->name, .best = meant->name, .distance = distance});
}
