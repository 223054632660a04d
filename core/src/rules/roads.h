/* The routes as a graph of places. */
#ifndef TC_RULES_ROADS_H
#define TC_RULES_ROADS_H

#include "contract/contract.h"

/* The minutes of no path. Two of it still fit in an int. */
enum { TC_UNREACHABLE = 1 << 29 };

typedef struct TcEdge {
  int place, minutes;
} TcEdge;

/* Place p's edges are those from first[p] to first[p + 1]. Those before through_end[p] are not to dead ends. */
typedef struct TcAdjacency {
  TcEdge *edges;
  int *first, *through_end;
} TcAdjacency;

/* Most places are dead ends: a house on a street. A search passes them by, and deals only with their junction. */
typedef struct TcJunctionLink {
  int junction;                /* The place itself, if it is no dead end. */
  int minutes_out, minutes_in; /* To the junction and from it. */
  int component;               /* Places with no route between them, either way, differ in this. */
} TcJunctionLink;

typedef struct TcRoads {
  int place_count, edge_count;
  bool has_one_way;
  TcAdjacency out, in;
  TcJunctionLink *links;
} TcRoads;

TcRoads tc_build_roads(TcArena *arena, TcArena *scratch, const TcContract *contract);

#endif
