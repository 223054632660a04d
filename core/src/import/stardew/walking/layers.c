#include "import/stardew/walking/layers.h"

#include "base/numbers.h"
#include "import/stardew/strings.h"

static const char *const layer_names[] = {"Back", "Buildings"};
static const char *const warp_properties[] = {"NPCWarp", "Warp"};

static const char *property_of(const SdvMapTile *tile, const char *name) {
  const char *own = tc_map_property(tile->own, name);
  return own ? own : tc_map_property(tile->of_tilesheet, name);
}

static bool blocks_in_buildings(const SdvMapTile *tile) {
  /* For this one property, the tilesheet's comes first. */
  const char *action = tc_map_property(tile->of_tilesheet, "Action");
  if (!action) action = tile->own_action;
  if (!action) return !property_of(tile, "Passable") && !property_of(tile, "NPCPassable");
  return tc_sdv_starts_with(action, "LockedDoorWarp") || (!strstr(action, "Door") && !strstr(action, "Passable"));
}

static const SdvMapTile *new_tile(TcArena *arena, TcMapProperties of_tilesheet, TcMapProperties own) {
  static const int preferences[] = {0, 1, 2, 4, 7};
  SdvMapTile *tile = TC_NEW(arena, SdvMapTile, 1);
  *tile = (SdvMapTile){.of_tilesheet = of_tilesheet, .own = own, .own_action = tc_map_property(own, "Action")};
  tile->blocks_in_buildings = blocks_in_buildings(tile);
  tile->blocks_in_back = property_of(tile, "NoPath") != NULL;
  const char *type = property_of(tile, "Type");
  tile->preference = type ? preferences[tc_sdv_name_index("grass,dirt,wood,stone", type) + 1] : 0;
  return tile;
}

const SdvMapTile *tc_sdv_new_map_tile(TcArena *arena, TcMapProperties of_tilesheet) {
  return new_tile(arena, of_tilesheet, (TcMapProperties){0});
}

const SdvMapTile *tc_sdv_add_tile_properties(TcArena *arena, const SdvMapTile *tile, TcMapProperties added) {
  static const char names[] = "Action,Passable,NPCPassable,NoPath,Type";
  TcMapProperties own = {0};
  TC_EACH (const TcMapProperty, property, added)
    if (tc_sdv_is_listed(names, property->name)) *TC_PUSH(arena, own) = *property;
  if (!own.count) return tile;
  TcMapProperties all = {0};
  TC_EACH (const TcMapProperty, property, tile->own) {
    bool is_replaced = false;
    TC_EACH (const TcMapProperty, later, own) is_replaced |= !strcmp(later->name, property->name);
    if (!is_replaced) *TC_PUSH(arena, all) = *property;
  }
  TC_EACH (const TcMapProperty, property, own) *TC_PUSH(arena, all) = *property;
  return new_tile(arena, tile->of_tilesheet, all);
}

static void read_tiles(TcArena *arena, const TcTileMap *file, const TcTileLayer *layer, const SdvMapTile **tiles) {
  TC_LIST(const SdvMapTile *) kinds = {0};
  TcMap kind_by_id = {.arena = arena};
  for (int i = 0; i < file->width * file->height; i++) {
    TcTileId id = layer->tiles[i];
    if (!id) continue;
    int kind = tc_map_add(&kind_by_id, id, kinds.count);
    if (kind < 0) *TC_PUSH(arena, kinds) = tc_sdv_new_map_tile(arena, tc_tile_properties(file, id));
    if (kinds.items) tiles[i] = kinds.items[kind < 0 ? kinds.count - 1 : kind];
  }
}

static int whole_tiles(double tiles, int limit) { return tiles > 0 ? (tiles < limit ? (int)tiles : limit) : 0; }

/* An object named TileData gives its properties to the tiles under it, in the layer that has its own layer's name. */
static void read_tile_data(TcArena *arena, SdvLayers *layers, const TcMapObject *object, int *cells_left) {
  int layer = tc_sdv_name_index(SDV_LAYER_NAMES, object->layer_name);
  if (layer < 0 || strcmp(object->name, "TileData") != 0 || object->x < 0 || object->y < 0) return;
  TcCell corner = {whole_tiles(object->x, layers->width), whole_tiles(object->y, layers->height)};
  int width = tc_max(1, whole_tiles(object->width, layers->width));
  int area = width * tc_max(1, whole_tiles(object->height, layers->height));
  for (int i = 0; i<area && * cells_left> 0; i++) {
    const SdvMapTile **slot = tc_sdv_tile_slot(layers, layer, (TcCell){corner.x + i % width, corner.y + i / width});
    if (slot && *slot) *slot = tc_sdv_add_tile_properties(arena, *slot, object->properties);
    if (i) *cells_left -= 1 + object->properties.count;
  }
}

SdvLayers tc_sdv_read_layers(TcArena *arena, const TcTileMap *file) {
  /* Real objects are of one tile, or a few. This keeps thousands that each cover the map from taking for ever. */
  int cells_left = 200000;
  SdvLayers empty = {.file = file, .warps = {"", ""}};
  if (!file) return empty;
  SdvLayers layers = tc_sdv_copy_layers(arena, &empty, file->width, file->height);
  for (int i = 0; i < SDV_LAYER_COUNT; i++) {
    const TcTileLayer *layer = tc_find_tile_layer(file, layer_names[i]);
    layers.has_layer[i] = layer != NULL;
    if (layer) read_tiles(arena, file, layer, layers.tiles[i]);
  }
  TC_EACH (const TcMapObject, object, file->objects) read_tile_data(arena, &layers, object, &cells_left);
  for (int i = 0; i < SDV_WARP_LIST_COUNT; i++) {
    const char *warps = tc_map_property(file->properties, warp_properties[i]);
    if (warps) layers.warps[i] = warps;
  }
  return layers;
}

SdvLayers tc_sdv_copy_layers(TcArena *arena, const SdvLayers *layers, int width, int height) {
  SdvLayers copy = *layers;
  copy.width = tc_max(width, layers->width);
  copy.height = tc_max(height, layers->height);
  for (int i = 0; i < SDV_LAYER_COUNT; i++) {
    copy.tiles[i] = TC_NEW(arena, const SdvMapTile *, copy.width *copy.height);
    for (size_t y = 0; y < (size_t)layers->height && layers->width; y++)
      memcpy((void *)(copy.tiles[i] + y * (size_t)copy.width),
             (const void *)(layers->tiles[i] + y * (size_t)layers->width),
             (size_t)layers->width * sizeof(const SdvMapTile *));
  }
  return copy;
}
