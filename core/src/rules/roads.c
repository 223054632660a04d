#include "rules/roads.h"

enum { SEVERAL = -2 };

typedef struct {
  int from, to, minutes;
} Arc;
typedef TC_LIST(Arc) Arcs;

static Arcs arcs_of(TcArena *scratch, const TcContract *contract) {
  Arcs arcs = {0};
  TC_EACH (const TcRoute, route, contract->routes) {
    if (route->record.is_unsound || route->from.symbol == route->to.symbol) continue;
    int from = route->from.symbol->place, to = route->to.symbol->place;
    *TC_PUSH(scratch, arcs) = (Arc){from, to, route->minutes};
    if (!route->one_way) *TC_PUSH(scratch, arcs) = (Arc){to, from, route->minutes};
  }
  return arcs;
}

static int island_of(TcDoor *doors, int place) {
  while (doors[place].island != place) place = doors[place].island = doors[doors[place].island].island;
  return place;
}

static TcDoor *find_doors(TcArena *arena, TcArena *scratch, Arcs arcs, int place_count) {
  TcDoor *doors = TC_NEW(arena, TcDoor, place_count);
  int *neighbour = TC_NEW(scratch, int, place_count);
  for (int place = 0; place < place_count; place++) {
    neighbour[place] = TC_NONE;
    doors[place] = (TcDoor){place, 0, 0, place};
  }
  TC_EACH (const Arc, arc, arcs) {
    neighbour[arc->from] = neighbour[arc->from] == TC_NONE || neighbour[arc->from] == arc->to ? arc->to : SEVERAL;
    neighbour[arc->to] = neighbour[arc->to] == TC_NONE || neighbour[arc->to] == arc->from ? arc->from : SEVERAL;
    int island = island_of(doors, arc->to);
    doors[island_of(doors, arc->from)].island = island;
  }
  for (int place = 0; place < place_count; place++) {
    int island = doors[place].island = island_of(doors, place);
    if (neighbour[place] >= 0 && neighbour[neighbour[place]] == SEVERAL)
      doors[place] = (TcDoor){neighbour[place], TC_UNREACHABLE, TC_UNREACHABLE, island};
  }
  TC_EACH (const Arc, arc, arcs) {
    doors[arc->from].minutes_out = tc_min(doors[arc->from].minutes_out, arc->minutes);
    doors[arc->to].minutes_in = tc_min(doors[arc->to].minutes_in, arc->minutes);
  }
  return doors;
}

static TcAdjacency adjacency_of(TcArena *arena, const TcRoads *roads, Arcs arcs, bool is_reversed) {
  TcAdjacency result = {TC_NEW(arena, TcEdge, arcs.count), TC_NEW(arena, int, roads->place_count + 1),
                        TC_NEW(arena, int, roads->place_count)};
  TC_EACH (const Arc, arc, arcs) result.first[is_reversed ? arc->to : arc->from]++;
  for (int place = 1; place <= roads->place_count; place++) result.first[place] += result.first[place - 1];
  /* Each list fills from its end: first the dead ends, then the ways through. */
  for (int pass = 0; pass < 2; pass++) {
    if (pass && roads->place_count) memcpy(result.through_end, result.first, (size_t)roads->place_count * sizeof(int));
    TC_EACH (const Arc, arc, arcs) {
      int near = is_reversed ? arc->to : arc->from, far = is_reversed ? arc->from : arc->to;
      if ((roads->doors[far].junction == far) == pass) result.edges[--result.first[near]] = (TcEdge){far, arc->minutes};
    }
  }
  return result;
}

TcRoads tc_build_roads(TcArena *arena, TcArena *scratch, const TcContract *contract) {
  TcArenaMark mark = tc_arena_mark(scratch);
  Arcs arcs = arcs_of(scratch, contract);
  TcRoads roads = {contract->places.count, arcs.count};
  TC_EACH (const TcRoute, route, contract->routes) roads.has_one_way |= route->one_way;
  roads.doors = find_doors(arena, scratch, arcs, roads.place_count);
  roads.out = adjacency_of(arena, &roads, arcs, false);
  roads.in = roads.has_one_way ? adjacency_of(arena, &roads, arcs, true) : roads.out;
  tc_arena_rewind(scratch, mark);
  return roads;
}
