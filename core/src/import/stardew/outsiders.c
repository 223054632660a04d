#include "import/stardew/outsiders.h"

#include "import/stardew/files.h"
#include "import/stardew/imported_from.h"
#include "import/stardew/places.h"

TcSourceOffset tc_sdv_first_own_entry(const SdvMod *mod, const SdvNpc *npc) {
  TC_EACH (const SdvEntry, entry, npc->entries)
    if (tc_sdv_is_own(mod, entry->at)) return entry->at;
  return 0;
}

/* Adds the tiles that the mod's own files send the NPC to. Returns whether it stops on any of `tiles`. */
static bool visit_tiles(SdvMod *mod, const SdvNpc *npc, TcMap *tiles) {
  bool stops_there = false;
  TC_EACH (const SdvVariant, variant, npc->variants) {
    const SdvDay *days[] = {&variant->day, &variant->rain2_day};
    for (int i = 0; i < TC_COUNT(days); i++) {
      TC_EACH (const SdvStop, stop, days[i]->stops) {
        TcSourceOffset at = tc_sdv_stop_span(npc, stop).at;
        if (at && tc_sdv_is_own(mod, at) && !tc_sdv_is_off_stage(stop->tile))
          tc_map_add(tiles, tc_sdv_tile_key(stop->tile), 0);
        if (at && tc_map_get(tiles, tc_sdv_tile_key(stop->tile)) >= 0) stops_there = true;
      }
    }
  }
  return stops_there;
}

void tc_sdv_drop_distant_outsiders(SdvMod *mod) {
  TcMap own_tiles = {.arena = mod->arena};
  TC_EACH (SdvNpc *, npc, mod->npcs) visit_tiles(mod, *npc, &own_tiles);
  int kept = 0;
  TC_EACH (SdvNpc *, npc, mod->npcs)
    if (tc_sdv_first_own_entry(mod, *npc) || visit_tiles(mod, *npc, &own_tiles)) mod->npcs.items[kept++] = *npc;
  mod->npcs.count = kept;
}
