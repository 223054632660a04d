/* Reads each map file once, when a walk first needs it. Most of a mod's maps are for festivals and events. */
#ifndef TC_STARDEW_MAP_FILES_H
#define TC_STARDEW_MAP_FILES_H

#include "import/stardew/files.h"
#include "import/stardew/walking/layers.h"

/* What the budget is charged for each cell of a map that stays in memory. */
enum { SDV_COST_OF_KEPT_CELL = 16 };

/* NULL if it is no map, or cannot be read. That is reported only for a file of the mod's own. */
const SdvLayers *tc_sdv_read_map_file(SdvMod *mod, const SdvFile *file);

#endif
