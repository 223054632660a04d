/* Applies one EditMap patch as Content Patcher does: first its FromFile, then its MapTiles, then its warps. */
#ifndef TC_STARDEW_MAP_EDITS_H
#define TC_STARDEW_MAP_EDITS_H

#include "import/stardew/walking/map_patches.h"

/* Returns false if it is not known what the patch does. A map that grows is copied into `arena`. */
bool tc_sdv_edit_map(SdvMod *mod, TcArena *arena, SdvLayers *layers, const SdvMapPatch *patch);

#endif
