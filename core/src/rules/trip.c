#include "rules/trip.h"

static int end_of_first_leg(const TcTrip *trip) {
  return trip->departure + trip->origin.minutes - trip->origin.travelled;
}

TcPath tc_onward_path(TcRouter *router, const TcTrip *trip) {
  if (trip->arrival == end_of_first_leg(trip)) return (TcPath){0};
  return tc_quickest_path(router, tc_next_place(trip->origin), trip->destination);
}

TcPosition tc_position_on_the_way(TcRouter *router, const TcTrip *trip, int minute) {
  TcPosition position = trip->origin;
  int left = minute - end_of_first_leg(trip);
  if (left < 0) {
    position.travelled += minute - trip->departure;
    return position;
  }
  int place = tc_next_place(position);
  TcPath path = left ? tc_onward_path(router, trip) : (TcPath){0};
  for (const TcEdge *step = path.items; left && path.count; step++, path.count--) {
    if (left < step->minutes)
      return (TcPosition){.place = place, .toward = step->place, .travelled = left, .minutes = step->minutes};
    left -= step->minutes;
    place = step->place;
  }
  return tc_standing_at(place);
}

TcPosition tc_leg_at(TcRouter *router, const TcTrip *trip, int minute) {
  TcPosition position = tc_position_at(router, trip, minute);
  if (position.toward != TC_NONE || minute >= trip->arrival) return position;
  TcEdge step = tc_quickest_path(router, position.place, trip->destination).items[0];
  return (TcPosition){.place = position.place, .toward = step.place, .travelled = 0, .minutes = step.minutes};
}
