#include "base/numbers.h"
#include "import/stardew/game.h"
#include "import/stardew/lint.h"
#include "import/stardew/npc.h"
#include "import/stardew/report.h"
#include "import/stardew/steps.h"

#define OFF_THE_MAP " If it is off the map, the game finds no way there."

/* A name is taken for a slip only if the one it resembles is used this many times as often. */
enum { RATIO_FOR_ONE_SLIP = 3, RATIO_FOR_TWO_SLIPS = 10 };
/* A coordinate is far out if it is over twice the next largest plus a margin. That takes a few tiles to judge by,
 * unless it is beyond any map of its kind. An outdoor map is large, however little of it a mod uses. */
enum {
  MARGIN = 20,
  ENOUGH_TILES = 5,
  LARGE_ROOM = 50,
  INDOOR_SIZE = 100,
  OUTDOOR_SIZE = 160,
  BEYOND_ANY_MAP = 250,
  TINY = 5
};

typedef struct Map {
  const char *name;
  bool is_defined;
  int uses, tiles;
  int largest[2][2]; /* For x and y: the largest, and the next below it. None is beyond any map. */
  const struct Map *meant;
} Map;

typedef struct {
  const SdvStep *step;
  SdvNpc *npc;
  Map *map;
} Point;

typedef struct {
  SdvMod *mod;
  TC_LIST(Point) points;
  TC_LIST(Map *) maps;
  TcMap tiles, faced_tiles;
  int facings;
} Survey;

static Map *map_named(Survey *survey, const char *name) {
  SdvMod *mod = survey->mod;
  int index = tc_sdv_index_of_or_add(mod, SDV_MAPS, tc_sdv_intern(mod, name), survey->maps.count);
  if (index >= 0) return survey->maps.items[index]; /* NOLINT(clang-analyzer-core.NullDereference): it was pushed */
  return *TC_PUSH(mod->arena, survey->maps) = tc_copy(mod->arena, &(Map){.name = name}, sizeof(Map));
}

static void define_maps(Survey *survey, SdvStrings names) {
  TC_EACH (const char *, name, names) map_named(survey, *name)->is_defined = true;
}

static uint64_t tile_key(const Point *point) {
  return tc_mix(tc_address_key(point->map), tc_pair_key(point->step->x->number, point->step->y->number));
}

static void count_point(Survey *survey, Point point) {
  const SdvStep *step = point.step;
  Map *map = point.map;
  *TC_PUSH(survey->mod->arena, survey->points) = point;
  map->uses += step->map != NULL;
  map->tiles += tc_map_add(&survey->tiles, tile_key(&point), 0) < 0;
  if (step->facing) survey->facings++, tc_map_add(&survey->faced_tiles, tile_key(&point), 0);
  for (int axis = 0; axis < 2; axis++) {
    int *largest = map->largest[axis], value = step->x[axis].number;
    if (value > BEYOND_ANY_MAP) continue;
    if (value != largest[0]) largest[1] = tc_max(largest[1], tc_min(largest[0], value));
    largest[0] = tc_max(largest[0], value);
  }
}

static void count_points(Survey *survey) {
  TcMap seen = {.arena =
                    survey->mod->arena}; /* A script that applies under several conditions is there once for each. */
  TC_EACH (const SdvScript *, script, survey->mod->scripts) {
    Map *map = NULL;
    TC_EACH (const SdvStep, step, (*script)->steps) {
      if (step->kind != SDV_POINT || step->is_bed)
        map = NULL;
      else if (step->map)
        map = map_named(survey, step->map->text);
      Point point = {.step = step, .npc = (*script)->npc, .map = map};
      if (map && tc_map_add(&seen, tc_mix(tile_key(&point), step->span.at), 0) < 0) count_point(survey, point);
    }
  }
}

/* As "Village" is to "Custom_Village". */
static bool is_bare_form(const char *bare, const char *full) {
  size_t length = strlen(bare), full_length = strlen(full);
  return full_length > length && full[full_length - length - 1] == '_' && !strcmp(full + full_length - length, bare);
}

static bool is_last_capital(const char *text) { return *text != tc_lower(*text) && !text[1]; }

static bool starts_with_direction(const char *text) {
  return tc_sdv_after_prefix(text, "East") || tc_sdv_after_prefix(text, "West") || tc_sdv_after_prefix(text, "North") ||
         tc_sdv_after_prefix(text, "South");
}

/* As "Cave" and "Cave2", "RoomA" and "RoomB", or "EastWing" and "WestWing". */
static bool differ_on_purpose(const char *a, const char *b) {
  while (*a && *a == *b) a++, b++;
  return tc_is_digit(*a) || tc_is_digit(*b) || (is_last_capital(a) && is_last_capital(b)) ||
         (starts_with_direction(a) && starts_with_direction(b));
}

/* "Custom_MartinRoom" is no slip for "Custom_MarlonRoom" where Martin goes to it. */
static bool is_users_own(const Point *point) {
  const char *npc = point->npc->name->text, *meant = point->map->meant->name;
  return tc_sdv_after_match(point->map->name, npc) && !tc_sdv_after_match(meant, npc) &&
         !is_bare_form(meant, point->map->name);
}

static bool is_slip_for(const Map *map, const Map *other) {
  TcGuess guess = {.word = map->name};
  tc_guess_consider(&guess, other->name);
  if (guess.best && !guess.distance) return other->is_defined || other->uses > map->uses;
  bool is_usual = other->uses >= map->uses * RATIO_FOR_ONE_SLIP;
  if (is_bare_form(map->name, other->name)) return is_usual || other->is_defined;
  if (is_bare_form(other->name, map->name)) return is_usual && !other->is_defined;
  if (!guess.best || differ_on_purpose(map->name, other->name)) return false;
  return guess.distance == 1 ? is_usual || other->is_defined
                             : guess.distance == 2 && other->uses >= map->uses * RATIO_FOR_TWO_SLIPS;
}

static void find_slips(Survey *survey) {
  TC_EACH (Map *, each, survey->maps) {
    Map *map = *each;
    if (map->is_defined || tc_sdv_has_token(map->name) || !tc_sdv_spend(survey->mod, (size_t)survey->maps.count * 10))
      continue;
    TC_EACH (Map *, other, survey->maps)
      if ((!map->meant || (*other)->uses > map->meant->uses) && is_slip_for(map, *other)) map->meant = *other;
  }
}

static void check_map(SdvMod *mod, const Map *map, const SdvWord *word) {
  const Map *meant = map->meant;
  TcIssue *issue = tc_sdv_report(
      mod, TC_STARDEW_MAP_UNKNOWN, word->span,
      "%s, used %d time%s, looks like a slip for a map that %s. With no such map, the game finds no way there or "
      "back; two points in a row on it empty the day.",
      TC_QUOTE(map->name), map->uses, tc_plural(map->uses),
      meant->is_defined ? "exists"
                        : tc_arena_format(mod->arena, "is used %d time%s", meant->uses, tc_plural(meant->uses)));
  tc_sdv_suggest(
      mod, issue,
      &(TcGuess){.word = map->name, .best = meant->name, .distance = !tc_equal_ignoring_case(map->name, meant->name)});
}

static int largest_other(const Map *map, int axis, int value) {
  return map->largest[axis][value == map->largest[axis][0]];
}

static bool is_far_out(const Map *map, int axis, int value) {
  int next = largest_other(map, axis, value);
  /* Before 1.6, a spouse went home by walking off the edge of the bus stop. */
  if (value < 0) return strcmp(map->name, "BusStop") != 0;
  if (value <= 2 * next + MARGIN) return false;
  if (tc_sdv_name_index(tc_sdv_outdoor_maps, map->name) >= 0) return value > OUTDOOR_SIZE;
  if (tc_sdv_name_index(tc_sdv_indoor_maps, map->name) >= 0)
    return value > (map->tiles > ENOUGH_TILES ? LARGE_ROOM : INDOOR_SIZE);
  if (value > BEYOND_ANY_MAP) return next > 0 || value > 2 * BEYOND_ANY_MAP;
  bool is_outdoors = map->largest[!axis][1] > LARGE_ROOM;
  return map->tiles > ENOUGH_TILES && (!is_outdoors || value > OUTDOOR_SIZE);
}

static void check_tile(Survey *survey, const Point *point) {
  SdvMod *mod = survey->mod;
  const SdvStep *step = point->step;
  const Map *map = point->map;
  bool mostly_face = survey->facings * 2 >= survey->points.count;
  bool is_tiny = map->largest[0][0] <= TINY && map->largest[1][0] <= TINY; /* As a warp room is: any y is low there. */
  if (!step->facing && (unsigned)step->y->number <= 3 && mostly_face && !is_tiny &&
      tc_map_get(&survey->faced_tiles, tile_key(point)) < 0) {
    tc_sdv_report(
        mod, TC_STARDEW_FIELD_MISSING, step->span,
        "This point has two numbers where the others have three, and the last looks like a facing. If x or y is "
        "missing, the game reads the facing as y in silence, and sends the NPC to tile %d,%d.",
        step->x->number, step->y->number);
    return;
  }
  for (int axis = 0; axis < 2; axis++) {
    const SdvWord *value = &step->x[axis];
    if (!is_far_out(map, axis, value->number)) continue;
    int other = largest_other(map, axis, value->number);
    tc_sdv_report(mod, TC_STARDEW_TILE_OUTLIER, value->span,
                  other ? "%s %d is far outside the other tiles on %s, which go from 0 to %d." OFF_THE_MAP
                        : "%s %d is far outside the likely size of %s." OFF_THE_MAP,
                  axis ? "y" : "x", value->number, TC_QUOTE(map->name), other);
  }
}

/* The game's own animations are not known here, so only a name that must be the mod's can be missing. */
static void check_animation(SdvMod *mod, const SdvWord *animation) {
  const char *name = animation->text, *npc = mod->current_npc->name->text;
  if (!mod->animations.count || tc_sdv_after_prefix(name, "square_") || tc_sdv_after_prefix(name, "change_") ||
      tc_sdv_name_index(tc_sdv_base_game_npcs, npc) >= 0 || !tc_sdv_spend(mod, (size_t)mod->animations.count))
    return;
  TcGuess guess = {.word = name};
  TC_EACH (const char *, defined, mod->animations)
    if (!strcmp(*defined, name) || tc_sdv_has_token(*defined)) return;
  TC_EACH (const char *, defined, mod->animations)
    if (tc_should_suggest(mod->issues)) tc_guess_consider(&guess, *defined);
  if ((guess.best || (mod->current_npc->loads.count && tc_sdv_after_prefix(name, npc))) &&
      tc_mark_seen(mod->issues, tc_issue_key(TC_STARDEW_ANIMATION_UNKNOWN, mod->current_npc->name,
                                             ~tc_address_key(tc_sdv_intern(mod, name)))))
    tc_sdv_suggest(
        mod,
        tc_sdv_report(mod, TC_STARDEW_ANIMATION_UNKNOWN, animation->span,
                      "The mod adds no animation %s to Data/animationDescriptions. The game skips it in silence.",
                      TC_QUOTE(name)),
        &guess);
}

void tc_sdv_lint_points(SdvMod *mod) {
  Survey survey = {.mod = mod, .tiles = {.arena = mod->arena}, .faced_tiles = {.arena = mod->arena}};
  define_maps(&survey, tc_sdv_split(mod->arena, tc_sdv_outdoor_maps, ','));
  define_maps(&survey, tc_sdv_split(mod->arena, tc_sdv_indoor_maps, ','));
  define_maps(&survey, mod->maps);
  count_points(&survey);
  find_slips(&survey);
  TC_EACH (const Point, point, survey.points) {
    const Map *map = point->map;
    mod->current_npc = point->npc;
    if (map->meant && point->step->map && !is_users_own(point)) check_map(mod, map, point->step->map);
    check_tile(&survey, point);
    if (point->step->animation && point->step->minute) check_animation(mod, point->step->animation);
  }
}
