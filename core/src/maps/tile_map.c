#include "maps/tile_map.h"

const char *tc_map_property(TcMapProperties properties, const char *name) {
  for (int i = properties.count - 1; i >= 0; i--)
    if (!strcmp(properties.items[i].name, name)) return properties.items[i].value;
  return NULL;
}

const TcTileset *tc_tileset_of(const TcTileMap *map, TcTileId tile) {
  int low = 0, high = tile ? map->tilesets.count : 0;
  while (low < high) {
    int middle = (low + high) / 2;
    if (map->tilesets.items[middle].first_id > tile)
      high = middle;
    else
      low = middle + 1;
  }
  return low ? &map->tilesets.items[low - 1] : NULL;
}

const TcTileKind *tc_tile_kind(const TcTileMap *map, TcTileId tile) {
  const TcTileset *tileset = tc_tileset_of(map, tile);
  int index = tileset ? tc_map_get(&tileset->kind_indexes, tile - tileset->first_id) : -1;
  return index < 0 ? NULL : &tileset->kinds.items[index];
}

TcMapProperties tc_tile_properties(const TcTileMap *map, TcTileId tile) {
  const TcTileKind *kind = tc_tile_kind(map, tile);
  return kind ? kind->properties : (TcMapProperties){0};
}

const TcTileLayer *tc_find_tile_layer(const TcTileMap *map, const char *name) {
  TC_EACH (const TcTileLayer, layer, map->layers)
    if (!strcmp(layer->name, name)) return layer;
  return NULL;
}

const TcTileset *tc_find_tileset(const TcTileMap *map, const char *name) {
  TC_EACH (const TcTileset, tileset, map->tilesets)
    if (!strcmp(tileset->name, name)) return tileset;
  return NULL;
}

TcTileKind *tc_add_tile_kind(TcArena *arena, TcTileset *tileset, uint32_t number) {
  tileset->kind_indexes.arena = arena;
  int index = tc_map_add(&tileset->kind_indexes, number, tileset->kinds.count);
  if (index >= 0) return &tileset->kinds.items[index];
  TcTileKind *kind = TC_PUSH(arena, tileset->kinds);
  *kind = (TcTileKind){.class_name = ""};
  return kind;
}
