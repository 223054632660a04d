#include "rules/router.h"

enum { LANDMARKS = 6, WAYS = 4, MOST_REMEMBERED = 1 << 21 };

typedef struct TcSearchNode {
  uint32_t search_number; /* The rest is that search's. */
  int minutes;
  int bound; /* No path from the search's goal to here is quicker. */
  bool is_settled;
} TcSearchNode;

/* By the triangle inequality, a path from a to b takes at least from[b] - from[a], and at least to[a] - to[b]. */
typedef struct TcLandmarkDistances {
  int from[LANDMARKS], to[LANDMARKS];
} TcLandmarkDistances;

typedef struct TcRemembered {
  int from, to, minutes; /* 0 minutes: the slot is empty. */
} TcRemembered;

void tc_build_router(TcRouter *router, TcArena *arena, TcArena *scratch, const TcContract *contract) {
  *router = (TcRouter){.contract = contract, .has_routes = contract->routes.count > 0};
  if (!router->has_routes) return;
  router->roads = tc_build_roads(arena, scratch, contract);
  int places = contract->places.count, slots = 256;
  router->queue.entries = TC_NEW(arena, uint64_t, router->roads.edge_count + places + 1);
  router->visits = TC_NEW(arena, TcSearchNode, places);
  router->bearings = TC_NEW(arena, TcLandmarkDistances, places);
  router->path = TC_NEW(arena, TcEdge, places + 1);
  while (slots < MOST_REMEMBERED && slots < 2 * (contract->block_count + contract->npcs.count)) slots *= 2;
  router->remembered = TC_NEW(arena, TcRemembered, slots + WAYS);
  router->remembered_mask = (uint32_t)slots - 1;
}

static inline int lower_bound(const TcRouter *router, const TcLandmarkDistances *a, const TcLandmarkDistances *b) {
  int bound = 0;
  for (int i = 0; i < LANDMARKS; i++) bound = tc_max(bound, tc_max(b->from[i] - a->from[i], a->to[i] - b->to[i]));
  return router->has_bearings ? bound : 0;
}

static inline void reach(TcRouter *router, int place, int minutes, int goal) {
  TcSearchNode *visit = &router->visits[place];
  if (visit->search_number != router->search_number) {
    int bound = goal == TC_NONE ? 0 : lower_bound(router, &router->bearings[goal], &router->bearings[place]);
    *visit = (TcSearchNode){
        .search_number = router->search_number, .minutes = TC_UNREACHABLE, .bound = bound, .is_settled = false};
  }
  if (minutes >= visit->minutes || minutes + visit->bound >= TC_UNREACHABLE || visit->is_settled) return;
  visit->minutes = minutes;
  tc_queue_push(&router->queue, minutes + visit->bound, place);
}

static int minutes_found(const TcRouter *router, int place) {
  const TcSearchNode *visit = &router->visits[place];
  return visit->search_number == router->search_number && visit->is_settled ? visit->minutes : TC_UNREACHABLE;
}

/* A* among the junctions, until it has every place on any quickest path to the goal. A goal
 * is searched for backwards, so that each place learns how far it is from the end of the trip. */
static void search(TcRouter *router, const TcAdjacency *adjacency, int origin, int goal) {
  if (goal != TC_NONE && router->search_number && origin == router->last_origin && goal == router->last_goal) return;
  router->last_origin = origin;
  router->last_goal = goal;
  if (!++router->search_number) {
    memset(router->visits, 0, (size_t)router->roads.place_count * sizeof *router->visits);
    router->search_number = 1;
  }
  router->queue.count = 0;
  reach(router, origin, 0, goal);
  for (int limit = TC_UNREACHABLE; router->queue.count && tc_queue_first_key(&router->queue) <= limit;) {
    int place = tc_queue_pop(&router->queue);
    TcSearchNode *visit = &router->visits[place];
    if (visit->is_settled) continue;
    visit->is_settled = true;
    if (place == goal) limit = visit->minutes;
    for (int i = adjacency->first[place]; i < adjacency->through_end[place]; i++)
      reach(router, adjacency->edges[i].place, visit->minutes + adjacency->edges[i].minutes, goal);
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
static void take_bearings(TcRouter *router) {
  const TcRoads *roads = &router->roads;
  int landmark = best_connected_junction(roads);
  for (int i = 0; i < LANDMARKS; i++) {
    search(router, &roads->out, landmark, TC_NONE);
    for (int place = 0; place < roads->place_count; place++)
      router->bearings[place].from[i] = minutes_found(router, place);
    if (roads->has_one_way) search(router, &roads->in, landmark, TC_NONE);
    for (int place = 0, farthest = 0; place < roads->place_count; place++) {
      TcLandmarkDistances *bearings = &router->bearings[place];
      bearings->to[i] = minutes_found(router, place);
      int nearest = TC_UNREACHABLE;
      for (int j = 0; j <= i; j++) nearest = tc_min(nearest, tc_min(bearings->from[j], bearings->to[j]));
      if (nearest == TC_UNREACHABLE || nearest <= farthest) continue;
      farthest = nearest;
      landmark = place;
    }
  }
  router->has_bearings = true;
}

static int minutes_between_junctions(TcRouter *router, int from, int to) {
  if (from == to) return 0;
  uint32_t hash = (uint32_t)((tc_pair_key(from, to) * 0x9e3779b97f4a7c15U) >> 40);
  TcRemembered *ways = &router->remembered[(hash ^ (uint32_t)from * 40503U) & router->remembered_mask];
  int way = 0;
  for (; way < WAYS && ways[way].minutes; way++)
    if (ways[way].from == from && ways[way].to == to) return ways[way].minutes;
  if (!router->has_bearings) take_bearings(router);
  search(router, &router->roads.in, to, from);
  TcRemembered *slot = &ways[way < WAYS ? (uint32_t)way : router->search_number % WAYS];
  *slot = (TcRemembered){.from = from, .to = to, .minutes = minutes_found(router, from)};
  return slot->minutes;
}

static bool is_on_map(const TcRouter *router, int place) {
  return tc_defined_place(router->contract, tc_place_id(router->contract, place)) != TC_NONE;
}

int tc_search_minutes(TcRouter *router, int from, int to) {
  if (from == TC_NONE || to == TC_NONE) return 0;
  TcJunctionLink exit = router->roads.links[from], entrance = router->roads.links[to];
  if (exit.component != entrance.component)
    return is_on_map(router, from) && is_on_map(router, to) ? TC_UNREACHABLE : 0;
  int between = minutes_between_junctions(router, exit.junction, entrance.junction);
  return tc_min(TC_UNREACHABLE, exit.minutes_out + between + entrance.minutes_in);
}

bool tc_is_quicker_than(TcRouter *router, int from, int to, int limit) {
  if (router->has_routes && from != TC_NONE && to != TC_NONE) {
    if (!router->has_bearings) take_bearings(router);
    TcJunctionLink exit = router->roads.links[from], entrance = router->roads.links[to];
    const TcLandmarkDistances *a = &router->bearings[exit.junction], *b = &router->bearings[entrance.junction];
    for (int i = 0; i < LANDMARKS; i++)
      if (a->to[i] + b->from[i] < limit - exit.minutes_out - entrance.minutes_in) return true;
  }
  return tc_travel_minutes(router, from, to) < limit;
}

static TcEdge next_step(const TcRouter *router, int place) {
  const TcAdjacency *out = &router->roads.out;
  const TcPlace *places = router->contract->places.items;
  TcEdge best = {.place = TC_NONE};
  for (int i = out->first[place]; i < out->through_end[place]; i++) {
    TcEdge edge = out->edges[i];
    if (edge.minutes + minutes_found(router, edge.place) != minutes_found(router, place)) continue;
    if (best.place == TC_NONE || strcmp(places[edge.place].id->text, places[best.place].id->text) < 0) best = edge;
  }
  return best;
}

TcPath tc_quickest_path(TcRouter *router, int from, int to) {
  TcJunctionLink exit = router->roads.links[from], entrance = router->roads.links[to];
  if (!router->has_bearings) take_bearings(router);
  search(router, &router->roads.in, entrance.junction, exit.junction);
  TcEdge *steps = router->path;
  int count = 0;
  if (exit.junction != from) steps[count++] = (TcEdge){exit.junction, exit.minutes_out};
  for (int place = exit.junction; place != entrance.junction && place != TC_NONE; place = steps[count++].place)
    steps[count] = next_step(router, place);
  if (entrance.junction != to) steps[count++] = (TcEdge){to, entrance.minutes_in};
  return (TcPath){steps, count};
}
