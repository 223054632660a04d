/* A trip: where an NPC set off from and when, and when it arrives. Its position in between is worked out when asked
 * for, so a walk costs nothing as the minutes pass. A leg is one route of the way. An NPC that is on one finishes it
 * before turning. */
#ifndef TC_RULES_TRIP_H
#define TC_RULES_TRIP_H

#include "rules/router.h"

/* At a place, nowhere (TC_NONE), or on the leg from `place` to `toward`. */
typedef struct TcPosition {
  int place;
  int toward;             /* TC_NONE unless on a leg. */
  int travelled, minutes; /* How much of the leg is behind it, and the leg's length. */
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
  TC_ASSERT(origin.toward == TC_NONE ? !origin.minutes : origin.travelled < origin.minutes);
  TcTrip trip = {.origin = origin, .destination = target, .departure = minute, .arrival = minute};
  if (target == TC_NONE) return trip;
  int onward = tc_travel_minutes(router, tc_next_place(origin), target);
  if (onward == TC_UNREACHABLE) {
    trip.destination = tc_next_place(origin);
    onward = 0;
  }
  trip.arrival += origin.minutes - origin.travelled + onward;
  return trip;
}

/* The legs after the one that the trip starts on. It is good until the router is next used. */
TcPath tc_onward_path(TcRouter *router, const TcTrip *trip);

TcPosition tc_position_at(TcRouter *router, const TcTrip *trip, int minute);
/* The same, but an NPC that is just leaving a place is on the leg that it takes, with none of it travelled. */
TcPosition tc_leg_at(TcRouter *router, const TcTrip *trip, int minute);

#endif
