#include "log/stays.h"

static bool is_right(const TcWatch *watch, const TcStay *latest, const TcSightingRow *row) {
  for (const TcStay *stay = latest; stay && stay->end > row->minute - watch->tolerance; stay = stay->earlier)
    if (stay->where == row->where && stay->start <= row->minute + watch->tolerance) return true;
  return false;
}

static const TcStay *add_stay(TcArena *arena, const TcStay *latest, int where, int start, int end) {
  TcStay stay = {.start = start, .end = end, .where = where, .earlier = latest};
  if (latest && latest->where == where && latest->end >= start) {
    stay.start = latest->start;
    stay.earlier = latest->earlier;
  }
  return tc_copy(arena, &stay, sizeof stay);
}

/* A path is expensive to find, and matters only if the NPC was seen at some third place. */
static bool may_be_seen_passing(const TcWatch *watch, const TcTrip *trip, int end) {
  const TcSightingRow *row =
      watch->rows.items + TC_UPPER_BOUND(watch->rows, minute, trip->departure - watch->tolerance);
  for (; row < watch->rows.items + watch->rows.count && row->minute - watch->tolerance <= end; row++)
    if (row->where >= 0 && row->where != trip->destination && row->where != trip->origin.place) return true;
  return false;
}

/* In the minute in which it passes through a place or a waypoint, an NPC is both there and on the road. */
const TcStay *tc_add_stays(TcArena *arena, const TcWatch *watch, const TcStay *latest, const TcNpcSim *sim, int end) {
  const TcTrip *trip = &sim->decision.trip;
  int start = sim->minute;
  if (tc_is_moving(&sim->decision, start) && may_be_seen_passing(watch, trip, end)) {
    TcTraveller traveller = tc_traveller_on(sim->plan.world, sim->plan.actor->npc, sim->compiled, trip);
    TcPath path = tc_onward_path(&traveller, trip);
    TcEdge step = {.place = tc_next_place(trip->origin), .minutes = trip->origin.minutes - trip->origin.travelled};
    for (int i = 0, minute = start + step.minutes; i < path.count && minute <= end && minute < trip->arrival; i++) {
      if (minute > start) {
        latest = add_stay(arena, latest, TC_ON_THE_ROAD, start, minute);
        latest = add_stay(arena, latest, step.place, minute, minute + 1);
        start = minute;
      }
      step = path.items[i];
      minute += step.minutes;
    }
  }
  return start < end ? add_stay(arena, latest, tc_where(&sim->decision, sim->minute), start, end) : latest;
}

int tc_count_wrong(const TcWatch *watch, const TcStay *latest, int minute, int *next) {
  int wrong = 0;
  for (; *next < watch->rows.count && watch->rows.items[*next].minute + watch->tolerance < minute; ++*next)
    wrong += !is_right(watch, latest, &watch->rows.items[*next]);
  return wrong;
}

uint64_t tc_watch_key(const TcWatch *watch, const TcStay *latest, int minute, int next) {
  uint64_t key = 0;
  for (; next < watch->rows.count && watch->rows.items[next].minute - watch->tolerance <= minute; next++)
    if (is_right(watch, latest, &watch->rows.items[next])) key = tc_mix(key, (uint64_t)next + 1);
  return key;
}

void tc_judge_sightings(const TcWatch *watch, const TcStay *latest) {
  for (int i = watch->rows.count - 1; i >= 0; i--) {
    TcSightingRow *row = &watch->rows.items[i];
    while (latest && latest->start > row->minute + watch->tolerance) latest = latest->earlier;
    row->is_right = is_right(watch, latest, row);
  }
}
