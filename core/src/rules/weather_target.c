#include "rules/weather_target.h"

#include "rules/binding.h"

typedef struct TcNearestTarget {
  int index; /* In the shared targets' `locations`, or TC_NONE. */
  int minutes;
} TcNearestTarget;

static const struct {
  TcBindingType preferred, fallback;
} types_for[] = {
    [TC_SEEK_SHELTER] = {.preferred = TC_SHELTER, .fallback = TC_HOME},
    [TC_STAY_INDOORS] = {.preferred = TC_HOME, .fallback = TC_SHELTER},
    [TC_GO_OUTSIDE] = {.preferred = TC_OUTDOOR, .fallback = TC_OUTDOOR},
};

/* It has a type, and no other location with its id hides it in the NPC's registry. */
static bool is_in_registry(const TcContract *contract, const TcNpc *npc, const TcLocation *location) {
  return location->type != TC_NONE && tc_find_location(contract, npc, location->id.symbol) == location;
}

/* The same for the shared list alone. */
static bool is_in_shared_list(const TcContract *contract, const TcLocation *location) {
  const TcSymbol *id = location->id.symbol;
  return location->type != TC_NONE && id && contract->places.items[id->place].location == location;
}

static int compare_priorities(const void *a, const void *b) {
  return tc_compare((*(const TcLocation *const *)b)->priority, (*(const TcLocation *const *)a)->priority);
}

/* Returns a bit for each type of which there is a location that anyone may use. */
static unsigned build_shared_targets(TcArena *arena, TcArena *scratch, TcWorld *world) {
  static const TcNpc anyone;
  const TcContract *contract = world->contract;
  unsigned types = 0;
  TC_EACH (const TcLocation, location, contract->locations) {
    if (!is_in_shared_list(contract, location) || !tc_is_usable(&anyone, location)) continue;
    types |= 1U << location->type;
    if (tc_is_weather_target_type(location->type))
      *TC_PUSH(arena, world->shared_targets[location->type].locations) = location;
  }
  for (int type = 0; type < TC_BINDING_TYPE_COUNT; type++) {
    TcSharedTargets *shared = &world->shared_targets[type];
    TC_SORT(scratch, shared->locations, compare_priorities);
    if (world->router.has_routes && shared->locations.count > 1)
      shared->nearest = TC_NEW(arena, TcNearestTarget, contract->places.count);
  }
  return types;
}

/* Collects one NPC's own targets at a time, without a pass over the shared locations for each. */
typedef struct {
  TcArena *scratch;
  const TcContract *contract;
  TC_LIST(TcWeatherTarget) targets;
  const TcNpc **last_sleeper; /* By place. */
  /* The shared locations that each NPC owns, as linked lists: the first by NPC, and the next by shared location. */
  const TcLocation **first_owned, **next_owned;
} Collector;

static void add_location(Collector *collector, TcActor *actor, const TcLocation *location) {
  if (location->type == TC_NONE || !tc_is_usable(actor->npc, location)) return;
  actor->usable_types |= 1U << location->type;
  if (!tc_is_weather_target_type(location->type)) return;
  bool is_own = tc_owns(actor->npc, location) || collector->last_sleeper[location->id.symbol->place] == actor->npc;
  *TC_PUSH(collector->scratch, collector->targets) =
      (TcWeatherTarget){.location = location, .is_own_home = is_own && location->type == TC_HOME};
}

static void add_bed(Collector *collector, TcActor *actor, const TcBlock *stop) {
  if (!stop->location || collector->last_sleeper[stop->place] == actor->npc) return;
  collector->last_sleeper[stop->place] = actor->npc;
  if (stop->location->is_shared && !tc_owns(actor->npc, stop->location)) add_location(collector, actor, stop->location);
}

static void collect_targets(Collector *collector, TcActor *actor) {
  const TcContract *contract = collector->contract;
  const TcNpc *npc = actor->npc;
  collector->targets.count = 0;
  TC_EACH_BLOCK (block, npc) {
    if (block->activity.index != TC_SLEEP || block->is_absent) continue;
    TC_EACH_STOP(stop, block) add_bed(collector, actor, stop);
  }
  TC_EACH (const TcLocation, location, npc->registry.locations) {
    actor->has_invalid_location |= location->record.is_invalid;
    if (is_in_registry(contract, npc, location)) add_location(collector, actor, location);
  }
  /* Found by id and not by index, so that two NPCs with one id, which is reported, own the same. */
  const TcLocation *owned = npc->id.symbol ? collector->first_owned[npc->id.symbol->npc] : NULL;
  for (; owned; owned = collector->next_owned[owned - contract->locations.items])
    if (is_in_registry(contract, npc, owned)) add_location(collector, actor, owned);
}

void tc_build_weather_targets(TcArena *arena, TcArena *scratch, TcWorld *world) {
  const TcContract *contract = world->contract;
  unsigned shared_types = build_shared_targets(arena, scratch, world);
  TcArenaMark mark = tc_arena_mark(scratch);
  Collector collector = {.scratch = scratch,
                         .contract = contract,
                         .last_sleeper = TC_NEW(scratch, const TcNpc *, contract->places.count),
                         .first_owned = TC_NEW(scratch, const TcLocation *, contract->npcs.count),
                         .next_owned = TC_NEW(scratch, const TcLocation *, contract->locations.count)};
  bool has_invalid_shared_location = false;
  for (int i = 0; i < contract->locations.count; i++) {
    const TcLocation *location = &contract->locations.items[i];
    const TcSymbol *owner = location->owner.symbol;
    has_invalid_shared_location |= location->record.is_invalid;
    if (!owner || owner->npc == TC_NONE) continue;
    collector.next_owned[i] = collector.first_owned[owner->npc];
    collector.first_owned[owner->npc] = location;
  }
  for (TcActor *actor = world->actors; actor < world->actors + contract->npcs.count; actor++) {
    actor->usable_types = shared_types;
    actor->has_invalid_location = has_invalid_shared_location;
    collect_targets(&collector, actor);
    actor->weather_targets.count = collector.targets.count;
    actor->weather_targets.items =
        tc_copy(arena, collector.targets.items, (size_t)collector.targets.count * sizeof(TcWeatherTarget));
  }
  tc_arena_rewind(scratch, mark);
}

/* Dijkstra's algorithm, backwards from all the targets in the queue at once. They have one priority, and the first of
 * them has the index `first`. A place that a target of higher priority has reached stays that target's. */
static void claim_nearest_places(TcRouter *router, TcNearestTarget *nearest, int first) {
  const TcAdjacency *in = &router->roads.in;
  while (router->queue.count) {
    int minutes = tc_queue_first_key(&router->queue), place = tc_queue_pop(&router->queue);
    if (minutes > nearest[place].minutes) continue;
    for (const TcEdge *edge = in->edges + in->first[place]; edge < in->edges + in->first[place + 1]; edge++) {
      TcNearestTarget found = {.index = nearest[place].index, .minutes = minutes + edge->minutes};
      TcNearestTarget *known = &nearest[edge->place];
      if ((known->index != TC_NONE && known->index < first) || found.minutes >= TC_UNREACHABLE) continue;
      if (found.minutes < known->minutes) {
        tc_queue_push(&router->queue, found.minutes, edge->place);
        *known = found;
      } else if (found.minutes == known->minutes && found.index < known->index) {
        *known = found;
      }
    }
  }
}

/* Answers for every place at once, so the cost does not grow with the NPCs times the targets. */
static void find_nearest(TcRouter *router, TcSharedTargets *shared) {
  const TcLocation **locations = shared->locations.items;
  for (int place = 0; place < router->roads.place_count; place++)
    shared->nearest[place] = (TcNearestTarget){.index = TC_NONE, .minutes = TC_UNREACHABLE};
  router->queue.count = 0;
  for (int i = 0, first_of_priority = 0; i < shared->locations.count; i++) {
    int place = locations[i]->id.symbol->place;
    if (shared->nearest[place].index == TC_NONE) {
      shared->nearest[place] = (TcNearestTarget){.index = i, .minutes = 0};
      tc_queue_push(&router->queue, 0, place);
    }
    if (i + 1 < shared->locations.count && locations[i + 1]->priority == locations[i]->priority) continue;
    claim_nearest_places(router, shared->nearest, first_of_priority);
    first_of_priority = i + 1;
  }
  shared->has_nearest = true;
}

typedef struct {
  const TcLocation *location; /* NULL: there is no candidate. */
  bool is_own_home;
  int minutes;
} Candidate;

static bool is_reachable(Candidate candidate) { return candidate.location && candidate.minutes != TC_UNREACHABLE; }

/* Where the NPC chooses from, and over which roads. */
typedef struct {
  TcWorld *world;
  TcClosedRoutes closed;
  int from;
} Origin;

static Candidate candidate_from(const Origin *origin, TcWeatherTarget target) {
  return (Candidate){.location = target.location,
                     .is_own_home = target.is_own_home,
                     .minutes = tc_minutes_avoiding(&origin->world->router, origin->closed, origin->from,
                                                    target.location->id.symbol->place)};
}

/* The last tie goes to the NPC's own list before the shared one, and then to the first listed. */
static bool is_better(Candidate a, Candidate b) {
  if (!b.location) return true;
  if (is_reachable(a) != is_reachable(b)) return is_reachable(a);
  if (a.is_own_home != b.is_own_home) return a.is_own_home;
  if (a.location->priority != b.location->priority) return a.location->priority > b.location->priority;
  if (a.minutes != b.minutes) return a.minutes < b.minutes;
  if (a.location->is_shared != b.location->is_shared) return b.location->is_shared;
  return a.location < b.location;
}

/* For when the best on open roads is no longer as near, and for direct routes. */
static Candidate try_each_shared(const Origin *origin, const TcSharedTargets *shared) {
  Candidate best = {0};
  for (int i = 0; i < shared->locations.count; i++) {
    const TcLocation *location = shared->locations.items[i];
    if (is_reachable(best) && location->priority < best.location->priority) break;
    Candidate candidate = candidate_from(origin, (TcWeatherTarget){.location = location});
    if (is_better(candidate, best)) best = candidate;
  }
  return best;
}

static Candidate best_shared(const Origin *origin, TcBindingType type) {
  TcSharedTargets *shared = &origin->world->shared_targets[type];
  if (!shared->locations.count) return (Candidate){0};
  if (origin->world->contract->has_direct_routes) return try_each_shared(origin, shared);
  TcNearestTarget nearest = {.index = TC_NONE};
  if (shared->nearest && origin->from != TC_NONE) {
    if (!shared->has_nearest) find_nearest(&origin->world->router, shared);
    nearest = shared->nearest[origin->from];
  }
  if (nearest.index == TC_NONE)
    return candidate_from(origin, (TcWeatherTarget){.location = shared->locations.items[0]});
  Candidate best = {.location = shared->locations.items[nearest.index], .minutes = nearest.minutes};
  bool is_as_near = !origin->closed.key ||
                    candidate_from(origin, (TcWeatherTarget){.location = best.location}).minutes == best.minutes;
  return is_as_near ? best : try_each_shared(origin, shared);
}

static Candidate best_of_type(const Origin *origin, const TcActor *actor, TcBindingType type) {
  Candidate best = best_shared(origin, type);
  TC_EACH (const TcWeatherTarget, target, actor->weather_targets) {
    if (target->location->type != (int)type) continue;
    Candidate candidate = candidate_from(origin, *target);
    if (is_better(candidate, best)) best = candidate;
  }
  return best;
}

bool tc_has_weather_target(const TcActor *actor, TcResponse response) {
  TC_ASSERT(response != TC_NO_RESPONSE);
  return tc_has_usable(actor, types_for[response].preferred) || tc_has_usable(actor, types_for[response].fallback);
}

const TcLocation *tc_choose_weather_target(TcWorld *world, const TcActor *actor, TcResponse response,
                                           TcClosedRoutes closed, int from) {
  TC_ASSERT(response != TC_NO_RESPONSE);
  const Origin origin = {.world = world, .closed = closed, .from = from};
  Candidate preferred = best_of_type(&origin, actor, types_for[response].preferred);
  if (is_reachable(preferred)) return preferred.location;
  Candidate fallback = best_of_type(&origin, actor, types_for[response].fallback);
  return is_reachable(fallback) || !preferred.location ? fallback.location : preferred.location;
}
