/* A map of tiles, as Tiled has it, whatever file it was read from. */
#ifndef TC_MAPS_TILE_MAP_H
#define TC_MAPS_TILE_MAP_H

#include "base/map.h"
#include "base/source.h"

/* Every value is text, as a TMX file has it. */
typedef struct TcMapProperty {
  const char *name, *value;
  TcSourceOffset at;
  int length; /* As a TcSpan's. */
} TcMapProperty;

typedef TC_LIST(TcMapProperty) TcMapProperties;

/* A tile of one of the map's tilesets, without its flips. 0 is no tile. */
typedef uint32_t TcTileId;

/* What a tileset says of one of its tiles. */
typedef struct TcTileKind {
  const char *class_name; /* Never NULL. */
  TcMapProperties properties;
} TcTileKind;

typedef struct TcTileset {
  const char *name;
  TcTileId first_id;
  const char *object_alignment; /* Which point of a tile object its x and y give, such as "bottomleft"; or "". */
  TC_LIST(TcTileKind) kinds;
  const void *file;   /* Tells which file of its own it is from. NULL if the map holds it. */
  TcMap kind_indexes; /* By a tile's number within the tileset. */
} TcTileset;

/* A layer of any kind, or a group of layers. */
typedef struct TcMapLayer {
  const char *name;
  const struct TcMapLayer *group; /* NULL at the top. */
  double offset_x, offset_y;      /* How far it is drawn from its place, in tiles, with its groups' offsets. */
} TcMapLayer;

typedef struct TcTileLayer {
  const char *name;
  const TcTileId *tiles; /* Row by row, as wide and as high as the map. */
  const TcMapLayer *layer;
} TcTileLayer;

typedef enum TcMapShape { TC_RECTANGLE, TC_ELLIPSE, TC_POLYGON, TC_POLYLINE, TC_CAPTION } TcMapShape;

typedef struct TcMapPoint {
  double x, y;
} TcMapPoint;

typedef TC_LIST(TcMapPoint) TcMapPoints;

/* A tbin tile's own properties are an object of one tile named "TileData", in a layer named as the tile's is. That is
 * how Tiled writes them. */
typedef struct TcMapObject {
  const char *name, *layer_name; /* Never NULL. */
  double x, y, width, height;    /* In tiles. x and y are its top left corner, before it is rotated. */
  TcMapProperties properties;    /* Its template's, and then its own. */
  TcSourceOffset at;
  int length; /* As a TcSpan's. */

  int id;                 /* 0 if it has none. */
  const char *class_name; /* Never NULL. */
  const TcMapLayer *layer;
  TcTileId tile;      /* If it is a tile object. */
  TcMapShape shape;   /* A point is a rectangle of no size. */
  TcMapPoints points; /* A polygon's or a polyline's, from x and y. */
  double rotation;    /* In degrees, clockwise about `pivot`. */
  TcMapPoint pivot;
} TcMapObject;

typedef struct TcTileMap {
  int width, height;
  TcMapProperties properties;
  TC_LIST(TcTileLayer) layers;
  TC_LIST(TcMapObject) objects;
  TC_LIST(TcTileset) tilesets; /* In the order of their ids. */
  TC_LIST(const TcMapLayer *) all_layers;
  const char *orientation; /* "orthogonal", "isometric", "staggered" or "hexagonal". */
  TcMapPoint tile_size;    /* In the pixels that objects are placed by. */
  /* Tiled's coordinates for the first tile. An infinite map that goes left of or above 0 is moved to start at 0. */
  int origin_x, origin_y;
  TcSourceOffset at;
  int length; /* As a TcSpan's. */
} TcTileMap;

/* The value of the last property of this name, or NULL. Letter case counts. */
const char *tc_map_property(TcMapProperties properties, const char *name);
/* Those that its tileset gives a tile. */
TcMapProperties tc_tile_properties(const TcTileMap *map, TcTileId tile);
/* NULL if its tileset says nothing of the tile. */
const TcTileKind *tc_tile_kind(const TcTileMap *map, TcTileId tile);
/* NULL if the tile is in none. Its number within the tileset is `tile - first_id`. */
const TcTileset *tc_tileset_of(const TcTileMap *map, TcTileId tile);
/* The first of this name, or NULL. */
const TcTileLayer *tc_find_tile_layer(const TcTileMap *map, const char *name);
const TcTileset *tc_find_tileset(const TcTileMap *map, const char *name);

/* The kind of the tile with this number, which is added if need be. It is good until the next is added. */
TcTileKind *tc_add_tile_kind(TcArena *arena, TcTileset *tileset, uint32_t number);

#endif
