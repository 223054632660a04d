#include "import/stardew/lint_maps.h"

#include "import/stardew/npc.h"
#include "import/stardew/report.h"

/* How many times as often the other name must be used, for a name that is one or two edits from it. */
enum { RATIO_FOR_ONE_EDIT = 3, RATIO_FOR_TWO_EDITS = 10 };
enum { COST_PER_COMPARISON = 10 };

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

void tc_sdv_lint_map(SdvMod *mod, const SdvPointIndex *index, const SdvPoint *point) {
  (void)index;
  const SdvMapUsage *map = point->map, *meant = map->typo_for;
  if (!meant || !point->step->map || is_named_for_its_npc(point)) return;
  const char *evidence = meant->is_defined
                             ? "exists"
                             : tc_arena_format(mod->arena, "is used %d time%s", meant->uses, tc_plural(meant->uses));
  TcIssue *issue = tc_sdv_report(
      mod, TC_STARDEW_MAP_UNKNOWN, point->step->map->span,
      "%s, used %d time%s, looks like a typo for a map that %s. With no such map, the game finds no way there or "
      "back; two points in a row on it empty the day.",
      TC_QUOTE(map->name), map->uses, tc_plural(map->uses), evidence);
  /* A distance of 0 makes the suggestion say that only the letter case differs. */
  int distance = tc_equal_ignoring_case(map->name, meant->name) ? 0 : 1;
  tc_sdv_suggest(mod, issue, &(TcGuess){.word = map->name, .best = meant->name, .distance = distance});
}
