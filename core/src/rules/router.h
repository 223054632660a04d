/* Quickest paths between places, by A* with landmarks (ALT: Goldberg and Harrelson, 2005).
 *
 * A table of all pairs would not fit for a large town. So the distances to and from a few landmark junctions give A*
 * its lower bounds, and recent answers are cached. Closing routes only makes paths longer, so the bounds hold whichever
 * are closed. Nothing allocates after tc_build_router. */
#ifndef TC_RULES_ROUTER_H
#define TC_RULES_ROUTER_H

#include "base/queue.h"
#include "rules/roads.h"

typedef struct TcRouter {
  const TcContract *contract;
  bool has_routes; /* If not, the rest is empty. */
  TcRoads roads;

  TcQueue queue;
  struct TcSearchNode *nodes; /* By place. */
  uint32_t search_number;
  struct TcLandmarkDistances *landmarks; /* By place. Measured when first needed. */
  bool has_landmarks;
  struct TcCachedDistance *cache;
  uint32_t cache_mask;
  TcEdge *path;
} TcRouter;

/* Each step is the place that a leg leads to, and its minutes. It is good until the router is next used. */
typedef struct TcPath {
  TcEdge *items;
  int count;
} TcPath;

void tc_build_router(TcRouter *router, TcArena *arena, TcArena *scratch, const TcContract *contract);

/* TC_UNREACHABLE if there is no path. It is 0 with no routes, to or from no place (TC_NONE), and where direct routes
 * do not join the two. */
int tc_minutes_avoiding(TcRouter *router, TcClosedRoutes closed, int from, int to);
/* The same with every route open. */
static inline int tc_travel_minutes(TcRouter *router, int from, int to) {
  return tc_minutes_avoiding(router, (TcClosedRoutes){0}, from, to);
}

/* The same as `tc_travel_minutes(...) < limit`, but it seldom needs a search. */
bool tc_is_quicker_than(TcRouter *router, int from, int to, int limit);

/* A quickest path, for places between which travel takes time and is possible. Ties go to the next place whose id is
 * first in byte order. So the path does not depend on the order of the file, nor on where along it one asks again. */
TcPath tc_quickest_path(TcRouter *router, TcClosedRoutes closed, int from, int to);

#endif
