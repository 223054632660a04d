/* Quickest paths. There is no table of all pairs: a search is steered by the distances to a few landmarks, and recent
 * answers are remembered. Nothing allocates after tc_build_router. */
#ifndef TC_RULES_ROUTER_H
#define TC_RULES_ROUTER_H

#include "base/queue.h"
#include "rules/roads.h"

typedef struct TcRouter {
  const TcContract *contract;
  bool has_routes; /* If not, the rest is empty. */
  TcRoads roads;

  TcQueue queue;
  struct TcSearchNode *visits;
  uint32_t search_number;
  int last_origin, last_goal; /* Of the search that `visits` holds. */
  struct TcLandmarkDistances *bearings;
  bool has_bearings;
  struct TcRemembered *remembered;
  uint32_t remembered_mask;
  TcEdge *path;
} TcRouter;

/* Each step is the place that a leg leads to, and its minutes. It is good until the router is next used. */
typedef struct TcPath {
  const TcEdge *items;
  int count;
} TcPath;

void tc_build_router(TcRouter *router, TcArena *arena, TcArena *scratch, const TcContract *contract);

int tc_search_minutes(TcRouter *router, int from, int to);

/* TC_UNREACHABLE if there is no path. With no routes, and to or from no place (TC_NONE), it is 0. */
static inline int tc_travel_minutes(TcRouter *router, int from, int to) {
  return from == to || !router->has_routes ? 0 : tc_search_minutes(router, from, to);
}

/* The same as `tc_travel_minutes(...) < limit`, but it seldom needs a search. */
bool tc_is_quicker_than(TcRouter *router, int from, int to, int limit);

/* A quickest path, for places whose travel takes some minutes. Of several, it takes at each place the way whose next
 * id is first in byte order, so neither the order of the file nor where on the path one asks changes it. */
TcPath tc_quickest_path(TcRouter *router, int from, int to);

#endif
