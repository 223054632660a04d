#include "import/stardew/day.h"

#include "base/numbers.h"
#include "base/sort.h"
#include "import/stardew/edits.h"
#include "import/stardew/game.h"
#include "import/stardew/report.h"
#include "import/stardew/script.h"

#define CEREMONY "191393"
#define RAILROAD_FLAG "RailroadBlocked"

enum { LONGEST_CHAIN = 64, LAST_BLOCKED_DATE = 3, BUS_STOP_Y = 23, SPOUSE_START_X = 10, SPOUSE_BED_X = 9 };

typedef struct {
  SdvMod *mod;
  SdvNpc *npc;
  SdvCondition when;
  bool can_marry;

  SdvDay day;
  const TcSymbol *chain[LONGEST_CHAIN]; /* The keys that have led here. */
  int chain_length;
  const SdvWord *locked_map; /* If that is what led here. */
} Morning;

static bool assume(Morning *morning, const SdvCondition *condition) {
  SdvMod *mod = morning->mod;
  if (!tc_sdv_test_overlap(mod, &morning->when, condition)) return false;
  SdvCondition asked = *condition, both = morning->when;
  for (int i = 0; i < condition->count && morning->npc->ignores_flags; i++) {
    const SdvTerm *term = &condition->terms[i];
    if (!tc_sdv_becomes_flags(mod, term->variable)) continue;
    if (!(term->values & 1)) return false;
    tc_sdv_set_term(mod, &asked, term->variable, UINT32_MAX);
  }
  if (tc_sdv_implies(&both, &asked)) return true;
  if (!tc_sdv_intersect(mod, &both, &asked) || tc_sdv_test_coverage(mod, &both, morning->npc->variants.count))
    return false;
  morning->when = both;
  return true;
}

static bool assume_with(Morning *morning, const SdvCondition *condition, SdvVariable *variable, SdvValueSet values) {
  SdvCondition both = {1, {{variable, values & variable->all}}};
  return both.terms->values && (!condition || tc_sdv_intersect(morning->mod, &both, condition)) &&
         assume(morning, &both);
}

static bool has_flag(Morning *morning, const char *prefix, const char *name, SdvValueSet value) {
  return assume_with(morning, NULL, tc_sdv_flag_variable(morning->mod, prefix, name), value);
}

static bool is_married(Morning *morning) {
  return morning->can_marry &&
         assume_with(morning, NULL, tc_sdv_married_variable(morning->mod, morning->npc->name->text), SDV_YES);
}

static bool assume_rain(Morning *morning, const SdvCondition *condition) {
  SdvMod *mod = morning->mod;
  if (assume_with(morning, condition, mod->weather, SDV_RAINY | SDV_STORMY)) return true;
  if (!tc_sdv_uses_green_rain(mod)) return false;
  SdvCondition green = tc_sdv_green_rain_condition(mod);
  return tc_sdv_intersect(mod, &green, condition) && assume(morning, &green);
}

/* Of loads with one priority, the first wins. */
static bool is_loaded(Morning *morning, const SdvLoad *load) {
  bool is_earlier = true;
  TC_EACH (const SdvLoad *, other, morning->npc->loads) {
    is_earlier &= *other != load;
    bool outranks = (*other)->priority > load->priority || (is_earlier && (*other)->priority == load->priority);
    if (outranks && assume(morning, (*other)->when)) return false;
  }
  return true;
}

/* The script under a key once every patch has been applied, or NULL. */
static const SdvScript *look_up(Morning *morning, const char *key) {
  SdvMod *mod = morning->mod;
  const TcSymbol *folded = tc_sdv_intern_lowercase(mod, key);
  TC_LIST(const SdvEntry *) edits = {0};
  const SdvEntry *base = NULL;
  if (!tc_sdv_spend(mod, (size_t)morning->npc->entries.count)) return NULL;
  TC_EACH (const SdvEntry, entry, morning->npc->entries) {
    if (entry->lowercase_key != folded || !assume(morning, entry->when) ||
        (entry->load && !is_loaded(morning, entry->load)))
      continue;
    if (entry->script) base = entry;
    if (entry->script || entry->operation == SDV_DELETE) break;
    *TC_PUSH(mod->arena, edits) = entry;
  }
  if (!edits.count) return base ? base->script : NULL;
  if (!base && tc_sdv_has_hidden_keys(morning->npc)) {
    tc_sdv_report(mod, TC_STARDEW_NOT_CHECKED, (SdvSpan){.at = edits.items[0]->at},
                  "Not checked: this changes the script of %s, which is not in these files.", TC_QUOTE(key));
    return NULL;
  }
  SdvMappedText text = base ? base->text : (SdvMappedText){.text = ""};
  for (int i = edits.count; i-- > 0;) {
    const SdvEntry *edit = edits.items[i];
    /* Only adding text can make an entry that was not there. */
    if (!base && (edit->field || edit->operation > SDV_PREPEND)) continue;
    text = tc_sdv_apply_edit(mod, base = edit, text);
  }
  return base ? tc_sdv_parse_script(mod, base->key, text, base->at) : NULL;
}

static SdvTile tile_at(Morning *morning, const char *map, int x, int y) {
  return (SdvTile){.map = tc_sdv_intern(morning->mod, map), .x = x, .y = y, .has_position = true};
}

static SdvTile bed_tile(Morning *morning) {
  if (is_married(morning)) return tile_at(morning, "BusStop", SPOUSE_BED_X, BUS_STOP_Y);
  const SdvScript *script = look_up(morning, "default");
  if (!script) script = look_up(morning, "spring");
  const SdvStep *last = tc_sdv_last_step(script);
  /* The game takes the three fields after the time for a map and a tile, if it can. */
  if (!last || !last->x || (!last->map && !last->facing)) return morning->npc->home;
  if (last->map) return tile_at(morning, last->map->text, last->x->number, last->y->number);
  tc_sdv_report(morning->mod, TC_STARDEW_MAP_UNKNOWN, last->span,
                "\"bed\" leads to this point, and so it must name its map. The game takes its x for the map, and finds "
                "no way there.");
  return morning->npc->home;
}

static void run_key(Morning *morning, const char *key, SdvSpan from);

/* The way opens in the first summer, so its flag counts only until then. */
static bool is_railroad_blocked(Morning *morning) {
  SdvMod *mod = morning->mod;
  SdvCondition blocked = {1, {{tc_sdv_flag_variable(mod, "", RAILROAD_FLAG), SDV_YES}}};
  if (assume_with(morning, &blocked, mod->season, 1U << SDV_SPRING)) return true;
  tc_sdv_set_term(mod, &blocked, mod->date, (1U << LAST_BLOCKED_DATE) - 1);
  return assume_with(morning, &blocked, mod->season, 1U << SDV_SUMMER);
}

/* A day that waits for an event or a letter may well never come while a map is locked. */
static bool needs_progress(const Morning *morning) {
  for (const SdvTerm *term = morning->when.terms; term < morning->when.terms + morning->when.count; term++)
    if (tc_sdv_becomes_flags(morning->mod, term->variable) && !(term->values & 1) &&
        tc_sdv_name_index(RAILROAD_FLAG ",HasSeenEvent:" CEREMONY, term->variable->name) < 0 &&
        !tc_sdv_after_prefix(term->variable->name, "File:"))
      return true;
  return false;
}

static bool is_locked(Morning *morning, const char *map) {
  if (!strcmp(map, "Railroad")) return is_railroad_blocked(morning);
  if (!strcmp(map, "JojaMart")) return has_flag(morning, "HasSeenEvent:", CEREMONY, SDV_YES);
  return !strcmp(map, "CommunityCenter") && has_flag(morning, "HasSeenEvent:", CEREMONY, SDV_NO);
}

/* Moves a stop off a locked map. Returns false if the day has been given up, or switched for another. */
static bool avoid_locked_map(Morning *morning, const SdvStep *step, SdvTile *tile) {
  const char *map = tile->map ? tile->map->text : "";
  if (!is_locked(morning, map)) return true;
  const SdvScript *replacement =
      *map == 'C' ? NULL : look_up(morning, tc_arena_format(morning->mod->arena, "%s_Replacement", map));
  const SdvStep *spot = replacement ? replacement->steps.items : NULL;
  if (spot && spot->kind == SDV_POINT) {
    *tile = tile_at(morning, spot->map->text, spot->x->number, spot->y->number);
    return true;
  }
  morning->day.stops.count = 0;
  morning->day.note = tc_arena_format(morning->mod->arena, "%s is locked.", map);
  if (spot) return false;
  if (!morning->locked_map) morning->locked_map = step->map ? step->map : step->words.items;
  run_key(morning, look_up(morning, "default") ? "default" : "spring", step->span);
  return false;
}

static SdvActivity activity_of(const SdvStep *step) {
  if (step->is_bed) return SDV_SLEEP;
  if (!step->animation || !step->minute) return SDV_STAND;
  if (tc_sdv_after_prefix(step->animation->text, "square_")) return SDV_WANDER;
  return tc_sdv_after_match(step->animation->text, "sleep") ? SDV_SLEEP : SDV_ANIMATE;
}

static void walk_points(Morning *morning, const SdvScript *script, int first) {
  SdvMod *mod = morning->mod;
  const TcSymbol *map = NULL;
  for (const SdvStep *step = script->steps.items + first; step < script->steps.items + script->steps.count; step++) {
    if (step->kind != SDV_POINT) {
      morning->day.note = "Points that a token hides are left out.";
      continue;
    }
    if (step->map) map = tc_sdv_intern(mod, step->map->text);
    if (!map && !step->is_bed) map = is_married(morning) ? tc_sdv_intern(mod, "BusStop") : morning->npc->home.map;
    SdvTile tile = step->is_bed
                       ? bed_tile(morning)
                       : (SdvTile){.map = map, .x = step->x->number, .y = step->y->number, .has_position = true};
    if (!avoid_locked_map(morning, step, &tile)) return;
    map = tile.map;
    SdvActivity activity = activity_of(step);
    if (step->minute == SDV_NEVER || !tc_sdv_spend(mod, sizeof(SdvStop))) continue;
    *TC_PUSH(mod->arena, morning->day.stops) =
        (SdvStop){.minute = step->minute,
                  .label = step->words.items->text,
                  .tile = tile,
                  .activity = activity,
                  .animation = activity && step->animation ? step->animation->text : "",
                  .is_arrival = step->is_arrival && step->minute};
  }
}

static const char *ask_season(Morning *morning) {
  SdvVariable *season = morning->mod->season;
  int index = 0;
  while (index < 3 && !assume_with(morning, NULL, season, 1U << index)) index++;
  assume_with(morning, NULL, season, 1U << index);
  return season->values.items[index];
}

/* A GOTO to a key that no patch defines has been reported already. This is for the rest. */
static void report_absence(Morning *morning, const char *key, SdvSpan from, const char *outcome) {
  SdvMod *mod = morning->mod;
  bool is_defined = false;
  TC_EACH (const SdvEntry, entry, morning->npc->entries) is_defined |= tc_equal_ignoring_case(entry->key, key);
  /* Flags may depend on each other in ways that the files do not show. */
  bool may_be_impossible = is_defined && tc_sdv_depends_on_flags(mod, &morning->when);
  if (tc_sdv_has_hidden_keys(morning->npc) || may_be_impossible) return;
  tc_sdv_report(mod, TC_STARDEW_GOTO_MISSING, from, "This leads to %s, which %s does not have%s.%s", TC_QUOTE(key),
                TC_ID(morning->npc->name), is_defined ? " on every day that needs it" : "", outcome);
}

static void go_to(Morning *morning, const SdvStep *step, bool is_first) {
  const SdvWord *word = tc_sdv_word(step, 1);
  bool is_season = tc_equal_ignoring_case(word->text, "season");
  const char *key = is_season ? ask_season(morning) : word->text;
  if (!is_first && tc_equal_ignoring_case(key, "NO_SCHEDULE")) return;
  if (is_first && !look_up(morning, key)) {
    if (!is_season) report_absence(morning, key, word->span, SDV_SPRING_INSTEAD);
    key = "spring";
  }
  run_key(morning, key, word->span);
}

static bool is_friend(Morning *morning, const SdvStep *command) {
  for (int i = 2; i + 1 < command->words.count; i += 2) {
    const SdvWord *name = tc_sdv_word(command, i), *hearts = name + 1;
    SdvValueSet enough = UINT32_MAX << tc_max(0, tc_min(hearts->number, SDV_MAX_HEARTS + 1));
    if (hearts->is_number && assume_with(morning, NULL, tc_sdv_hearts_variable(morning->mod, name->text), enough))
      return true;
  }
  return false;
}

static void run_script(Morning *morning, const SdvScript *script) {
  const SdvStep *steps = script->steps.items;
  int first = 0;
  if (!script->fails_from[0] && steps->kind == SDV_NOT_FRIENDSHIP) {
    if (is_friend(morning, steps)) {
      run_key(morning, "spring", steps->span);
      return;
    }
    first = 1;
  } else if (!script->fails_from[0] && steps->kind == SDV_MAIL) {
    first = 1 + has_flag(morning, "HasFlag:", tc_sdv_word(steps, 1)->text, SDV_YES);
  }
  if (script->fails_from[first])
    morning->day.note = "The game throws this script away.";
  else if (steps[first].kind == SDV_GOTO)
    go_to(morning, &steps[first], !first);
  else
    walk_points(morning, script, first);
}

static void run_key(Morning *morning, const char *key, SdvSpan from) {
  SdvMod *mod = morning->mod;
  const TcSymbol *folded = tc_sdv_intern_lowercase(mod, key);
  bool is_cycle = morning->chain_length == LONGEST_CHAIN;
  for (int i = 0; i < morning->chain_length; i++) is_cycle |= morning->chain[i] == folded;
  const SdvScript *script = is_cycle ? NULL : look_up(morning, key);
  if (script) {
    morning->chain[morning->chain_length++] = folded;
    tc_map_add(&morning->npc->played_keys, tc_address_key(folded), 0);
    run_script(morning, script);
    return;
  }
  morning->day.note = tc_arena_format(mod->arena, is_cycle ? "It leads back to %s." : "There is no %s to go to.", key);
  const SdvWord *map = morning->locked_map;
  if (map && !tc_sdv_has_hidden_keys(morning->npc) && !needs_progress(morning) &&
      tc_mark_seen(mod->issues, tc_issue_key(TC_STARDEW_MAP_LOCKED, morning->npc->name,
                                             ~tc_address_key(tc_sdv_intern(mod, map->text)))))
    tc_sdv_report(mod, TC_STARDEW_MAP_LOCKED, map->span,
                  "While this map is locked, the game looks for a _Replacement, then \"default\", then \"spring\", and "
                  "%s has none that avoids it." SDV_EMPTY_DAY,
                  TC_ID(morning->npc->name));
  else if (!map && is_cycle)
    tc_sdv_report(mod, TC_STARDEW_GOTO_CYCLE, from, "This leads back to %s, in a cycle." SDV_EMPTY_DAY, TC_QUOTE(key));
  else if (!map)
    report_absence(morning, key, from, SDV_EMPTY_DAY);
}

static int compare_stops(const void *a, const void *b) {
  return tc_compare(((const SdvStop *)a)->minute, ((const SdvStop *)b)->minute);
}

/* Adds where the day starts, and puts the stops in order. Of those at one time, the last stands. */
static SdvDay finish_day(Morning *morning) {
  SdvMod *mod = morning->mod;
  SdvDay written = morning->day, day = {.key = written.key, .note = written.note};
  TC_SORT(mod->scratch, written.stops, compare_stops);
  if (!written.stops.count || written.stops.items->minute > SDV_DAY_START) {
    SdvTile start = morning->npc->home;
    if (is_married(morning))
      start = written.stops.count ? tile_at(morning, "BusStop", SPOUSE_START_X, BUS_STOP_Y)
                                  : (SdvTile){.map = tc_sdv_intern(mod, "FarmHouse")};
    *TC_PUSH(mod->arena, day.stops) =
        (SdvStop){.minute = SDV_DAY_START, .label = "start", .tile = start, .activity = SDV_STAND, .animation = ""};
  }
  TC_EACH (SdvStop, stop, written.stops) {
    stop->minute = tc_max(stop->minute, SDV_DAY_START);
    if (day.stops.count && day.stops.items[day.stops.count - 1].minute == stop->minute) day.stops.count--;
    *TC_PUSH(mod->arena, day.stops) = *stop;
  }
  return day;
}

static SdvDay play_key(Morning *morning, const char *key) {
  morning->day = (SdvDay){.key = key ? key : is_married(morning) ? "marriage_none" : "none"};
  morning->chain_length = 0;
  morning->locked_map = NULL;
  if (key)
    run_key(morning, key, (SdvSpan){0});
  else
    morning->day.note =
        tc_sdv_has_hidden_keys(morning->npc) ? "These files have no key for these days." : "No key is for these days.";
  return finish_day(morning);
}

SdvVariant tc_sdv_play_morning(SdvMod *mod, const SdvCandidates *choices) {
  Morning morning = {.mod = mod, .npc = mod->current_npc};
  SdvVariant variant = {0};
  const char *key = NULL;
  TC_EACH (const SdvCandidate, choice, *choices)
    morning.can_marry |= choice->rank > SDV_GREEN_RAIN && choice->rank <= SDV_MARRIED_WEEKDAY;
  SdvCondition wedded = {morning.can_marry, {{tc_sdv_married_variable(mod, mod->current_npc->name->text), SDV_YES}}};
  SdvKeyForm reached = SDV_GREEN_RAIN;
  TC_EACH (const SdvCandidate, choice, *choices) {
    SdvKeyForm rank = choice->rank;
    /* A spouse goes no further than the marriage keys, and skips the last of them in the rain. */
    if (rank != reached && (rank == SDV_MARRIED_WEEKDAY ? assume_rain(&morning, &wedded)
                                                        : rank > SDV_MARRIED_WEEKDAY && is_married(&morning)))
      break;
    reached = rank;
    bool holds =
        rank == SDV_RAIN || rank == SDV_RAIN_2 ? assume_rain(&morning, &choice->when) : assume(&morning, &choice->when);
    if (!holds || (rank == SDV_RAIN_2 && variant.rain2_day.key) || !look_up(&morning, choice->entry->key)) continue;
    if (rank != SDV_RAIN_2) {
      key = choice->entry->key;
      break;
    }
    variant.rain2_day = play_key(&morning, choice->entry->key);
  }
  variant.day = play_key(&morning, key);
  variant.when = morning.when;
  return variant;
}
