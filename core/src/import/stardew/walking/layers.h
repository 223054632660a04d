/* The parts of a map that bear on walking, in a form that patches can change: its Back and Buildings layers, and its
 * two lists of warps. */
#ifndef TC_STARDEW_LAYERS_H
#define TC_STARDEW_LAYERS_H

#include "maps/grid.h"
#include "maps/tile_map.h"

/* Each enum is in the order of its list of names. */
#define SDV_LAYER_NAMES "Back,Buildings"
typedef enum SdvLayer { SDV_BACK, SDV_BUILDINGS, SDV_LAYER_COUNT } SdvLayer;
#define SDV_WARP_PROPERTIES "NPCWarp,Warp"
typedef enum SdvWarpList { SDV_NPC_WARPS, SDV_WARPS, SDV_WARP_LIST_COUNT } SdvWarpList;

/* Many cells share one. */
typedef struct SdvMapTile {
  TcMapProperties of_tilesheet, own; /* An own property with no value has been removed. */
  bool blocks_in_buildings, blocks_in_back;
  int preference; /* In the Back layer: how much NPCs prefer it, as they do a paved road. */
  const char *own_action;
} SdvMapTile;

typedef struct SdvLayers {
  int width, height;
  const SdvMapTile **tiles[SDV_LAYER_COUNT]; /* Row by row, with NULL for no tile. */
  bool has_layer[SDV_LAYER_COUNT];
  const char *warps[SDV_WARP_LIST_COUNT]; /* Never NULL. */
  const TcTileMap *file;                  /* NULL if the map is not known, and this is only what patches add to it. */
} SdvLayers;

/* `file` may be NULL, for a map of no size. */
SdvLayers tc_sdv_read_layers(TcArena *arena, const TcTileMap *file);
/* A copy that is at least this large. */
SdvLayers tc_sdv_copy_layers(TcArena *arena, const SdvLayers *layers, int width, int height);

const SdvMapTile *tc_sdv_new_map_tile(TcArena *arena, TcMapProperties of_tilesheet);
/* A copy of the tile with these own properties too. */
const SdvMapTile *tc_sdv_add_tile_properties(TcArena *arena, const SdvMapTile *tile, TcMapProperties added);

/* NULL if the cell is off the map. */
static inline const SdvMapTile **tc_sdv_tile_slot(const SdvLayers *layers, SdvLayer layer, TcCell cell) {
  bool is_on_map = cell.x >= 0 && cell.y >= 0 && cell.x < layers->width && cell.y < layers->height;
  return is_on_map ? &layers->tiles[layer][cell.y * layers->width + cell.x] : NULL;
}

#endif
