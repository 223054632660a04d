#include "import/stardew/walking/timetable.h"

#include "import/stardew/game.h"
#include "import/stardew/report.h"
#include "import/stardew/steps.h"
#include "import/stardew/walking/fault_report.h"

/* In minutes. A shorter delay is common in good schedules, and is reported only if the walk takes twice its time. */
enum { NOTABLE_DELAY = 30 };

typedef struct {
  SdvMod *mod;
  SdvDay *day;
  int *departures; /* By stop, as the game plans them. */
} Timetable;

static int next_tick(int minute) { return (minute / SDV_TICK + 1) * SDV_TICK; }

/* Returns false if two points leave together, for which the game throws the day away. */
static bool plan_departures(const Timetable *timetable) {
  SdvMod *mod = timetable->mod;
  int *departures = timetable->departures;
  departures[0] = SDV_FIRST_TICK;
  for (int i = 1; i < timetable->day->stops.count; i++) {
    const SdvStop *stop = &timetable->day->stops.items[i];
    int lead = stop->is_arrival ? tc_sdv_lead_minutes(stop->walk->least_steps) : 0;
    departures[i] = tc_max(stop->minute - lead, departures[i - 1]);
    bool is_last_known = !stop[-1].is_arrival || (stop[-1].walk && stop[-1].walk->is_exact);
    if (i == 1 || departures[i] > departures[i - 1] || !stop->is_arrival || !is_last_known) continue;
    TcIssue *issue = tc_sdv_report(
        mod, TC_STARDEW_TIME_DUPLICATE, stop->span,
        "The walk here takes %s%s, so to arrive by %s the NPC must leave as early as it does for %s, and two points "
        "cannot leave together." SDV_EMPTY_DAY "%s",
        stop->walk->is_exact ? "" : "at least ", TC_MINUTES(lead), stop->label, stop[-1].label,
        tc_sdv_describe_point_flags(mod, stop));
    tc_sdv_relate(mod, issue, stop[-1].span, "The other point is here.");
    return false;
  }
  return true;
}

/* The first point from `index` on that the NPC leaves for on time, or NULL. */
static const SdvStop *find_recovery(const Timetable *timetable, int index, int free_at) {
  for (; index < timetable->day->stops.count; index++) {
    const SdvStop *stop = &timetable->day->stops.items[index];
    if (free_at <= timetable->departures[index]) return stop;
    free_at = next_tick(free_at + tc_sdv_walk_minutes(stop->walk->least_steps));
  }
  return NULL;
}

static void check_delay(const Timetable *timetable, int index) {
  SdvMod *mod = timetable->mod;
  const SdvStop *stop = &timetable->day->stops.items[index], *next = stop + 1;
  int minutes = tc_sdv_walk_minutes(stop->walk->least_steps), arrival = timetable->departures[index] + minutes;
  int delay = arrival - timetable->departures[index + 1];
  bool is_departure_known = !stop->is_arrival || stop->walk->is_exact;
  if (delay < tc_min(NOTABLE_DELAY, tc_max(SDV_TICK, minutes - delay)) || !is_departure_known) return;
  const SdvStop *recovery = find_recovery(timetable, index + 1, next_tick(arrival));
  uint64_t key = tc_mix(tc_mix(tc_address_key(mod->current_npc), tc_address_key(stop->tile.map)),
                        tc_pair_key(stop->tile.x, stop->tile.y));
  TcIssue *issue =
      tc_sdv_report_mistake(mod, TC_STARDEW_WALK_TOO_LONG, key, next->span,
                            "The walk for %s takes %s%s, so the NPC leaves for %s about %s late, with no "
                            "time at the tile between. It runs late %s%s. "
                            "Make this point later, or that one earlier.%s",
                            stop->label, stop->walk->is_exact ? "" : "at least ", TC_MINUTES(minutes), next->label,
                            TC_MINUTES(delay), recovery ? "until " : "for the rest of the day",
                            recovery ? recovery->label : "", tc_sdv_describe_point_flags(mod, stop));
  if (issue) tc_mark_tile(mod->issues, issue, stop->tile.map->text, stop->tile.x, stop->tile.y);
}

/* The most that a guess may add up to, and still leave the stops on each side of it their turn. */
static int room_for_guess(const SdvDay *day, int index, int free_at) {
  const SdvStop *stop = &day->stops.items[index];
  if (stop->is_arrival) return stop->minute - free_at;
  if (index + 1 == day->stops.count) return SDV_DAY_START + TC_DAY - 1 - stop->minute;
  int gap = stop[1].minute - stop->minute;
  return (stop[1].is_arrival ? gap / 2 : gap) - 1;
}

/* Sets each walk's minutes, and moves on the stops that must wait. One that waits past the last tick never comes. */
static void play(const Timetable *timetable) {
  SdvDay *day = timetable->day;
  int free_at = SDV_FIRST_TICK;
  for (int i = 1; i < day->stops.count; i++) {
    SdvStop *stop = &day->stops.items[i];
    SdvWalk *walk = stop->walk;
    int guess = tc_min(tc_sdv_walk_minutes(walk->likely_steps), tc_max(1, room_for_guess(day, i, free_at)));
    walk->minutes = tc_max(tc_sdv_walk_minutes(walk->known_steps), guess);
    if (stop->minute - (stop->is_arrival ? walk->minutes : 0) < free_at) {
      stop->minute = next_tick(free_at - 1);
      stop->is_arrival = false;
    }
    free_at = stop->minute + (stop->is_arrival ? 0 : walk->minutes) + 1;
    if (stop->minute > SDV_LAST_TICK || free_at > SDV_DAY_START + TC_DAY) day->stops.count = i;
  }
}

void tc_sdv_time_day(SdvMod *mod, SdvDay *day, const SdvGameState *state) {
  /* Variants may share their stops. */
  SdvStop *stops = day->stops.items = tc_copy(mod->arena, day->stops.items, (size_t)day->stops.count * sizeof(SdvStop));
  for (int i = 1; i < day->stops.count; i++)
    stops[i].walk = tc_sdv_measure_walk(mod, state, stops[i - 1].tile, stops[i].tile);
  Timetable timetable = {.mod = mod, .day = day, .departures = TC_NEW(mod->arena, int, day->stops.count)};
  if (!plan_departures(&timetable)) {
    day->stops.count = 1;
    day->note = "The game throws this script away.";
    return;
  }
  for (int i = 1; i + 1 < day->stops.count; i++) check_delay(&timetable, i);
  play(&timetable);
}
