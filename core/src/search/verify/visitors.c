/* Who can be sent to a place, on any day. Only they can crowd it, or keep an expectation there. */
#include "rules/weather.h"
#include "search/verify/verify.h"

typedef struct {
  TcArena *arena;
  TC_LIST(int) places;
  TcMap has;
} Places;

static void include(Places *set, int place) {
  if (place != TC_NONE && tc_map_add(&set->has, (uint64_t)place, 0) == TC_NONE)
    *TC_PUSH(set->arena, set->places) = place;
}

static void add_refuges(TcVerification *verification, const TcActor *actor, int from, Places *targets) {
  for (int i = 0; i < actor->weather_rules.count; i++) {
    const TcWeatherRule *rule = actor->weather_rules.items[i];
    const TcLocation *refuge =
        rule->response == TC_NO_RESPONSE
            ? NULL
            : tc_react_to_weather(verification->side.world, actor, rule, &(TcStretch){0}, (TcClosedRoutes){0}, from)
                  .target;
    if (!refuge) continue;
    include(targets, refuge->id.symbol->place);
    tc_map_add(&verification->refuges, tc_pair_key(actor->npc->index, refuge->id.symbol->place), 0);
  }
}

/* The choice of refuge depends on where the NPC is, so this follows it from every place on its way to every target,
 * until neither set grows. */
static void add_visitor(TcVerification *verification, const TcActor *actor) {
  TcSearch *search = verification->search;
  TcRouter *router = &verification->side.world->router;
  TcArenaMark mark = tc_arena_mark(search->scratch);
  Places targets = {.arena = search->scratch, .has = {.arena = search->scratch}}, passed = targets;
  TC_EACH_BLOCK (block, actor->npc) {
    TC_EACH_STOP(stop, block) {
      include(&targets, stop->place);
      include(&passed, stop->place);
    }
  }
  for (int known = 0, followed = 0; actor->weather_rules.count && known < targets.places.count;) {
    int fresh = known;
    known = targets.places.count;
    for (int i = 0; i < passed.places.count && search->steps <= search->budget; i++) {
      int from = passed.places.items[i];
      if (i >= followed) add_refuges(verification, actor, from, &targets);
      for (int k = i < followed ? fresh : 0; router->has_routes && k < known; k++) {
        int minutes = tc_travel_minutes(router, from, targets.places.items[k]);
        if (minutes && minutes != TC_UNREACHABLE)
          include(&passed, tc_quickest_path(router, (TcClosedRoutes){0}, from, targets.places.items[k]).items->place);
        search->steps += 4;
      }
    }
    followed = passed.places.count;
  }
  TC_EACH (const int, place, targets.places) *TC_PUSH(search->arena, verification->visitors[*place]) = actor;
  tc_arena_rewind(search->scratch, mark);
}

TcActors tc_visitors_of(TcVerification *verification, int place) {
  TcSearch *search = verification->search;
  const TcWorld *world = verification->side.world;
  if (!verification->visitors) {
    verification->visitors = TC_NEW(search->arena, TcActors, world->contract->places.count);
    for (int i = 0; i < world->contract->npcs.count; i++) add_visitor(verification, &world->actors[i]);
    verification->lacks_visitors = search->steps > search->budget;
  }
  search->is_partial |= verification->lacks_visitors;
  return verification->visitors[place];
}

bool tc_is_refuge_of(const TcVerification *verification, const TcActor *actor, int place) {
  return tc_map_get(&verification->refuges, tc_pair_key(actor->npc->index, place)) != TC_NONE;
}
