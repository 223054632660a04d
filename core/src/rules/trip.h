/* Where an NPC is on its way somewhere. */
#ifndef TC_RULES_TRIP_H
#define TC_RULES_TRIP_H

#include "rules/router.h"

/* At a place, nowhere (TC_NONE), or on the leg from `place` to `toward`. */
typedef struct TcPosition {
  int place;
  int toward; /* TC_NONE unless on a leg. */
  int travelled, minutes;
} TcPosition;

static inline TcPosition tc_standing_at(int place) {
  return (TcPosition){.place = place, .toward = TC_NONE, .travelled = 0, .minutes = 0};
}
/* The place from which an NPC can next choose its way. */
static inline int tc_next_place(TcPosition position) {
  return position.toward == TC_NONE ? position.place : position.toward;
}

typedef struct TcTrip {
  TcPosition origin;
  int destination; /* The target; or, with no path to it, the end of the leg. TC_NONE: it stays at the origin. */
  int departure, arrival;
} TcTrip;

/* Sets off for a target. With none (TC_NONE), the NPC stops where it is, even on the road. */
static inline TcTrip tc_start_trip(TcRouter *router, TcPosition origin, int target, int minute) {
  TcTrip trip = {.origin = origin, .destination = target, .departure = minute, .arrival = minute};
  if (target == TC_NONE) return trip;
  int onward = tc_travel_minutes(router, tc_next_place(origin), target);
  if (onward == TC_UNREACHABLE) trip.destination = tc_next_place(origin);
  trip.arrival += origin.minutes - origin.travelled + (onward == TC_UNREACHABLE ? 0 : onward);
  return trip;
}

/* The legs after the one that the trip starts on. It is good until the router is next used. */
TcPath tc_onward_path(TcRouter *router, const TcTrip *trip);
TcPosition tc_position_on_the_way(TcRouter *router, const TcTrip *trip, int minute);

/* As tc_position_at, but an NPC that is just leaving a place is on the leg that it takes, with none of it travelled. */
TcPosition tc_leg_at(TcRouter *router, const TcTrip *trip, int minute);

static inline TcPosition tc_position_at(TcRouter *router, const TcTrip *trip, int minute) {
  if (minute < trip->arrival) return tc_position_on_the_way(router, trip, minute);
  return trip->destination == TC_NONE ? trip->origin : tc_standing_at(trip->destination);
}

#endif
