#include "import/stardew/walking/walk_days.h"

#include "import/stardew/walking/check_day.h"
#include "import/stardew/walking/timetable.h"

/* A tile where some NPC has an animation or starts its day is a seat or a bed, whoever else goes there. */
static void add_seats(TcMap *seats, const SdvDay *day) {
  TC_EACH (const SdvStop, stop, day->stops)
    if (stop == day->stops.items || stop->activity == SDV_ANIMATE || stop->activity == SDV_SLEEP)
      tc_map_add(seats, tc_sdv_tile_key(stop->tile), 0);
}

static void visit_stops(SdvMod *mod, const SdvDay *day, const SdvGameState *state) {
  TC_EACH (const SdvStop, stop, day->stops) {
    if (!stop->tile.has_position) continue;
    SdvLocation *location = tc_sdv_location(mod, stop->tile.map);
    const SdvMap *map = tc_sdv_map_of(mod, location, state);
    location->is_visited = true;
    if (!location->drawn_map && map->is_known) location->drawn_map = map;
  }
}

static void walk_variant(SdvMod *mod, SdvVariant *variant, int index, const TcMap *seats) {
  SdvGameState plainest;
  bool is_played = tc_sdv_find_state(mod, index, &(SdvCondition){0}, &plainest);
  SdvDay *days[] = {&variant->day, &variant->rain2_day};
  for (int i = 0; i < TC_COUNT(days) && days[i]->key; i++) {
    visit_stops(mod, days[i], &plainest);
    if (is_played) tc_sdv_check_day(mod, index, days[i], &plainest, seats);
    tc_sdv_time_day(mod, days[i], &plainest);
  }
}

void tc_sdv_walk_days(SdvMod *mod) {
  tc_sdv_find_entrances(mod);
  TcMap seats = {.arena = mod->arena};
  TC_EACH (SdvNpc *, npc, mod->npcs) {
    TC_EACH (const SdvVariant, variant, (*npc)->variants) {
      add_seats(&seats, &variant->day);
      add_seats(&seats, &variant->rain2_day);
    }
  }
  TC_EACH (SdvNpc *, npc, mod->npcs) {
    mod->current_npc = *npc;
    /* The base comes first, so that a floor plan shows the map of an ordinary day. */
    for (int i = (*npc)->variants.count - 1; (*npc)->variants.items && i >= 0; i--)
      walk_variant(mod, &(*npc)->variants.items[i], i, &seats);
  }
}
