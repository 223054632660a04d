/* Notes the patches that load or edit a map. Nothing is applied yet: patched_map.h does that for each state of the
 * game that a day needs. */
#ifndef TC_STARDEW_MAP_PATCHES_H
#define TC_STARDEW_MAP_PATCHES_H

#include "import/stardew/conditions.h"
#include "import/stardew/npc.h"
#include "import/stardew/pack.h"
#include "import/stardew/walking/layers.h"

/* Of no size if the patch does not give it. */
typedef struct SdvArea {
  TcCell corner;
  int width, height;
} SdvArea;

typedef enum SdvPatchMode { SDV_REPLACE_BY_LAYER, SDV_REPLACE, SDV_OVERLAY } SdvPatchMode;

/* One of a patch's MapTiles. */
typedef struct SdvTileEdit {
  TcCell cell;
  SdvLayer layer;
  bool removes, sets_tile;
  const char *tilesheet; /* "" keeps the tile's. */
  int index;             /* -1 if it is not known. */
  TcMapProperties properties;
} SdvTileEdit;

/* What MapProperties, AddWarps or TextOperations do to a list of warps. */
typedef struct SdvWarpEdit {
  SdvWarpList list;
  SdvEntry edit;
} SdvWarpEdit;

typedef struct SdvMapPatch {
  const SdvCondition *when;
  int priority;
  TcSourceOffset at;
  bool is_load;
  bool is_unreadable; /* A token hides some of what it does. */
  bool hides_exits;   /* A token hides a warp or a door. */
  bool has_from_file;
  const SdvFile *file; /* NULL if it was not given. */
  SdvArea from_area, to_area;
  SdvPatchMode mode;
  TC_LIST(SdvTileEdit) tile_edits;
  TC_LIST(SdvWarpEdit) warp_edits;
} SdvMapPatch;

/* A map as the game asks for it, such as "Maps/Town". Several locations may share one. */
struct SdvMapAsset {
  const char *name;
  const SdvFile *game_file;       /* NULL if it was not given. */
  TC_LIST(SdvMapPatch *) patches; /* In the order that they apply. */

  /* For patched_map.c. */
  TC_LIST(SdvMap *) versions;
  TcMap version_by_patches, version_by_content;
};

/* Adds it if it is new. Letter case and the kind of slash do not count. */
SdvMapAsset *tc_sdv_map_asset(SdvMod *mod, const char *name);
/* Whether a file that was given can be the whole map, under some condition. */
bool tc_sdv_has_map_file(const SdvMapAsset *asset);

/* Whether a Load or an EditMap could change where NPCs walk. Most only load a picture or set the music. */
bool tc_sdv_may_change_walks(SdvMod *mod, const TcJson *patch, bool is_load);
/* Adds a patch of the scope's target, with the scope's FromFile. */
void tc_sdv_add_map_patch(SdvScope *scope, const TcJson *json, bool is_load, const SdvCondition *when, int priority);

#endif
