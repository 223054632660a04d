#include "rules/router.h"

enum { LANDMARKS = 6, CACHE_WAYS = 4, LARGEST_CACHE = 1 << 21 };

typedef struct TcSearchNode {
  uint32_t search_number; /* The node is stale unless this is the router's, which saves clearing them all. */
  int minutes;
  int bound; /* The heuristic: no way between here and the search's goal is quicker. */
  bool is_settled;
} TcSearchNode;

/* A place's minutes from each landmark, and to it. By the triangle inequality, a path from a to b takes at least
 * from[b] - from[a], and at least to[a] - to[b]. */
typedef struct TcLandmarkDistances {
  int from[LANDMARKS], to[LANDMARKS];
} TcLandmarkDistances;

typedef struct TcCachedDistance {
  uint64_t key; /* Of the two places, and the closed routes. */
  int minutes;  /* 0: the slot is empty. */
} TcCachedDistance;

void tc_build_router(TcRouter *router, TcArena *arena, TcArena *scratch, const TcContract *contract) {
  *router = (TcRouter){.contract = contract, .has_routes = contract->routes.count > 0};
  if (!router->has_routes) return;
  router->roads = tc_build_roads(arena, scratch, contract);
  int places = contract->places.count, slots = 256;
  router->queue = tc_new_queue(arena, router->roads.edge_count + places + 1);
  router->nodes = TC_NEW(arena, TcSearchNode, places);
  router->landmarks = TC_NEW(arena, TcLandmarkDistances, places);
  router->path = TC_NEW(arena, TcEdge, places + 1);
  while (slots < LARGEST_CACHE && slots < 2 * (contract->block_count + contract->npcs.count)) slots *= 2;
  router->cache = TC_NEW(arena, TcCachedDistance, slots + CACHE_WAYS);
  router->cache_mask = (uint32_t)slots - 1;
}

static inline int lower_bound(const TcRouter *router, const TcLandmarkDistances *a, const TcLandmarkDistances *b) {
  int bound = 0;
  for (int i = 0; i < LANDMARKS; i++) bound = tc_max(bound, tc_max(b->from[i] - a->from[i], a->to[i] - b->to[i]));
  return router->has_landmarks ? bound : 0;
}

static inline void relax(TcRouter *router, int place, int minutes, int goal) {
  TcSearchNode *node = &router->nodes[place];
  if (node->search_number != router->search_number) {
    int bound = goal == TC_NONE ? 0 : lower_bound(router, &router->landmarks[goal], &router->landmarks[place]);
    *node = (TcSearchNode){
        .search_number = router->search_number, .minutes = TC_UNREACHABLE, .bound = bound, .is_settled = false};
  }
  if (minutes >= node->minutes || minutes + node->bound >= TC_UNREACHABLE || node->is_settled) return;
  node->minutes = minutes;
  tc_queue_push(&router->queue, minutes + node->bound, place);
}

static int minutes_found(const TcRouter *router, int place) {
  const TcSearchNode *node = &router->nodes[place];
  return node->search_number == router->search_number && node->is_settled ? node->minutes : TC_UNREACHABLE;
}

/* Searches the junctions: with no goal, all of them, as Dijkstra's algorithm. With one, it is A*, and goes on until it
 * has settled every place on any quickest path. Callers then search backwards from the end of the trip, so that each
 * place learns how far it is from that end. */
static void search(TcRouter *router, const TcAdjacency *adjacency, TcClosedRoutes closed, int origin, int goal) {
  if (!++router->search_number) {
    memset(router->nodes, 0, (size_t)router->roads.place_count * sizeof *router->nodes);
    router->search_number = 1;
  }
  router->queue.count = 0;
  relax(router, origin, 0, goal);
  for (int limit = TC_UNREACHABLE; router->queue.count && tc_queue_first_key(&router->queue) <= limit;) {
    int place = tc_queue_pop(&router->queue);
    TcSearchNode *node = &router->nodes[place];
    if (node->is_settled) continue;
    node->is_settled = true;
    if (place == goal) limit = node->minutes;
    for (int i = adjacency->first[place]; i < adjacency->junctions_end[place]; i++)
      if (tc_is_open(closed, &adjacency->edges[i]))
        relax(router, adjacency->edges[i].place, node->minutes + adjacency->edges[i].minutes, goal);
  }
}

static int best_connected_junction(const TcRoads *roads) {
  int best = 0;
  for (int place = 1; place < roads->place_count; place++)
    if (roads->out.first[place + 1] - roads->out.first[place] > roads->out.first[best + 1] - roads->out.first[best])
      best = place;
  return roads->links[best].junction;
}

/* The first landmark is a hub. Each next one is the junction farthest from those before. */
static void measure_landmarks(TcRouter *router) {
  const TcRoads *roads = &router->roads;
  int landmark = best_connected_junction(roads);
  for (int i = 0; i < LANDMARKS; i++) {
    search(router, &roads->out, (TcClosedRoutes){0}, landmark, TC_NONE);
    for (int place = 0; place < roads->place_count; place++)
      router->landmarks[place].from[i] = minutes_found(router, place);
    if (roads->has_one_way) search(router, &roads->in, (TcClosedRoutes){0}, landmark, TC_NONE);
    for (int place = 0, farthest = 0; place < roads->place_count; place++) {
      TcLandmarkDistances *landmarks = &router->landmarks[place];
      landmarks->to[i] = minutes_found(router, place);
      int nearest = TC_UNREACHABLE;
      for (int j = 0; j <= i; j++) nearest = tc_min(nearest, tc_min(landmarks->from[j], landmarks->to[j]));
      if (nearest == TC_UNREACHABLE || nearest <= farthest) continue;
      farthest = nearest;
      landmark = place;
    }
  }
  router->has_landmarks = true;
}

/* The cache is set-associative: a pair may be in any of a few slots from its hash on. A later day of 1,000 NPCs with
 * routes takes 2.3 times as long with no cache, and 18% longer with one slot for each pair. */
static int minutes_between_junctions(TcRouter *router, TcClosedRoutes closed, int from, int to) {
  if (from == to) return 0;
  uint64_t key = closed.key ? tc_mix(closed.key, tc_pair_key(from, to)) : tc_pair_key(from, to);
  TcCachedDistance *ways = &router->cache[tc_hash_key(key) & router->cache_mask];
  int way = 0;
  for (; way < CACHE_WAYS && ways[way].minutes; way++)
    if (ways[way].key == key) return ways[way].minutes;
  if (!router->has_landmarks) measure_landmarks(router);
  search(router, &router->roads.in, closed, to, from);
  TcCachedDistance *slot = &ways[way < CACHE_WAYS ? (uint32_t)way : router->search_number % CACHE_WAYS];
  *slot = (TcCachedDistance){.key = key, .minutes = minutes_found(router, from)};
  return slot->minutes;
}

static bool is_defined(const TcRouter *router, int place) {
  return tc_defined_place(router->contract, tc_place_id(router->contract, place)) != TC_NONE;
}

static int quickest_open_edge(const TcAdjacency *adjacency, TcClosedRoutes closed, int place) {
  int minutes = TC_UNREACHABLE;
  for (int i = adjacency->first[place]; i < adjacency->first[place + 1]; i++)
    if (tc_is_open(closed, &adjacency->edges[i])) minutes = tc_min(minutes, adjacency->edges[i].minutes);
  return minutes;
}

/* A dead end's link, over those of its routes that are open. */
static inline TcJunctionLink open_link(const TcRoads *roads, TcClosedRoutes closed, int place) {
  TcJunctionLink link = roads->links[place];
  if (closed.key && link.junction != place) {
    link.minutes_out = quickest_open_edge(&roads->out, closed, place);
    link.minutes_in = quickest_open_edge(&roads->in, closed, place);
  }
  return link;
}

/* The quickest open route from one place straight to another. It takes no time if there is no such route. */
static TcEdge direct_route(const TcRouter *router, TcClosedRoutes closed, int from, int to) {
  const TcAdjacency *out = &router->roads.out;
  TcEdge best = {.place = to};
  for (const TcEdge *edge = out->edges + out->first[from]; edge < out->edges + out->first[from + 1]; edge++) {
    int minutes = tc_is_open(closed, edge) ? edge->minutes : TC_UNREACHABLE;
    if (edge->place == to && (!best.minutes || minutes < best.minutes))
      best = (TcEdge){.place = to, .minutes = minutes, .route = edge->route};
  }
  return best;
}

int tc_minutes_avoiding(TcRouter *router, TcClosedRoutes closed, int from, int to) {
  if (from == to || !router->has_routes || from == TC_NONE || to == TC_NONE) return 0;
  if (router->contract->has_direct_routes) return direct_route(router, closed, from, to).minutes;
  TcJunctionLink departure = open_link(&router->roads, closed, from), arrival = open_link(&router->roads, closed, to);
  /* An id that names no place is reported as that, and is not unreachable too. */
  if (departure.component != arrival.component)
    return is_defined(router, from) && is_defined(router, to) ? TC_UNREACHABLE : 0;
  int between = minutes_between_junctions(router, closed, departure.junction, arrival.junction);
  return tc_min(TC_UNREACHABLE, departure.minutes_out + between + arrival.minutes_in);
}

bool tc_is_quicker_than(TcRouter *router, int from, int to, int limit) {
  /* A path by way of a landmark is often short enough. Without this, `validate` with routes takes 15% longer. */
  if (router->has_routes && !router->contract->has_direct_routes && from != TC_NONE && to != TC_NONE) {
    if (!router->has_landmarks) measure_landmarks(router);
    TcJunctionLink departure = router->roads.links[from], arrival = router->roads.links[to];
    const TcLandmarkDistances *a = &router->landmarks[departure.junction], *b = &router->landmarks[arrival.junction];
    for (int i = 0; i < LANDMARKS; i++)
      if (a->to[i] + b->from[i] < limit - departure.minutes_out - arrival.minutes_in) return true;
  }

  return tc_travel_minutes(router, from, to) < limit;
}

static TcEdge next_step(const TcRouter *router, TcClosedRoutes closed, int place) {
  const TcAdjacency *out = &router->roads.out;
  const TcPlace *places = router->contract->places.items;
  TcEdge best = {.place = TC_NONE};
  for (int i = out->first[place]; i < out->junctions_end[place]; i++) {
    TcEdge edge = out->edges[i];
    if (!tc_is_open(closed, &edge) || edge.minutes + minutes_found(router, edge.place) != minutes_found(router, place))
      continue;
    if (best.place == TC_NONE || strcmp(places[edge.place].id->text, places[best.place].id->text) < 0) best = edge;
  }
  TC_ASSERT(best.place != TC_NONE);
  return best;
}

TcPath tc_quickest_path(TcRouter *router, TcClosedRoutes closed, int from, int to) {
  TC_ASSERT(router->has_routes && from != to && from != TC_NONE && to != TC_NONE);
  if (router->contract->has_direct_routes) {
    router->path[0] = direct_route(router, closed, from, to);
    return (TcPath){router->path, 1};
  }
  TcJunctionLink departure = open_link(&router->roads, closed, from), arrival = open_link(&router->roads, closed, to);
  if (!router->has_landmarks) measure_landmarks(router);
  search(router, &router->roads.in, closed, arrival.junction, departure.junction);
  TcEdge *steps = router->path;
  int count = 0;
  if (departure.junction != from)
    steps[count++] = (TcEdge){.place = departure.junction, .minutes = departure.minutes_out};
  for (int place = departure.junction; place != arrival.junction && place != TC_NONE;) {
    TcEdge step = next_step(router, closed, place);
    steps[count++] = step;
    place = step.place;
  }
  if (arrival.junction != to) steps[count++] = (TcEdge){.place = to, .minutes = arrival.minutes_in};
  return (TcPath){steps, count};
}
