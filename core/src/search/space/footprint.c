#include "search/space/footprint.h"

#include "rules/binding.h"
#include "rules/weather.h"
#include "rules/weather_target.h"

/* Steps of a way that may be followed: for one NPC, and for a town, beside so many for each of its NPCs. */
enum { MOST_STEPS = 50000, MOST_STEPS_A_TOWN = 500000, STEPS_AN_NPC = 5000 };
enum { MOST_CLOSED_AT_ONCE = 8 };

/* Takes a step from every place so far toward every goal, until that reaches no new place. */
typedef struct {
  TcSearch *search;
  const TcSide *side;
  const TcActor *actor;
  TcFootprint footprint;
  TcMap seen;
  bool *is_closed;
  TcClosedRoutes closed; /* Its key is made from ids, so that it is the same for both sides of a comparison. */
  int closed_count, steps_left;
} Tracer;

/* What a key of `seen` is about. Goals from 0 on are places, and those below stand for weather rules. */
enum { AS_PLACE = INT32_MIN, AS_TARGET, AS_ROUTE };

static bool is_new(Tracer *tracer, int subject, int role, uint64_t closed) {
  return tc_map_add(&tracer->seen, tc_mix(closed, tc_pair_key(subject, role)), 0) == TC_NONE;
}

static uint64_t hash_of_place(const Tracer *tracer, int place) {
  const TcSymbol *id = tc_place_id(tracer->side->world->contract, place);
  return id ? tc_text_key(id->text) : 0;
}

static void add_once(Tracer *tracer, TcIndexes *list, int index, int role) {
  if (index != TC_NONE && is_new(tracer, index, role, 0)) *TC_PUSH(tracer->search->scratch, *list) = index;
}

static void add_target(Tracer *tracer, int place) {
  add_once(tracer, &tracer->footprint.targets, place, AS_TARGET);
  add_once(tracer, &tracer->footprint.places, place, AS_PLACE);
}

static int goal_of_rule(int index) { return -2 - index; }

static int target_for(const Tracer *tracer, int from, int goal) {
  if (goal >= 0) return goal;
  const TcWeatherRule *rule = tracer->actor->weather_rules.items[goal_of_rule(goal)];
  const TcLocation *target =
      tc_react_to_weather(tracer->side->world, tracer->actor, rule, &(TcStretch){0}, tracer->closed, from).target;
  return target ? target->id.symbol->place : TC_NONE;
}

static void set_closed(Tracer *tracer, int index, bool is_closed) {
  const TcRoute *route = &tracer->side->world->contract->routes.items[index];
  TcIndexes parallel = tc_closable_routes_between(tracer->side, route->from.symbol->place, route->to.symbol->place);
  int rank = 0;
  while (parallel.items[rank] != index) rank++;
  uint64_t ends = hash_of_place(tracer, route->from.symbol->place) + hash_of_place(tracer, route->to.symbol->place);
  uint64_t key = tc_mix(ends, (uint64_t)rank);
  tracer->closed.key += is_closed ? key : -key;
  tracer->is_closed[index] = is_closed;
  tracer->closed_count += is_closed ? 1 : -1;
}

/* Notes the first step toward a goal, and then does so with each route on the way closed. The other steps are those of
 * the places further on. */
static void set_off(Tracer *tracer, int from, int goal) {
  TcFootprint *footprint = &tracer->footprint;
  footprint->is_unbounded |= tracer->steps_left <= 0 || tracer->closed_count > MOST_CLOSED_AT_ONCE;
  if (footprint->is_unbounded || !is_new(tracer, from, goal, tracer->closed.key)) return;
  TcRouter *router = &tracer->side->world->router;
  int target = target_for(tracer, from, goal), minutes = tc_minutes_avoiding(router, tracer->closed, from, target);
  TcPath path =
      minutes && minutes != TC_UNREACHABLE ? tc_quickest_path(router, tracer->closed, from, target) : (TcPath){0};
  TcEdge first = path.count ? path.items[0] : (TcEdge){.place = TC_NONE, .minutes = minutes};
  tracer->steps_left -= 1 + path.count;
  uint64_t step = tc_mix(tc_mix(tracer->closed.key, (uint32_t)tc_min(goal, 0)), hash_of_place(tracer, from));
  step = tc_mix(tc_mix(step, hash_of_place(tracer, target)), hash_of_place(tracer, first.place));
  /* A sum, so that the order in which they are found does not count. */
  footprint->ways += tc_mix(step, (uint64_t)first.minutes);
  add_target(tracer, target);
  add_once(tracer, &footprint->places, first.place, AS_PLACE);

  TcIndexes closable = {0};
  for (int i = 0; i < path.count && tracer->side->closable_routes.count; i++) {
    TcIndexes routes =
        tc_closable_routes_between(tracer->side, i ? path.items[i - 1].place : from, path.items[i].place);
    TC_EACH (const int, route, routes) *TC_PUSH(tracer->search->scratch, closable) = *route;
  }
  TC_EACH (const int, route, closable) {
    if (tracer->is_closed[*route]) continue;
    add_once(tracer, &footprint->closable_routes, *route, AS_ROUTE);
    set_closed(tracer, *route, true);
    set_off(tracer, from, goal);
    set_closed(tracer, *route, false);
  }
}

static void set_off_for_weather(Tracer *tracer, int from) {
  unsigned responses_done = 0;
  for (int i = 0; i < tracer->actor->weather_rules.count; i++) {
    const TcWeatherRule *rule = tracer->actor->weather_rules.items[i];
    if (rule->response == TC_NO_RESPONSE || (!rule->target.symbol && responses_done >> rule->response & 1)) continue;
    if (!rule->target.symbol) responses_done |= 1U << rule->response;
    set_off(tracer, from, goal_of_rule(i));
  }
}

static TcIndexes keep(TcArena *arena, TcIndexes list) {
  return (TcIndexes){.items = tc_copy(arena, list.items, (size_t)list.count * sizeof(int)), .count = list.count};
}

static TcFootprint trace(Tracer *tracer) {
  TcSearch *search = tracer->search;
  TcArenaMark mark = tc_arena_mark(search->scratch);
  TcFootprint *footprint = &tracer->footprint;
  TC_EACH_BLOCK (block, tracer->actor->npc) {
    TC_EACH_STOP(stop, block) add_target(tracer, stop->place);
  }
  int block_places = footprint->targets.count;
  for (int i = 0; i < footprint->places.count && !footprint->is_unbounded; i++) {
    int from = footprint->places.items[i];
    set_off_for_weather(tracer, from);
    for (int target = 0; target < block_places; target++) set_off(tracer, from, footprint->targets.items[target]);
  }
  footprint->places = keep(search->arena, footprint->places);
  footprint->targets = keep(search->arena, footprint->targets);
  footprint->closable_routes = keep(search->arena, footprint->closable_routes);
  tc_arena_rewind(search->scratch, mark);
  return *footprint;
}

TcFootprints *tc_find_footprints(TcSearch *search, const TcSide *side) {
  const TcContract *contract = side->world->contract;
  TcFootprints *footprints = TC_NEW(search->arena, TcFootprints, 1);
  footprints->by_npc = TC_NEW(search->arena, TcFootprint, contract->npcs.count);
  footprints->by_place = TC_NEW(search->arena, TcActors, contract->places.count);
  bool *is_closed = TC_NEW(search->arena, bool, contract->routes.count);
  int64_t steps_left = MOST_STEPS_A_TOWN + (int64_t)STEPS_AN_NPC * contract->npcs.count;
  for (int npc = 0; npc < contract->npcs.count; npc++) {
    const TcActor *actor = &side->world->actors[npc];
    int allowance = steps_left < MOST_STEPS ? (int)steps_left : MOST_STEPS;
    Tracer tracer = {.search = search,
                     .side = side,
                     .actor = actor,
                     .seen = {.arena = search->scratch},
                     .is_closed = is_closed,
                     .closed = {.is_closed = is_closed},
                     .steps_left = allowance};
    TcFootprint footprint = footprints->by_npc[npc] = trace(&tracer);
    steps_left -= allowance - tracer.steps_left;
    tc_charge(&search->budget, allowance - tracer.steps_left);
    if (footprint.is_unbounded) *TC_PUSH(search->arena, footprints->unbounded) = actor;
    for (int i = 0; !footprint.is_unbounded && i < footprint.places.count; i++)
      *TC_PUSH(search->arena, footprints->by_place[footprint.places.items[i]]) = actor;
  }
  return footprints;
}

static int compare_actors(const void *a, const void *b) {
  return tc_compare((*(const TcActor *const *)a)->npc->index, (*(const TcActor *const *)b)->npc->index);
}

TcActors tc_visitors_of(TcArena *arena, const TcFootprints *footprints, const int *places, int count) {
  TcActors visitors = {0};
  for (int i = 0; i <= count; i++) {
    TcActors actors = i < count ? footprints->by_place[places[i]] : footprints->unbounded;
    for (int j = 0; j < actors.count; j++) *TC_PUSH(arena, visitors) = actors.items[j];
  }
  TC_SORT(arena, visitors, compare_actors);
  int kept = 0;
  for (int i = 0; i < visitors.count; i++)
    if (!kept || visitors.items[kept - 1] != visitors.items[i]) visitors.items[kept++] = visitors.items[i];
  visitors.count = kept;
  return visitors;
}
