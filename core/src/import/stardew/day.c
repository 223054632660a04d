#include "import/stardew/day.h"

#include "base/numbers.h"
#include "base/sort.h"
#include "import/stardew/game.h"
#include "import/stardew/locked_maps.h"
#include "import/stardew/lookup.h"
#include "import/stardew/report.h"
#include "import/stardew/steps.h"

/* A longer chain of GOTOs is taken for a cycle. */
enum { LONGEST_CHAIN = 64 };

typedef struct {
  SdvMod *mod;
  SdvNpc *npc;
  SdvAssumptions *assumptions;

  SdvDay day;                           /* Its stops are still in the order written. */
  const TcSymbol *chain[LONGEST_CHAIN]; /* The lowercase keys that have led here. */
  int chain_length;
  const char *key;           /* The last of them, as it is spelt. */
  const SdvWord *locked_map; /* The first that made the game switch keys, or NULL. */
} Interpreter;

static void run_key(Interpreter *interpreter, const char *key, SdvSpan from);

static SdvTile tile_at(const TcSymbol *map, int x, int y) {
  return (SdvTile){.map = map, .x = x, .y = y, .has_position = true};
}

/* For a point that names its map. */
static SdvTile tile_of(SdvMod *mod, const SdvStep *point) {
  TC_ASSERT(point->map && point->x && point->y);
  return tile_at(tc_sdv_intern(mod, point->map->text), point->x->number, point->y->number);
}

static SdvTile bus_stop_tile(SdvMod *mod, int x) {
  return tile_at(tc_sdv_intern(mod, "BusStop"), x, SDV_BUS_STOP_ROAD_Y);
}

/* Where the script that is being played has put the NPC at time 0, or else its home. */
static SdvTile find_morning_tile(const Interpreter *interpreter) {
  SdvTile tile = interpreter->npc->home;
  TC_EACH (const SdvStop, stop, interpreter->day.stops)
    if (stop->minute == SDV_TIME_ZERO) tile = stop->tile;
  return tile;
}

/* "bed" is the last point of the default day. */
static SdvTile find_bed(Interpreter *interpreter) {
  SdvMod *mod = interpreter->mod;
  if (tc_sdv_assume_married(interpreter->assumptions)) return bus_stop_tile(mod, SDV_SPOUSE_BED_X);
  const SdvScript *script = tc_sdv_look_up(interpreter->assumptions, "default");
  if (!script) script = tc_sdv_look_up(interpreter->assumptions, "spring");
  const SdvStep *last = tc_sdv_last_step(script);
  if (!last || !last->x) return find_morning_tile(interpreter);
  if (last->map) return tile_of(mod, last);
  /* The game takes the three words after the time for a map and a tile, if there are three. */
  if (last->facing)
    tc_sdv_report(
        mod, TC_STARDEW_MAP_UNKNOWN, last->span,
        "\"bed\" leads to this point, and so it must name its map. The game takes its x for the map, and finds "
        "no way there.");
  return find_morning_tile(interpreter);
}

/* Moves a tile off a locked map. Returns false if the day has instead been emptied, or switched for another. */
static bool avoid_locked_map(Interpreter *interpreter, const SdvStep *step, SdvTile *tile) {
  SdvMod *mod = interpreter->mod;
  SdvAssumptions *assumptions = interpreter->assumptions;
  const char *map = tile->map->text;
  if (!tc_sdv_assume_locked(assumptions, map)) return true;
  const char *key = tc_sdv_replacement_key(mod, map);
  const SdvScript *replacement = key ? tc_sdv_look_up(assumptions, key) : NULL;
  if (replacement && replacement->steps.items[0].kind == SDV_POINT) {
    *tile = tile_of(mod, &replacement->steps.items[0]);
    return true;
  }
  interpreter->day.stops.count = 0;
  interpreter->day.note = tc_arena_format(mod->arena, "%s is locked.", map);
  if (replacement) return false; /* It is broken, which empties the day. */
  if (!interpreter->locked_map) interpreter->locked_map = step->map ? step->map : tc_sdv_word(step, 0);
  run_key(interpreter, tc_sdv_look_up(assumptions, "default") ? "default" : "spring", step->span);
  return false;
}

static SdvActivity activity_of(const SdvStep *point) {
  if (point->is_bed) return SDV_SLEEP;
  if (!point->animation || point->minute == SDV_TIME_ZERO) return SDV_STAND;
  if (tc_sdv_starts_with(point->animation->text, "square_")) return SDV_WANDER;
  return tc_sdv_contains(point->animation->text, "sleep") ? SDV_SLEEP : SDV_ANIMATE;
}

static void add_stop(Interpreter *interpreter, const SdvStep *point, SdvTile tile) {
  if (point->minute == SDV_NEVER || !tc_sdv_spend(interpreter->mod, sizeof(SdvStop))) return;
  SdvActivity activity = activity_of(point);
  *TC_PUSH(interpreter->mod->arena, interpreter->day.stops) =
      (SdvStop){.minute = point->minute,
                .label = tc_sdv_word(point, 0)->text,
                .span = point->span,
                .key = interpreter->key,
                .tile = tile,
                .activity = activity,
                .animation = activity != SDV_STAND && point->animation ? point->animation->text : "",
                .is_arrival = point->is_arrival && point->minute != SDV_TIME_ZERO};
}

/* A point that names no map stays on that of the one before, which is NULL for the first. */
static SdvTile find_destination(Interpreter *interpreter, const SdvStep *point, const TcSymbol *map) {
  if (point->is_bed) return find_bed(interpreter);
  if (point->map) return tile_of(interpreter->mod, point);
  if (!map) {
    bool is_married = tc_sdv_assume_married(interpreter->assumptions);
    map = is_married ? tc_sdv_intern(interpreter->mod, "BusStop") : interpreter->npc->home.map;
  }
  return tile_at(map, point->x->number, point->y->number);
}

static void run_points(Interpreter *interpreter, const SdvScript *script, int first) {
  const TcSymbol *map = NULL;
  for (int i = first; i < script->steps.count; i++) {
    const SdvStep *step = &script->steps.items[i];
    if (step->kind != SDV_POINT) {
      interpreter->day.note = "Points that a token hides are left out.";
      continue;
    }
    SdvTile tile = find_destination(interpreter, step, map);
    if (!avoid_locked_map(interpreter, step, &tile)) return;
    add_stop(interpreter, step, tile);
    map = tile.map;
  }
}

/* Assumes the first season that it can, and returns its name. */
static const char *assume_season(SdvAssumptions *assumptions) {
  SdvVariable *variable = assumptions->mod->season;
  int season = SDV_SPRING;
  while (season < SDV_WINTER && !tc_sdv_assume_value(assumptions, variable, tc_sdv_only_value(season))) season++;
  tc_sdv_assume_value(assumptions, variable, tc_sdv_only_value(season));
  return variable->values.items[season];
}

static bool has_entry_for(const SdvNpc *npc, const char *key) {
  TC_EACH (const SdvEntry, entry, npc->entries)
    if (tc_equal_ignoring_case(entry->key, key)) return true;
  return false;
}

/* A GOTO to a key that no patch defines has been reported by lint_gotos.c, with a suggestion. This is for the rest. */
static void report_missing_key(Interpreter *interpreter, const char *key, SdvSpan from, const char *consequence) {
  SdvMod *mod = interpreter->mod;
  const SdvNpc *npc = interpreter->npc;
  bool is_defined = has_entry_for(npc, key);
  /* Flags may depend on each other in ways that the files do not show. */
  bool may_be_impossible = is_defined && tc_sdv_depends_on_flags(mod, &interpreter->assumptions->when);
  if (tc_sdv_has_hidden_keys(npc) || may_be_impossible) return;
  tc_sdv_report(mod, TC_STARDEW_GOTO_MISSING, from, "This leads to %s, which %s does not have%s.%s", TC_QUOTE(key),
                TC_ID(npc->name), is_defined ? " on every day that needs it" : "", consequence);
}

/* The game treats a GOTO that is a script's first step differently from one after MAIL or NOT. */
static void run_goto(Interpreter *interpreter, const SdvStep *step, bool is_first_step) {
  const SdvWord *target = tc_sdv_word(step, 1);
  bool is_season = tc_equal_ignoring_case(target->text, "season");
  const char *key = is_season ? assume_season(interpreter->assumptions) : target->text;
  if (!is_first_step && tc_equal_ignoring_case(key, "NO_SCHEDULE")) return;
  if (is_first_step && !tc_sdv_look_up(interpreter->assumptions, key)) {
    if (!is_season) report_missing_key(interpreter, key, target->span, SDV_SPRING_INSTEAD);
    key = "spring";
  }
  run_key(interpreter, key, target->span);
}

/* Assumes that the player has enough hearts with one of the NPCs after "NOT friendship". */
static bool assume_friendship(SdvAssumptions *assumptions, const SdvStep *command) {
  for (int i = 2; i + 1 < command->words.count; i += 2) {
    const SdvWord *npc = tc_sdv_word(command, i), *hearts = tc_sdv_word(command, i + 1);
    if (!hearts->is_number) continue;
    SdvValueSet enough = ~tc_sdv_values_below(tc_max(0, tc_min(hearts->number, SDV_MAX_HEARTS + 1)));
    if (tc_sdv_assume_value(assumptions, tc_sdv_hearts_variable(assumptions->mod, npc->text), enough)) return true;
  }
  return false;
}

static bool assume_mail(SdvAssumptions *assumptions, const SdvStep *command) {
  SdvVariable *letter = tc_sdv_flag_variable(assumptions->mod, "HasFlag:", tc_sdv_word(command, 1)->text);
  return tc_sdv_assume_value(assumptions, letter, SDV_YES);
}

static void run_from(Interpreter *interpreter, const SdvScript *script, int first) {
  TC_ASSERT(first < SDV_STARTING_STEPS && (script->fails_from[first] || first < script->steps.count));
  if (script->fails_from[first])
    interpreter->day.note = "The game throws this script away.";
  else if (script->steps.items[first].kind == SDV_GOTO)
    run_goto(interpreter, &script->steps.items[first], first == 0);
  else
    run_points(interpreter, script, first);
}

static void run_script(Interpreter *interpreter, const SdvScript *script) {
  const SdvStep *command = script->steps.items;
  SdvStepKind kind = script->fails_from[0] ? SDV_BROKEN_STEP : command->kind;
  if (kind == SDV_MAIL)
    run_from(interpreter, script, assume_mail(interpreter->assumptions, command) ? 2 : 1);
  else if (kind != SDV_NOT_FRIENDSHIP)
    run_from(interpreter, script, 0);
  else if (assume_friendship(interpreter->assumptions, command))
    run_key(interpreter, "spring", command->span);
  else
    run_from(interpreter, script, 1);
}

static void report_locked_map(Interpreter *interpreter) {
  SdvMod *mod = interpreter->mod;
  const SdvWord *map = interpreter->locked_map;
  if (tc_sdv_has_hidden_keys(interpreter->npc) || tc_sdv_needs_progress(interpreter->assumptions)) return;
  if (tc_sdv_mark_name_seen(mod, TC_STARDEW_MAP_LOCKED, tc_sdv_intern(mod, map->text)))
    tc_sdv_report(mod, TC_STARDEW_MAP_LOCKED, map->span,
                  "While this map is locked, the game looks for a _Replacement, then \"default\", then \"spring\", and "
                  "%s has none that avoids it." SDV_EMPTY_DAY,
                  TC_ID(interpreter->npc->name));
}

static bool closes_cycle(const Interpreter *interpreter, const TcSymbol *lowercase_key) {
  for (int i = 0; i < interpreter->chain_length; i++)
    if (interpreter->chain[i] == lowercase_key) return true;
  return interpreter->chain_length == LONGEST_CHAIN;
}

/* `from` is what led to the key. */
static void run_key(Interpreter *interpreter, const char *key, SdvSpan from) {
  SdvMod *mod = interpreter->mod;
  const TcSymbol *lowercase_key = tc_sdv_intern_lowercase(mod, key);
  bool is_cycle = closes_cycle(interpreter, lowercase_key);
  const SdvScript *script = is_cycle ? NULL : tc_sdv_look_up(interpreter->assumptions, key);
  if (script) {
    interpreter->chain[interpreter->chain_length++] = lowercase_key;
    interpreter->key = key;
    tc_map_add(&interpreter->npc->played_keys, tc_address_key(lowercase_key), 0);
    run_script(interpreter, script);
    return;
  }
  interpreter->day.note = is_cycle ? tc_arena_format(mod->arena, "It leads back to %s.", key)
                                   : tc_arena_format(mod->arena, "There is no %s to go to.", key);
  if (interpreter->locked_map)
    report_locked_map(interpreter);
  else if (is_cycle)
    tc_sdv_report(mod, TC_STARDEW_GOTO_CYCLE, from, "This leads back to %s, in a cycle." SDV_EMPTY_DAY, TC_QUOTE(key));
  else
    report_missing_key(interpreter, key, from, SDV_EMPTY_DAY);
}

/* Where the NPC is before its first point. A spouse with none stays in the farmhouse. */
static SdvTile find_start(Interpreter *interpreter) {
  if (!tc_sdv_assume_married(interpreter->assumptions)) return interpreter->npc->home;
  if (interpreter->day.stops.count) return bus_stop_tile(interpreter->mod, SDV_SPOUSE_START_X);
  return (SdvTile){.map = tc_sdv_intern(interpreter->mod, "FarmHouse")};
}

static int compare_stops_by_minute(const void *left, const void *right) {
  const SdvStop *a = left, *b = right;
  return tc_compare(a->minute, b->minute);
}

/* Puts the stops in order, and adds where the day starts. Of stops at one time, the last stands. */
static SdvDay finish_day(Interpreter *interpreter) {
  SdvMod *mod = interpreter->mod;
  SdvDay *played = &interpreter->day;
  SdvDay day = {.key = played->key, .note = played->note};
  TC_SORT(mod->scratch, played->stops, compare_stops_by_minute);
  if (!played->stops.count || played->stops.items[0].minute > SDV_DAY_START) {
    SdvTile start = find_start(interpreter);
    *TC_PUSH(mod->arena, day.stops) =
        (SdvStop){.minute = SDV_DAY_START, .label = "start", .tile = start, .activity = SDV_STAND, .animation = ""};
  }
  TC_EACH (SdvStop, stop, played->stops) {
    stop->minute = tc_max(stop->minute, SDV_DAY_START);
    if (day.stops.count && day.stops.items[day.stops.count - 1].minute == stop->minute) day.stops.count--;
    *TC_PUSH(mod->arena, day.stops) = *stop;
  }
  TC_ASSERT(day.stops.count > 0 && day.stops.items[0].minute == SDV_DAY_START);
  return day;
}

SdvDay tc_sdv_play_day(SdvAssumptions *assumptions, const char *key) {
  SdvNpc *npc = assumptions->mod->current_npc;
  TC_ASSERT(npc->home.map);
  Interpreter interpreter = {.mod = assumptions->mod, .npc = npc, .assumptions = assumptions, .day = {.key = key}};
  if (key) {
    run_key(&interpreter, key, (SdvSpan){0});
  } else {
    interpreter.day.key = tc_sdv_assume_married(assumptions) ? "marriage_none" : "none";
    interpreter.day.note =
        tc_sdv_has_hidden_keys(npc) ? "These files have no key for these days." : "No key is for these days.";
  }
  return finish_day(&interpreter);
}
