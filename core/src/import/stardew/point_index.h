/* Every point of the mod that has a tile, with counts by map. Where a map's file was not given, the lints judge a
 * point by how it compares with the others. */
#ifndef TC_STARDEW_POINT_INDEX_H
#define TC_STARDEW_POINT_INDEX_H

#include "import/stardew/steps.h"

typedef enum SdvAxis { SDV_X, SDV_Y, SDV_AXIS_COUNT } SdvAxis;

/* The two largest distinct coordinates on one axis, or 0. Those beyond any map are left out. */
typedef struct SdvExtent {
  int largest, second_largest;
} SdvExtent;

typedef struct SdvMapUsage {
  const char *name;
  bool is_defined; /* By the game or the mod. */
  bool is_own, has_file;
  int uses;       /* The points that name it. */
  int tile_count; /* The distinct tiles that points go to. */
  SdvExtent extents[SDV_AXIS_COUNT];
  const struct SdvMapUsage *typo_for; /* Set by lint_maps.c: the map that this name was likely meant to be. */
} SdvMapUsage;

typedef struct SdvPoint {
  const SdvStep *step;
  SdvNpc *npc;
  SdvMapUsage *map; /* The one that it names, or else that of the point before. */
} SdvPoint;

typedef struct SdvPointIndex {
  TC_LIST(SdvPoint) points;
  TC_LIST(SdvMapUsage *) maps;
  int facing_count; /* The points that have a facing. */
  TcMap tiles, tiles_with_facing;
} SdvPointIndex;

/* Call it once, after every script has been parsed. */
SdvPointIndex tc_sdv_index_points(SdvMod *mod);
/* Whether any point goes to this one's tile with a facing. */
bool tc_sdv_tile_has_facing(const SdvPointIndex *index, const SdvPoint *point);

static inline const SdvWord *tc_sdv_coordinate(const SdvPoint *point, SdvAxis axis) {
  return axis == SDV_X ? point->step->x : point->step->y;
}

#endif
