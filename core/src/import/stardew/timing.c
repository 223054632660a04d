#include "import/stardew/timing.h"

#include "import/stardew/game.h"
#include "import/stardew/report.h"

#include <stdlib.h>

/* SDV_FIRST_TICK as a script has it. */
enum { FIRST_TICK_TIME = 610 };

/* A point, with the least minutes that the walk to it can take. */
typedef struct {
  const SdvStep *step;
  const SdvWord *time;
  int walk;
} Leg;

/* 0 if it is not known, as between maps. */
static int shortest_walk(const SdvStep *from, const SdvStep *to) {
  if (!from || !from->x || !to->x) return 0;
  bool is_same_map = !to->map || (from->map && !strcmp(from->map->text, to->map->text));
  int tiles = abs(to->x->number - from->x->number) + abs(to->y->number - from->y->number);
  /* If it is further than any map is wide, the tile is the fault. */
  return is_same_map && tiles <= SDV_LARGEST_MAP ? tc_sdv_lead_minutes(tiles) : 0;
}

/* The time that the NPC leaves at, as a script has it; or 0 if it sets no time or that depends on the map. */
static int known_departure(Leg leg, const SdvStep *previous) {
  if (leg.step->minute == SDV_TIME_ZERO) return 0;
  if (leg.time->is_number) return leg.time->number;
  /* The game never leaves before its first tick, so that is when it sets out for an early arrival. */
  bool is_first_walk = !previous || previous->minute == SDV_TIME_ZERO;
  return is_first_walk && leg.step->minute - leg.walk <= SDV_FIRST_TICK ? FIRST_TICK_TIME : 0;
}

static void report_same_departure(SdvMod *mod, Leg leg, const SdvWord *other_time) {
  TcIssue *issue;
  if (leg.step->is_arrival)
    issue = tc_sdv_report(
        mod, TC_STARDEW_TIME_DUPLICATE, leg.time->span,
        "To arrive by %s the NPC must leave as early as %s, and two points cannot leave together." SDV_EMPTY_DAY,
        leg.time->text, other_time->text);
  else
    issue = tc_sdv_report(mod, TC_STARDEW_TIME_DUPLICATE, leg.time->span, "Two points leave at %s." SDV_EMPTY_DAY,
                          leg.time->text);
  tc_sdv_relate(mod, issue, other_time->span, "The other point is here.");
}

/* Returns false if the game would throw the script away. */
static bool check_order(SdvMod *mod, Leg leg, Leg previous) {
  int minute = leg.step->minute, previous_minute = previous.step->minute;
  if (leg.step->is_arrival && !previous.step->is_arrival && minute - leg.walk <= previous_minute) {
    report_same_departure(mod, leg, previous.time);
    return false;
  }
  if (leg.step->is_arrival && minute <= previous_minute) {
    TcIssue *issue = tc_sdv_report(
        mod, TC_STARDEW_TIME_DUPLICATE, leg.time->span,
        "%s is no later than the %s before it. Unless that earlier walk is the longer one, both points leave "
        "together." SDV_EMPTY_DAY,
        leg.time->text, previous.time->text);
    tc_sdv_downgrade_to_warning(mod, issue);
  } else if (minute < previous_minute) {
    tc_sdv_report(mod, TC_STARDEW_TIME_ORDER, leg.time->span,
                  "%s is earlier than the %s before it. The game follows the clock, but plans each walk in the order "
                  "written, so the walks start from the wrong places.",
                  leg.time->text, previous.time->text);
  }
  return true;
}

static bool is_on_the_clock(const SdvStep *step) {
  return step && step->minute != SDV_TIME_ZERO && step->minute != SDV_NEVER;
}

static bool is_at_origin(const SdvStep *step) {
  return step && step->x && step->x->number == 0 && step->y->number == 0;
}

bool tc_sdv_check_timing(SdvMod *mod, const SdvScript *script, int first) {
  const SdvStep *steps = script->steps.items;
  TcMap steps_by_departure = {.arena = mod->arena};
  Leg previous = {0};
  bool is_valid = true;
  for (int i = first; i < script->steps.count; i++) {
    const SdvStep *step = &steps[i];
    if (step->kind != SDV_POINT) {
      previous = (Leg){0};
      continue;
    }
    Leg leg = {.step = step, .time = tc_sdv_word(step, 0), .walk = shortest_walk(previous.step, step)};
    if (step->minute != SDV_TIME_ZERO && is_at_origin(previous.step)) {
      tc_sdv_report(mod, TC_STARDEW_SCRIPT_INVALID, previous.step->span,
                    "No walk can start from tile 0,0." SDV_EMPTY_DAY);
      is_valid = false;
    }
    int departure = known_departure(leg, previous.step);
    int other = departure ? tc_map_add(&steps_by_departure, (uint32_t)departure, i) : -1;
    if (other >= 0) {
      report_same_departure(mod, leg, tc_sdv_word(&steps[other], 0));
      is_valid = false;
    } else if (is_on_the_clock(step) && is_on_the_clock(previous.step)) {
      if (!check_order(mod, leg, previous)) is_valid = false;
    }
    previous = leg;
  }
  return is_valid;
}
