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

/* Who is walking, and over which roads. A trip must always be asked about with the one that started it. */
typedef struct TcTraveller {
  TcRouter *router;
  TcClosedRoutes closed;
  double speed;
} TcTraveller;

/* `npc` may be NULL, for anyone. */
static inline TcTraveller tc_on_open_roads(TcRouter *router, const TcNpc *npc) {
  return (TcTraveller){.router = router, .speed = npc ? npc->speed : 1};
}

static inline int tc_leg_minutes(const TcTraveller *traveller, int route_minutes) {
  return tc_max(1, tc_round_up(route_minutes / traveller->speed));
}

/* As tc_quickest_path, with the traveller's own minutes for each leg. */
TcPath tc_walk_path(const TcTraveller *traveller, int from, int to);
int tc_path_minutes(TcPath path);

/* How long that path takes; or 0 or TC_UNREACHABLE, as from tc_travel_minutes. */
static inline int tc_walk_minutes(const TcTraveller *traveller, int from, int to) {
  int minutes = tc_minutes_avoiding(traveller->router, traveller->closed, from, to);
  if (!minutes || minutes == TC_UNREACHABLE || traveller->speed == 1) return minutes;
  return tc_path_minutes(tc_walk_path(traveller, from, to));
}

/* Whether closed routes make the way longer, or bar it. */
static inline bool tc_is_detour(const TcTraveller *traveller, int from, int to) {
  return traveller->closed.key && tc_minutes_avoiding(traveller->router, traveller->closed, from, to) >
                                      tc_travel_minutes(traveller->router, from, to);
}

typedef struct TcTrip {
  TcPosition origin;
  int destination; /* The target; or, with no path to it, the end of the leg. TC_NONE: it stays at the origin. */
  int departure, arrival;
  bool is_blocked; /* There is a path, but no open one. */
} TcTrip;

/* Sets off for a target. With none (TC_NONE), the NPC stops where it is, even on the road. */
static inline TcTrip tc_start_trip(const TcTraveller *traveller, TcPosition origin, int target, int minute) {
  TC_ASSERT(origin.toward == TC_NONE ? !origin.minutes : origin.travelled < origin.minutes);
  TcTrip trip = {.origin = origin, .destination = target, .departure = minute, .arrival = minute};
  if (target == TC_NONE) return trip;
  int from = tc_next_place(origin), onward = from == target ? 0 : tc_walk_minutes(traveller, from, target);
  if (onward == TC_UNREACHABLE) {
    trip.destination = from;
    trip.is_blocked = tc_is_detour(traveller, from, target);
    onward = 0;
  }
  trip.arrival += origin.minutes - origin.travelled + onward;
  return trip;
}

static inline TcPosition tc_end_of_trip(const TcTrip *trip) {
  return trip->destination == TC_NONE ? trip->origin : tc_standing_at(trip->destination);
}

/* The legs after the one that the trip starts on. It is good until the router is next used. */
TcPath tc_onward_path(const TcTraveller *traveller, const TcTrip *trip);
TcPosition tc_position_at(const TcTraveller *traveller, const TcTrip *trip, int minute);
/* The same, but an NPC that is just leaving a place is on the leg that it takes, with none of it travelled. */
TcPosition tc_leg_at(const TcTraveller *traveller, const TcTrip *trip, int minute);

#endif
