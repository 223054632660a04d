/* A map as NPCs walk it: which tiles block them, which they prefer, and the exits to other maps. */
#ifndef TC_STARDEW_TERRAIN_H
#define TC_STARDEW_TERRAIN_H

#include "import/stardew/mod.h"
#include "import/stardew/walking/layers.h"

/* A warp or a door. */
typedef struct SdvExit {
  TcCell cell;
  const TcSymbol *target;
  TcCell target_cell;
} SdvExit;

typedef TC_LIST(SdvExit) SdvExits;

struct SdvMap {
  bool is_known;         /* If not, it has no grid, and its exits are only those that patches add. */
  bool has_hidden_exits; /* A file that was not given, or a token, may add others. */
  TcGrid grid;           /* For drawing. A tile of TC_VOID can be walked on. */
  uint8_t *preference;   /* By cell: SDV_BLOCKED, or how much NPCs prefer the tile. */
  SdvExits exits;        /* The first to each other map, in the order that the game tries them. */
  TcCells exit_cells;    /* Of every exit. */

  /* For tile_paths.c. */
  struct SdvTilePaths *paths;
};

enum { SDV_BLOCKED = UINT8_MAX };

/* Builds the map in `arena`. */
SdvMap tc_sdv_build_map(SdvMod *mod, TcArena *arena, const char *asset_name, const SdvLayers *layers, bool is_complete);
SdvMap *tc_sdv_copy_map(TcArena *arena, const SdvMap *map);
/* Equal for two maps that are walked alike. */
uint64_t tc_sdv_hash_map(const SdvMap *map);

static inline bool tc_sdv_is_passable(const SdvMap *map, TcCell cell) {
  return tc_is_on_grid(&map->grid, cell) && map->preference[tc_cell_index(&map->grid, cell)] != SDV_BLOCKED;
}

#endif
