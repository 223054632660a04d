#include "rules/roads.h"

enum { SEVERAL = -2 };

typedef struct {
  int from, to, minutes;
} Arc;
typedef TC_LIST(Arc) Arcs;

static Arcs arcs_of(TcArena *scratch, const TcContract *contract) {
  Arcs arcs = {0};
  TC_EACH (const TcRoute, route, contract->routes) {
    if (route->record.is_invalid || route->from.symbol == route->to.symbol) continue;
    int from = route->from.symbol->place, to = route->to.symbol->place;
    *TC_PUSH(scratch, arcs) = (Arc){.from = from, .to = to, .minutes = route->minutes};
    if (!route->one_way) *TC_PUSH(scratch, arcs) = (Arc){.from = to, .to = from, .minutes = route->minutes};
  }
  return arcs;
}

static int island_of(TcJunctionLink *links, int place) {
  while (links[place].component != place) place = links[place].component = links[links[place].component].component;
  return place;
}

static TcJunctionLink *find_doors(TcArena *arena, TcArena *scratch, Arcs arcs, int place_count) {
  TcJunctionLink *links = TC_NEW(arena, TcJunctionLink, place_count);
  int *neighbour = TC_NEW(scratch, int, place_count);
  for (int place = 0; place < place_count; place++) {
    neighbour[place] = TC_NONE;
    links[place] = (TcJunctionLink){.junction = place, .minutes_out = 0, .minutes_in = 0, .component = place};
  }
  TC_EACH (const Arc, arc, arcs) {
    neighbour[arc->from] = neighbour[arc->from] == TC_NONE || neighbour[arc->from] == arc->to ? arc->to : SEVERAL;
    neighbour[arc->to] = neighbour[arc->to] == TC_NONE || neighbour[arc->to] == arc->from ? arc->from : SEVERAL;
    int component = island_of(links, arc->to);
    links[island_of(links, arc->from)].component = component;
  }
  for (int place = 0; place < place_count; place++) {
    int component = links[place].component = island_of(links, place);
    if (neighbour[place] >= 0 && neighbour[neighbour[place]] == SEVERAL)
      links[place] = (TcJunctionLink){.junction = neighbour[place],
                                      .minutes_out = TC_UNREACHABLE,
                                      .minutes_in = TC_UNREACHABLE,
                                      .component = component};
  }
  TC_EACH (const Arc, arc, arcs) {
    links[arc->from].minutes_out = tc_min(links[arc->from].minutes_out, arc->minutes);
    links[arc->to].minutes_in = tc_min(links[arc->to].minutes_in, arc->minutes);
  }
  return links;
}

static TcAdjacency adjacency_of(TcArena *arena, const TcRoads *roads, Arcs arcs, bool is_reversed) {
  TcAdjacency result = {.edges = TC_NEW(arena, TcEdge, arcs.count),
                        .first = TC_NEW(arena, int, roads->place_count + 1),
                        .through_end = TC_NEW(arena, int, roads->place_count)};
  TC_EACH (const Arc, arc, arcs) result.first[is_reversed ? arc->to : arc->from]++;
  for (int place = 1; place <= roads->place_count; place++) result.first[place] += result.first[place - 1];
  /* Each list fills from its end: first the dead ends, then the ways through. */
  for (int pass = 0; pass < 2; pass++) {
    if (pass && roads->place_count) memcpy(result.through_end, result.first, (size_t)roads->place_count * sizeof(int));
    TC_EACH (const Arc, arc, arcs) {
      int near = is_reversed ? arc->to : arc->from, far = is_reversed ? arc->from : arc->to;
      if ((roads->links[far].junction == far) == pass) result.edges[--result.first[near]] = (TcEdge){far, arc->minutes};
    }
  }
  return result;
}

TcRoads tc_build_roads(TcArena *arena, TcArena *scratch, const TcContract *contract) {
  TcArenaMark mark = tc_arena_mark(scratch);
  Arcs arcs = arcs_of(scratch, contract);
  TcRoads roads = {.place_count = contract->places.count, .edge_count = arcs.count};
  TC_EACH (const TcRoute, route, contract->routes) roads.has_one_way |= route->one_way;
  roads.links = find_doors(arena, scratch, arcs, roads.place_count);
  roads.out = adjacency_of(arena, &roads, arcs, false);
  roads.in = roads.has_one_way ? adjacency_of(arena, &roads, arcs, true) : roads.out;
  tc_arena_rewind(scratch, mark);
  return roads;
}
