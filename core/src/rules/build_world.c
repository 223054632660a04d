#include "rules/build_world.h"

#include "rules/layers.h"
#include "rules/weather.h"
#include "rules/weather_target.h"

TcWorld *tc_build_world(TcArena *arena, TcArena *scratch, const TcContract *contract) {
  TcWorld *world = TC_NEW(arena, TcWorld, 1);
  world->contract = contract;
  world->actors = TC_NEW(arena, TcActor, contract->npcs.count);
  tc_build_router(&world->router, arena, scratch, contract);
  for (int i = 0; i < contract->npcs.count; i++) {
    TcActor *actor = &world->actors[i];
    actor->npc = &contract->npcs.items[i];
    actor->capabilities = tc_capabilities(&actor->npc->entity);
    tc_build_layers(arena, scratch, &contract->calendar, actor);
  }
  for (int place = 0; place < world->router.roads.place_count; place++) {
    const TcLocation *location = contract->places.items[place].location;
    world->has_unavailable_junction |=
        location && !location->available && world->router.roads.links[place].junction == place;
  }
  tc_build_weather_targets(arena, scratch, world);
  tc_build_weather_rules(arena, scratch, world);
  return world;
}
