#include "rules/weather_target.h"

#include "rules/binding.h"

typedef struct TcNearest {
  int common; /* An index in the commons, or TC_NONE. */
  int minutes;
} TcNearest;

/* For each response, the type that it wants and the one that will do. */
static const TcBindingType refuge_types[][2] = {
    [TC_SEEK_SHELTER] = {TC_SHELTER, TC_HOME},
    [TC_STAY_INDOORS] = {TC_HOME, TC_SHELTER},
    [TC_GO_OUTSIDE] = {TC_OUTDOOR, TC_OUTDOOR},
};

/* It has an id and a type, and is the one that its id stands for in the NPC's registry. */
static bool counts_for(const TcContract *contract, const TcNpc *npc, const TcLocation *location) {
  return location->type != TC_NONE && tc_find_location(contract, npc, location->id.symbol) == location;
}

static int compare_priorities(const void *a, const void *b) {
  return tc_compare((*(const TcLocation *const *)b)->priority, (*(const TcLocation *const *)a)->priority);
}

static unsigned build_commons(TcArena *arena, TcArena *scratch, TcWorld *world) {
  static const TcNpc anyone;
  const TcContract *contract = world->contract;
  unsigned types = 0;
  TC_EACH (const TcLocation, location, contract->locations) {
    if (!counts_for(contract, &anyone, location) || !tc_is_usable(&anyone, location)) continue;
    types |= 1U << location->type;
    if (tc_is_weather_target_type(location->type))
      *TC_PUSH(arena, world->shared_targets[location->type].locations) = location;
  }
  for (TcSharedTargets *shared_targets = world->shared_targets;
       shared_targets < world->shared_targets + TC_BINDING_TYPE_COUNT; shared_targets++) {
    TC_SORT(scratch, shared_targets->locations, compare_priorities);
    if (world->router.has_routes && shared_targets->locations.count > 1)
      shared_targets->nearest = TC_NEW(arena, TcNearest, contract->places.count);
  }
  return types;
}

typedef struct {
  TC_LIST(TcWeatherTarget) found;
  int *sleeper;                  /* For each place, one more than the last NPC seen to sleep there. */
  int *first_owned, *next_owned; /* For each NPC, a chain through the shared list, as indexes plus one. */
} Gathering;

static void offer(TcArena *scratch, Gathering *gathering, TcActor *actor, const TcLocation *location) {
  if (location->type == TC_NONE || !tc_is_usable(actor->npc, location)) return;
  actor->usable_types |= 1U << location->type;
  bool is_own =
      tc_owns(actor->npc, location) || gathering->sleeper[location->id.symbol->place] == actor->npc->index + 1;
  if (tc_is_weather_target_type(location->type))
    *TC_PUSH(scratch, gathering->found) = (TcWeatherTarget){location, is_own && location->type == TC_HOME};
}

static void gather(TcArena *scratch, const TcContract *contract, Gathering *gathering, TcActor *actor) {
  const TcNpc *npc = actor->npc;
  TC_EACH_BLOCK (block, npc) {
    if (block->activity.index != TC_SLEEP || !block->location || gathering->sleeper[block->place] == npc->index + 1)
      continue;
    gathering->sleeper[block->place] = npc->index + 1;
    if (block->location->is_shared && !tc_owns(npc, block->location)) offer(scratch, gathering, actor, block->location);
  }
  TC_EACH (const TcLocation, location, npc->registry.locations) {
    actor->has_invalid_location |= location->record.is_invalid;
    if (counts_for(contract, npc, location)) offer(scratch, gathering, actor, location);
  }
  /* An NPC whose id is taken, which is reported, owns what its namesake does. */
  int first = npc->id.symbol ? gathering->first_owned[npc->id.symbol->npc] : 0;
  for (int link = first; link; link = gathering->next_owned[link - 1])
    if (counts_for(contract, npc, &contract->locations.items[link - 1]))
      offer(scratch, gathering, actor, &contract->locations.items[link - 1]);
}

void tc_build_weather_targets(TcArena *arena, TcArena *scratch, TcWorld *world) {
  const TcContract *contract = world->contract;
  unsigned common_types = build_commons(arena, scratch, world);
  TcArenaMark mark = tc_arena_mark(scratch);
  Gathering gathering = {.sleeper = TC_NEW(scratch, int, contract->places.count),
                         .first_owned = TC_NEW(scratch, int, contract->npcs.count),
                         .next_owned = TC_NEW(scratch, int, contract->locations.count)};
  bool has_invalid_shared = false;
  for (int i = 0; i < contract->locations.count; i++) {
    const TcSymbol *owner = contract->locations.items[i].owner.symbol;
    has_invalid_shared |= contract->locations.items[i].record.is_invalid;
    if (!owner || owner->npc == TC_NONE) continue;
    gathering.next_owned[i] = gathering.first_owned[owner->npc];
    gathering.first_owned[owner->npc] = i + 1;
  }
  for (TcActor *actor = world->actors; actor < world->actors + contract->npcs.count; actor++) {
    actor->usable_types = common_types;
    actor->has_invalid_location = has_invalid_shared;
    gathering.found.count = 0;
    gather(scratch, contract, &gathering, actor);
    actor->weather_targets.count = gathering.found.count;
    actor->weather_targets.items =
        tc_copy(arena, gathering.found.items, (size_t)gathering.found.count * sizeof(TcWeatherTarget));
  }
  tc_arena_rewind(scratch, mark);
}

/* Spreads backwards from the commons in the queue, over the places that no higher priority has claimed. */
static void spread(TcRouter *router, TcNearest *nearest, int first_of_priority) {
  const TcAdjacency *in = &router->roads.in;
  while (router->queue.count) {
    int minutes = tc_queue_first_key(&router->queue), place = tc_queue_pop(&router->queue);
    if (minutes > nearest[place].minutes) continue;
    for (const TcEdge *edge = in->edges + in->first[place]; edge < in->edges + in->first[place + 1]; edge++) {
      TcNearest offered = {nearest[place].common, minutes + edge->minutes}, *known = &nearest[edge->place];
      if ((known->common != TC_NONE && known->common < first_of_priority) || offered.minutes >= TC_UNREACHABLE)
        continue;
      if (offered.minutes < known->minutes) tc_queue_push(&router->queue, offered.minutes, edge->place);
      if (offered.minutes < known->minutes || (offered.minutes == known->minutes && offered.common < known->common))
        *known = offered;
    }
  }
}

/* One sweep answers for every place, however many NPCs ask and however many commons there are. */
static void find_nearest(TcRouter *router, TcSharedTargets *shared_targets) {
  const TcLocation **locations = shared_targets->locations.items;
  for (int place = 0; place < router->roads.place_count; place++)
    shared_targets->nearest[place] = (TcNearest){TC_NONE, TC_UNREACHABLE};
  router->queue.count = 0;
  for (int i = 0, first_of_priority = 0; i < shared_targets->locations.count; i++) {
    int place = locations[i]->id.symbol->place;
    if (shared_targets->nearest[place].common == TC_NONE) {
      shared_targets->nearest[place] = (TcNearest){i, 0};
      tc_queue_push(&router->queue, 0, place);
    }
    if (i + 1 < shared_targets->locations.count && locations[i + 1]->priority == locations[i]->priority) continue;
    spread(router, shared_targets->nearest, first_of_priority);
    first_of_priority = i + 1;
  }
  shared_targets->has_nearest = true;
}

typedef struct {
  TcWeatherTarget refuge;
  int minutes;
} Contender;

static Contender best_common(TcWorld *world, TcBindingType type, int from) {
  TcSharedTargets *shared_targets = &world->shared_targets[type];
  if (!shared_targets->locations.count) return (Contender){0};
  if (shared_targets->nearest && from != TC_NONE) {
    if (!shared_targets->has_nearest) find_nearest(&world->router, shared_targets);
    TcNearest nearest = shared_targets->nearest[from];
    if (nearest.common != TC_NONE)
      return (Contender){{.location = shared_targets->locations.items[nearest.common]}, nearest.minutes};
  }
  const TcLocation *first = shared_targets->locations.items[0];
  return (Contender){{.location = first}, tc_travel_minutes(&world->router, from, first->id.symbol->place)};
}

static bool is_better(Contender a, Contender b) {
  const TcLocation *x = a.refuge.location, *y = b.refuge.location;
  if (!y) return true;
  if ((a.minutes == TC_UNREACHABLE) != (b.minutes == TC_UNREACHABLE)) return b.minutes == TC_UNREACHABLE;
  if (a.refuge.is_own_home != b.refuge.is_own_home) return a.refuge.is_own_home;
  if (x->priority != y->priority) return x->priority > y->priority;
  if (a.minutes != b.minutes) return a.minutes < b.minutes;
  return x->is_shared != y->is_shared ? y->is_shared : x < y;
}

static Contender best_of_type(TcWorld *world, const TcActor *actor, TcBindingType type, int from) {
  Contender best = best_common(world, type, from);
  TC_EACH (const TcWeatherTarget, refuge, actor->weather_targets) {
    if (refuge->location->type != (int)type) continue;
    Contender contender = {*refuge, tc_travel_minutes(&world->router, from, refuge->location->id.symbol->place)};
    if (is_better(contender, best)) best = contender;
  }
  return best;
}

bool tc_has_weather_target(const TcActor *actor, TcResponse response) {
  return tc_has_usable(actor, refuge_types[response][0]) || tc_has_usable(actor, refuge_types[response][1]);
}

const TcLocation *tc_choose_weather_target(TcWorld *world, const TcActor *actor, TcResponse response, int from) {
  Contender wanted = best_of_type(world, actor, refuge_types[response][0], from);
  if (wanted.refuge.location && wanted.minutes != TC_UNREACHABLE) return wanted.refuge.location;
  Contender other = best_of_type(world, actor, refuge_types[response][1], from);
  bool other_is_in_reach = other.refuge.location && other.minutes != TC_UNREACHABLE;
  return other_is_in_reach || !wanted.refuge.location ? other.refuge.location : wanted.refuge.location;
}
