#include "rules/trip.h"

TcPath tc_walk_path(const TcTraveller *traveller, int from, int to) {
  TcPath path = tc_quickest_path(traveller->router, traveller->closed, from, to);
  if (traveller->speed == 1) return path;
  TC_EACH (TcEdge, step, path)
    if (step->minutes) step->minutes = tc_leg_minutes(traveller, step->minutes);
  return path;
}

int tc_path_minutes(TcPath path) {
  int minutes = 0;
  TC_EACH (const TcEdge, step, path) minutes = tc_min(minutes + step->minutes, TC_UNREACHABLE);
  return minutes;
}

static int end_of_first_leg(const TcTrip *trip) {
  return trip->departure + trip->origin.minutes - trip->origin.travelled;
}

TcPath tc_onward_path(const TcTraveller *traveller, const TcTrip *trip) {
  /* With direct routes, the rest of the way may be one step that takes no time. */
  bool ends_in_jump = traveller->router->contract->has_direct_routes && trip->origin.toward != TC_NONE &&
                      trip->destination != TC_NONE && trip->destination != trip->origin.toward;
  if (trip->arrival == end_of_first_leg(trip) && !ends_in_jump) return (TcPath){0};
  return tc_walk_path(traveller, tc_next_place(trip->origin), trip->destination);
}

TcPosition tc_position_at(const TcTraveller *traveller, const TcTrip *trip, int minute) {
  TC_ASSERT(minute >= trip->departure);
  if (minute >= trip->arrival) return tc_end_of_trip(trip);
  TcPosition position = trip->origin;
  int walked = minute - end_of_first_leg(trip); /* Since `place`. */
  if (walked < 0) {
    position.travelled += minute - trip->departure;
    return position;
  }
  int place = tc_next_place(position);
  TcPath path = walked ? tc_onward_path(traveller, trip) : (TcPath){0};
  for (int i = 0; i < path.count && walked; i++) {
    TcEdge step = path.items[i];
    if (walked < step.minutes)
      return (TcPosition){.place = place, .toward = step.place, .travelled = walked, .minutes = step.minutes};
    walked -= step.minutes;
    place = step.place;
  }
  TC_ASSERT(!walked);
  return tc_standing_at(place);
}

TcPosition tc_leg_at(const TcTraveller *traveller, const TcTrip *trip, int minute) {
  TcPosition position = tc_position_at(traveller, trip, minute);
  if (position.toward != TC_NONE || minute >= trip->arrival) return position;
  TcEdge step = tc_quickest_path(traveller->router, traveller->closed, position.place, trip->destination).items[0];
  return (TcPosition){.place = position.place,
                      .toward = step.place,
                      .travelled = 0,
                      .minutes = tc_leg_minutes(traveller, step.minutes)};
}
