#include "rules/trip.h"

static int end_of_first_leg(const TcTrip *trip) {
  return trip->departure + trip->origin.minutes - trip->origin.travelled;
}

TcPath tc_onward_path(TcRouter *router, const TcTrip *trip) {
  if (trip->arrival == end_of_first_leg(trip)) return (TcPath){0};
  return tc_quickest_path(router, tc_next_place(trip->origin), trip->destination);
}

TcPosition tc_position_at(TcRouter *router, const TcTrip *trip, int minute) {
  TC_ASSERT(minute >= trip->departure);
  if (minute >= trip->arrival) return trip->destination == TC_NONE ? trip->origin : tc_standing_at(trip->destination);
  TcPosition position = trip->origin;
  int walked = minute - end_of_first_leg(trip); /* Since `place`. */
  if (walked < 0) {
    position.travelled += minute - trip->departure;
    return position;
  }
  int place = tc_next_place(position);
  TcPath path = walked ? tc_onward_path(router, trip) : (TcPath){0};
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

TcPosition tc_leg_at(TcRouter *router, const TcTrip *trip, int minute) {
  TcPosition position = tc_position_at(router, trip, minute);
  if (position.toward != TC_NONE || minute >= trip->arrival) return position;
  TcEdge step = tc_quickest_path(router, position.place, trip->destination).items[0];
  return (TcPosition){.place = position.place, .toward = step.place, .travelled = 0, .minutes = step.minutes};
}
