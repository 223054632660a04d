/* What the stages of the Tiled import share: the maps as areas, and their named objects and doors as places. */
#ifndef TC_TILED_TOWN_H
#define TC_TILED_TOWN_H

#include "base/issues.h"
#include "contract/contract.h"
#include "maps/grid.h"
#include "maps/tile_map.h"

enum { TILED_MAX_PLACES = 2000, TILED_MAX_ROUTES = 200000, TILED_MAX_CELLS = 16000000 };
enum { TILED_NO_GROUP = -1 };

typedef struct TiledArea {
  const char *name, *file_stem;
  const TcTileMap *map;
  const TcMapProperty *indoor; /* What its places are unless they say otherwise, or NULL. */
  TcGrid grid;
  int first_node; /* The cells of all areas are numbered end to end. */
} TiledArea;

typedef struct TiledPlace {
  const TcMapObject *object;
  TiledArea *area;
  const char *name, *class_name;
  TcMapProperties properties; /* Its tile's, and then its own. */
  const char *id;             /* NULL for a door that has no name, and so is no location. */
  const struct TiledPlace *leads_to;

  TcCell cell;    /* Where an NPC stands. */
  TcCell entry;   /* The same; or if that is blocked, the floor from which it is entered. */
  int floor_size; /* How many cells can be walked to from there without a door. 0 if it has no entry. */
  int group;      /* The index of the first location that can be walked to from it, or TILED_NO_GROUP. */
} TiledPlace;

typedef struct TiledTown {
  TcArena *arena, *scratch;
  TcIssues *issues;
  TcSymbols symbols;
  const TcContract *blank_contract; /* For the contract's reader. */
  TcTiledOptions options;
  TC_LIST(TiledArea) areas;
  TC_LIST(TiledPlace) places;
  int cell_count;
  int64_t work_left;
  bool has_stopped; /* After a fault that leaves nothing true to write. */
} TiledTown;

TC_FORMATS(4, 5) TcIssue *tc_tiled_report(TiledTown *town, TcCode code, TcSpan span, const char *format, ...);
/* Stops the import, unless it has stopped already. `limit` completes "The maps have more than the limit of". */
void tc_tiled_refuse(TiledTown *town, TcSpan span, const char *limit);
/* Counts work, in visits to a cell. Returns false if the import has stopped, for this or before. */
bool tc_tiled_spend(TiledTown *town, TcSpan span, int64_t work);

static inline TcSpan tc_map_span(const TcTileMap *map) { return (TcSpan){.at = map->at, .length = map->length}; }
static inline TcSpan tc_object_span(const TcMapObject *object) {
  return (TcSpan){.at = object->at, .length = object->length};
}
static inline TcSpan tc_property_span(const TcMapProperty *property) {
  return (TcSpan){.at = property->at, .length = property->length};
}

/* The last that has this name, in any letter case and with any separators. NULL if there is none, or it is empty. */
const TcMapProperty *tc_tiled_property(TcMapProperties properties, const char *name);

#endif
