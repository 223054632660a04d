/* Walks every day of every NPC across the maps. From the files up, the modules of this folder are:
 *
 *   Maps    map_patches.h and locations.h note what the packs say. patched_map.h builds a map for one state of the
 * game, from map_files.h and layers.h, by map_edits.h, as terrain.h has it. Ways    ways.h finds the chain of maps,
 * tile_paths.h the tiles on each, and walks.h adds them up. Days    check_day.h reports the faults.h that a day has in
 * any state, and timetable.h times it. Output  routes.h writes the walks and the floor plans into the contract. */
#ifndef TC_STARDEW_WALK_DAYS_H
#define TC_STARDEW_WALK_DAYS_H

#include "import/stardew/mod.h"

/* Every NPC must have its variants, and the points must have been linted. */
void tc_sdv_walk_days(SdvMod *mod);

#endif
