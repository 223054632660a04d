#include "rules/roads.h"

/* A route, in one direction. */
typedef struct {
  int from, to, minutes, route;
} Arc;
typedef TC_LIST(Arc) Arcs;

static Arcs arcs_of(TcArena *scratch, const TcContract *contract) {
  Arcs arcs = {0};
  TC_EACH (const TcRoute, route, contract->routes) {
    if (route->record.is_invalid || route->from.symbol == route->to.symbol) continue;
    int from = route->from.symbol->place, to = route->to.symbol->place, index = (int)(route - contract->routes.items);
    *TC_PUSH(scratch, arcs) = (Arc){.from = from, .to = to, .minutes = route->minutes, .route = index};
    if (!route->one_way)
      *TC_PUSH(scratch, arcs) = (Arc){.from = to, .to = from, .minutes = route->minutes, .route = index};
  }
  return arcs;
}

/* Union-find, with path halving. A place's `component` is its parent until find_components is done. */
static int root_of(TcJunctionLink *links, int place) {
  while (links[place].component != place) {
    links[place].component = links[links[place].component].component;
    place = links[place].component;
  }
  return place;
}

static void find_components(TcJunctionLink *links, Arcs arcs, int place_count) {
  for (int place = 0; place < place_count; place++) links[place].component = place;
  TC_EACH (const Arc, arc, arcs) {
    int root = root_of(links, arc->to);
    links[root_of(links, arc->from)].component = root;
  }
  for (int place = 0; place < place_count; place++) links[place].component = root_of(links, place);
}

enum { NO_NEIGHBOUR = -1, SEVERAL_NEIGHBOURS = -2 };

static void add_neighbour(int *only_neighbour, int place) {
  *only_neighbour = *only_neighbour == NO_NEIGHBOUR || *only_neighbour == place ? place : SEVERAL_NEIGHBOURS;
}

/* A dead end has one neighbour, and that has others. */
static void find_junctions(TcArena *scratch, TcJunctionLink *links, Arcs arcs, int place_count) {
  int *only_neighbour = TC_NEW(scratch, int, place_count);
  for (int place = 0; place < place_count; place++) only_neighbour[place] = NO_NEIGHBOUR;
  TC_EACH (const Arc, arc, arcs) {
    add_neighbour(&only_neighbour[arc->from], arc->to);
    add_neighbour(&only_neighbour[arc->to], arc->from);
  }
  for (int place = 0; place < place_count; place++) {
    int neighbour = only_neighbour[place];
    bool is_dead_end = neighbour >= 0 && only_neighbour[neighbour] == SEVERAL_NEIGHBOURS;
    links[place].junction = is_dead_end ? neighbour : place;
    links[place].minutes_out = links[place].minutes_in = is_dead_end ? TC_UNREACHABLE : 0;
  }
  TC_EACH (const Arc, arc, arcs) {
    links[arc->from].minutes_out = tc_min(links[arc->from].minutes_out, arc->minutes);
    links[arc->to].minutes_in = tc_min(links[arc->to].minutes_in, arc->minutes);
  }
}

static Arc oriented(Arc arc, bool is_reversed) {
  return is_reversed ? (Arc){.from = arc.to, .to = arc.from, .minutes = arc.minutes, .route = arc.route} : arc;
}

/* Adds the edges to junctions, or those to dead ends, at the front of each place's. */
static void prepend_edges(TcAdjacency *adjacency, const TcRoads *roads, Arcs arcs, bool is_reversed,
                          bool to_junctions) {
  for (int i = 0; i < arcs.count; i++) {
    Arc arc = oriented(arcs.items[i], is_reversed);
    bool is_to_junction = roads->links[arc.to].junction == arc.to;
    if (is_to_junction == to_junctions)
      adjacency->edges[--adjacency->first[arc.from]] =
          (TcEdge){.place = arc.to, .minutes = arc.minutes, .route = arc.route};
  }
}

/* A counting sort: `first` starts as the end of each place's edges, and moves back as they are added. */
static TcAdjacency build_adjacency(TcArena *arena, const TcRoads *roads, Arcs arcs, bool is_reversed) {
  TcAdjacency adjacency = {.edges = TC_NEW(arena, TcEdge, arcs.count),
                           .first = TC_NEW(arena, int, roads->place_count + 1)};
  TC_EACH (const Arc, arc, arcs) adjacency.first[oriented(*arc, is_reversed).from]++;
  for (int place = 1; place <= roads->place_count; place++) adjacency.first[place] += adjacency.first[place - 1];
  prepend_edges(&adjacency, roads, arcs, is_reversed, false);
  adjacency.junctions_end = tc_copy(arena, adjacency.first, (size_t)roads->place_count * sizeof(int));
  prepend_edges(&adjacency, roads, arcs, is_reversed, true);
  TC_ASSERT(adjacency.first[0] == 0 && adjacency.first[roads->place_count] == arcs.count);
  return adjacency;
}

TcRoads tc_build_roads(TcArena *arena, TcArena *scratch, const TcContract *contract) {
  TcArenaMark mark = tc_arena_mark(scratch);
  Arcs arcs = arcs_of(scratch, contract);
  TcRoads roads = {.place_count = contract->places.count, .edge_count = arcs.count};
  TC_EACH (const TcRoute, route, contract->routes) roads.has_one_way |= route->one_way;
  roads.links = TC_NEW(arena, TcJunctionLink, roads.place_count);
  find_components(roads.links, arcs, roads.place_count);
  find_junctions(scratch, roads.links, arcs, roads.place_count);
  roads.out = build_adjacency(arena, &roads, arcs, false);
  roads.in = roads.has_one_way ? build_adjacency(arena, &roads, arcs, true) : roads.out;
  tc_arena_rewind(scratch, mark);
  return roads;
}
