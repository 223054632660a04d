#include "search/space/footprint.h"

#include "rules/binding.h"
#include "rules/weather.h"
#include "rules/weather_target.h"

/* Follows the way from every place so far to every target so far, until neither list grows. */
typedef struct {
  TcSearch *search;
  const TcSide *side;
  const TcActor *actor;
  TcFootprint footprint;
  TcMap seen;
} Tracer;

/* What a key of `seen` is about, beside a place. Targets from 0 on stand for the step toward one. */
enum { AS_PLACE = -2, AS_TARGET = -3 };

static bool is_new(Tracer *tracer, int place, int role) {
  return tc_map_add(&tracer->seen, tc_pair_key(place, role), 0) == TC_NONE;
}

static uint64_t hash_of_place(const Tracer *tracer, int place) {
  const TcSymbol *id = tc_place_id(tracer->side->world->contract, place);
  return id ? tc_text_key(id->text) : 0;
}

static void add_place(Tracer *tracer, int place) {
  if (is_new(tracer, place, AS_PLACE)) *TC_PUSH(tracer->search->scratch, tracer->footprint.places) = place;
}

static void add_target(Tracer *tracer, int place) {
  if (place == TC_NONE || !is_new(tracer, place, AS_TARGET)) return;
  *TC_PUSH(tracer->search->scratch, tracer->footprint.targets) = place;
  add_place(tracer, place);
}

/* A sum, so that the order in which they are found does not count. */
static void note_step(Tracer *tracer, int from, int target, int next, int minutes) {
  uint64_t step = tc_mix(hash_of_place(tracer, from), hash_of_place(tracer, target));
  tracer->footprint.ways += tc_mix(tc_mix(step, hash_of_place(tracer, next)), (uint64_t)minutes);
}

static void add_weather_targets(Tracer *tracer, int from) {
  TcWorld *world = tracer->side->world;
  unsigned responses_done = 1U << TC_NO_RESPONSE;
  for (int i = 0; i < tracer->actor->weather_rules.count; i++) {
    const TcWeatherRule *rule = tracer->actor->weather_rules.items[i];
    if (rule->response == TC_NO_RESPONSE || (!rule->target.symbol && responses_done >> rule->response & 1)) continue;
    if (!rule->target.symbol) responses_done |= 1U << rule->response;
    const TcLocation *target =
        tc_react_to_weather(world, tracer->actor, rule, &(TcStretch){0}, (TcClosedRoutes){0}, from).target;
    int place = target ? target->id.symbol->place : TC_NONE;
    note_step(tracer, from, place, TC_NONE, -1 - i);
    add_target(tracer, place);
    tc_charge(&tracer->search->budget, 4);
  }
}

static void follow_way(Tracer *tracer, int from, int target) {
  TcRouter *router = &tracer->side->world->router;
  if (from == target || !is_new(tracer, from, target)) return;
  int minutes = tc_travel_minutes(router, from, target);
  if (!minutes || minutes == TC_UNREACHABLE) {
    note_step(tracer, from, target, TC_NONE, minutes);
    return;
  }
  TcPath path = tc_quickest_path(router, (TcClosedRoutes){0}, from, target);
  tc_charge(&tracer->search->budget, 8 * path.count);
  TC_EACH (const TcEdge, step, path) {
    note_step(tracer, from, target, step->place, step->minutes);
    tracer->footprint.is_unbounded |= tc_closable_routes_between(tracer->side, from, step->place).count > 0;
    from = step->place;
    add_place(tracer, from);
    if (!is_new(tracer, from, target)) return;
  }
}

/* Tracing a footprint costs its places times its targets, which for a vast one is more than it saves. */
enum { MOST_WAYS = 100000 };

static TcFootprint trace(TcSearch *search, const TcSide *side, const TcActor *actor) {
  TcArenaMark mark = tc_arena_mark(search->scratch);
  Tracer tracer = {.search = search, .side = side, .actor = actor, .seen = {.arena = search->scratch}};
  TcFootprint *footprint = &tracer.footprint;
  TC_EACH_BLOCK (block, actor->npc) {
    TC_EACH_STOP(stop, block) add_target(&tracer, stop->place);
  }
  for (int places = 0, targets = 0; places < footprint->places.count || targets < footprint->targets.count;) {
    footprint->is_unbounded |= (int64_t)places * footprint->targets.count > MOST_WAYS;
    if (footprint->is_unbounded) break;
    if (targets < footprint->targets.count) {
      for (int i = 0; i < places; i++)
        follow_way(&tracer, footprint->places.items[i], footprint->targets.items[targets]);
      targets++;
      continue;
    }
    int from = footprint->places.items[places++];
    add_weather_targets(&tracer, from);
    for (int i = 0; i < targets; i++) follow_way(&tracer, from, footprint->targets.items[i]);
  }
  footprint->places.items =
      tc_copy(search->arena, footprint->places.items, (size_t)footprint->places.count * sizeof(int));
  footprint->targets.items =
      tc_copy(search->arena, footprint->targets.items, (size_t)footprint->targets.count * sizeof(int));
  tc_arena_rewind(search->scratch, mark);
  return *footprint;
}

TcFootprints *tc_find_footprints(TcSearch *search, const TcSide *side) {
  const TcContract *contract = side->world->contract;
  TcFootprints *footprints = TC_NEW(search->arena, TcFootprints, 1);
  footprints->by_npc = TC_NEW(search->arena, TcFootprint, contract->npcs.count);
  footprints->by_place = TC_NEW(search->arena, TcActors, contract->places.count);
  for (int npc = 0; npc < contract->npcs.count; npc++) {
    const TcActor *actor = &side->world->actors[npc];
    TcFootprint footprint = footprints->by_npc[npc] = trace(search, side, actor);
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
