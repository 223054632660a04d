#include "import/stardew/report.h"
#include "import/stardew/script.h"

/* Faults that lie between the points of one script. */

#include <stdlib.h>

/* A shorter delay is common in sound schedules, and only makes the NPC a little late. */
enum { NOTABLE_DELAY = 60 };

/* The least time that the walk can take, as the game rounds it: 13.125 tiles in ten minutes. 0 between maps. */
static int shortest_walk(const SdvStep *from, const SdvStep *to) {
  if (!from || !from->x || !to->x || (to->map && (!from->map || strcmp(from->map->text, to->map->text) != 0))) return 0;
  int tiles = abs(to->x->number - from->x->number) + abs(to->y->number - from->y->number);
  return tiles > 250 ? 0 : (tiles * 16 + 104) / 210 * 10; /* No map is that large: the tile is the fault. */
}

static bool report_clash(SdvMod *mod, const SdvStep *step, const SdvStep *other) {
  TcIssue *issue = tc_sdv_report(
      mod, TC_STARDEW_TIME_DUPLICATE, step->words.items->span,
      step->is_arrival
          ? "To arrive by %s the NPC must leave as early as %s, and two points cannot leave together." SDV_EMPTY_DAY
          : "Two points leave at %s." SDV_EMPTY_DAY,
      step->words.items->text, other->words.items->text);
  if (issue) tc_relate(mod->issues, issue, other->words.items->span.at, "The other point is here.");
  if (issue && issue->related) issue->related->span.length = other->words.items->span.length;
  return false;
}

/* `walk` is to this step from the one before. */
static bool check_timing(SdvMod *mod, const SdvStep *step, const SdvStep *previous, int walk, int previous_walk) {
  const SdvWord *time = step->words.items;
  if (step->is_arrival && !previous->is_arrival && step->minute - walk <= previous->minute)
    return report_clash(mod, step, previous);
  if (step->is_arrival && step->minute <= previous->minute)
    tc_sdv_downgrade_to_warning(
        mod, tc_sdv_report(
                 mod, TC_STARDEW_TIME_DUPLICATE, time->span,
                 "%s is no later than the %s before it. Unless that earlier walk is the longer one, both points leave "
                 "together." SDV_EMPTY_DAY,
                 time->text, previous->words.items->text));
  else if (step->minute < previous->minute)
    tc_sdv_report(mod, TC_STARDEW_TIME_ORDER, time->span,
                  "%s is earlier than the %s before it. The game follows the clock, but plans each walk in the order "
                  "written, so the walks start from the wrong places.",
                  time->text, previous->words.items->text);
  else if (!previous->is_arrival && previous->minute + previous_walk >= step->minute + NOTABLE_DELAY)
    tc_sdv_report(mod, TC_STARDEW_WALK_TOO_LONG, time->span,
                  "The walk that starts at %s takes at least %s, so the NPC is still walking at %s. The game queues "
                  "this point, and the NPC runs late.",
                  previous->words.items->text, TC_MINUTES(previous_walk), time->text);
  return true;
}

bool tc_sdv_check_timing(SdvMod *mod, const SdvScript *script, int first) {
  const SdvStep *steps = script->steps.items, *previous = NULL;
  TcMap departures = {.arena = mod->arena};
  bool is_valid = true;
  for (int i = first, walk = 0; i < script->steps.count; i++) {
    const SdvStep *step = &steps[i];
    if (step->kind != SDV_POINT) {
      previous = NULL;
      continue;
    }
    int previous_walk = walk;
    walk = shortest_walk(previous, step);
    if (step->minute && previous && previous->x && !previous->x->number && !previous->y->number) {
      tc_sdv_report(mod, TC_STARDEW_SCRIPT_INVALID, previous->span, "No walk can start from tile 0,0." SDV_EMPTY_DAY);
      is_valid = false;
    }
    const SdvWord *time = step->words.items;
    /* The game never leaves before its first tick, so that is when an earlier arrival departs. */
    bool is_known = time->is_number || (step->minute - walk <= SDV_FIRST_TICK && (!previous || !previous->minute));
    int departure = time->is_number ? time->number : 610;
    int other = step->minute && is_known ? tc_map_add(&departures, (uint32_t)departure, i) : -1;
    if (other >= 0)
      is_valid = report_clash(mod, step, &steps[other]);
    else if (step->minute > 0 && previous && previous->minute > 0)
      is_valid &= check_timing(mod, step, previous, walk, previous_walk);
    previous = step;
  }
  return is_valid;
}
