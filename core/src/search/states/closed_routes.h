/* Decides, one at a time, whether the routes on an NPC's way are closed. Those that it does not use are never asked
 * about, so a town's closures do not multiply. */
#ifndef TC_SEARCH_STATES_CLOSED_ROUTES_H
#define TC_SEARCH_STATES_CLOSED_ROUTES_H

#include "search/space/space.h"

typedef enum TcRouteChoice { TC_ROUTE_IS_UNDECIDED, TC_ROUTE_IS_OPEN, TC_ROUTE_IS_CLOSED } TcRouteChoice;

/* What lies on a quickest path. */
typedef struct TcWay {
  TcIndexes closable_routes;
  uint64_t unavailable_places; /* A hash of those that it passes through, or 0. */
} TcWay;

typedef struct TcRouteChoices {
  TcSpace *space;
  int side;
  TcClosedRoutes closed; /* Those that are undecided count as open. */
  int closed_count;
  bool *is_closed, *is_decided;
  TC_LIST(TcWay) ways;
  TcMap way_by_key;
} TcRouteChoices;

TcRouteChoices tc_new_route_choices(TcSpace *space, int side);
void tc_decide_route(TcRouteChoices *choices, int route, TcRouteChoice choice);
/* It is good until the next is asked for. */
const TcWay *tc_way_between(TcRouteChoices *choices, int from, int to);
/* Those on the way between two places. */
TcIndexes tc_undecided_routes(TcRouteChoices *choices, TcArena *arena, int from, int to);
/* The runs in which a route is closed at a minute, in a kind of weather. */
TcBdd tc_closed_guard(const TcRouteChoices *choices, int route, int minute, int kind);

#endif
