#include "contract/resolve_routes.h"

#include "base/phrases.h"
#include "contract/contract_records.h"
#include "contract/references.h"
#include "contract/story.h"

#include <math.h>

static TcPoint position_of(const TcContract *contract, TcName end) {
  const TcPlace *place = &contract->places.items[end.symbol->place];
  return place->location ? place->location->position : place->waypoint->position;
}

/* Reports why there are none, and then gives 1, so that the route can still be walked. */
static int measure_minutes(TcReader *reader, const TcRoute *route) {
  const TcContract *contract = reader->contract;
  if (isnan(contract->units_per_minute)) {
    if (!tc_top_field_is_faulty(contract, &contract->units_per_minute) && !contract->has_unread_part)
      tc_report(reader->issues, TC_MISSING_FIELD, route->record.at, NULL,
                "\"minutes\" is missing, and a route needs it, unless the contract has \"unitsPerMinute\".");
    return 1;
  }
  if (route->record.is_invalid) return 1;
  TcPoint from = position_of(contract, route->from), to = position_of(contract, route->to);
  if (!from.at || !to.at) {
    tc_report(reader->issues, TC_MISSING_FIELD, route->record.at, NULL,
              "\"minutes\" is missing, and this route needs it, as %s has no \"position\".",
              TC_QUOTE_ID(from.at ? route->to.symbol : route->from.symbol));
    return 1;
  }
  /* Unlike hypot, sqrt is rounded the same everywhere. */
  double minutes =
      sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y)) / contract->units_per_minute;
  if (minutes <= TC_MAX_ROUTE_MINUTES) return tc_max(1, tc_round_up(minutes));
  tc_report(reader->issues, TC_LIMIT_EXCEEDED, route->record.at, NULL,
            "At this \"unitsPerMinute\", the route takes more than the limit of 1,000,000 minutes.");
  return 1;
}

void tc_resolve_routes(TcReader *reader, TcContract *contract, TcNameTally *flag_uses) {
  contract->has_invalid_route = tc_top_field_is_faulty(contract, &contract->routes) || contract->has_unread_part;
  TC_EACH (TcRoute, route, contract->routes) {
    route->record.is_invalid |= !tc_resolve_place(reader, route->from, true);
    route->record.is_invalid |= !tc_resolve_place(reader, route->to, true);
    contract->has_invalid_route |= route->record.is_invalid;
    if (route->minutes == TC_UNSET) route->minutes = measure_minutes(reader, route);
    TC_EACH (TcClosure, closure, route->closures)
      closure->record.is_invalid |= !tc_resolve_when(reader, flag_uses, &closure->when);
    if (route->closures.count && !route->record.is_invalid)
      *TC_PUSH(reader->arena, contract->closable_routes) = (int)(route - contract->routes.items);
  }
}
