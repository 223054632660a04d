/* The contract's routes as a directed graph of places, in adjacency arrays.
 *
 * Most places are dead ends, like a house on a street. Each is linked to its one neighbour, its junction, so that a
 * search need only visit junctions. */
#ifndef TC_RULES_ROADS_H
#define TC_RULES_ROADS_H

#include "contract/contract.h"

/* The travel time when there is no path. It is small enough that a sum of three does not overflow. */
enum { TC_UNREACHABLE = 1 << 29 };

typedef struct TcEdge {
  int place, minutes;
  int route; /* Its index in the contract's. */
} TcEdge;

/* Which routes a search may not take. Zeroed, all are open. */
typedef struct TcClosedRoutes {
  const bool *is_closed; /* By route. */
  uint64_t key;          /* A hash of that, for caches. */
} TcClosedRoutes;

static inline bool tc_is_open(TcClosedRoutes closed, const TcEdge *edge) {
  return !closed.key || !closed.is_closed[edge->route];
}

/* Place p's edges are those from first[p] up to first[p + 1]. Those to junctions come first, up to junctions_end[p]. */
typedef struct TcAdjacency {
  TcEdge *edges;
  int *first, *junctions_end;
} TcAdjacency;

/* How a place joins the rest of the graph. */
typedef struct TcJunctionLink {
  int junction;                /* The place itself, if it is no dead end. */
  int minutes_out, minutes_in; /* To the junction and from it. */
  int component;               /* Equal for places that routes connect, whatever their direction. */
} TcJunctionLink;

typedef struct TcRoads {
  int place_count, edge_count;
  bool has_one_way;
  TcAdjacency out, in;   /* Edges by the place that they leave, and by the place that they reach. */
  TcJunctionLink *links; /* By place. */
} TcRoads;

TcRoads tc_build_roads(TcArena *arena, TcArena *scratch, const TcContract *contract);

#endif
