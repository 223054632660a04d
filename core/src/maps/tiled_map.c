#include "maps/tiled_map.h"

#include "maps/tiled_links.h"
#include "maps/tiled_objects.h"
#include "maps/tiled_tiles.h"

typedef struct {
  int left, top, right, bottom;
} Bounds;

static void grow_to_chunks(const TcTiledFile *file, const TcJson *group, Bounds *bounds) {
  TcJson layers = tc_tiled_list(file, group, "layers");
  TC_JSON_EACH (layer, &layers) {
    grow_to_chunks(file, &layer, bounds);
    TcJson chunks = tc_tiled_list(file, &layer, "chunks");
    TC_JSON_EACH (chunk, &chunks) {
      int x = tc_tiled_int(file, &chunk, "x"), y = tc_tiled_int(file, &chunk, "y");
      int width = tc_tiled_int(file, &chunk, "width"), height = tc_tiled_int(file, &chunk, "height");
      if (!tc_check_map_size(file->reading, tc_tiled_span(file, &chunk), width, height)) return;
      *bounds = (Bounds){tc_min(bounds->left, x), tc_min(bounds->top, y), tc_max(bounds->right, x + width),
                         tc_max(bounds->bottom, y + height)};
    }
  }
}

static bool is_infinite(const TcJson *root) {
  TcJson infinite = tc_json_member(root, "infinite");
  return infinite.string ? !strcmp(infinite.string, "1") : infinite.number != 0;
}

/* An infinite map's stated size means nothing, unless it has no tiles. */
static void read_size(const TcTiledFile *file, TcTileMap *map) {
  Bounds bounds = {0};
  if (is_infinite(&file->root)) grow_to_chunks(file, &file->root, &bounds);
  if (bounds.left == bounds.right) {
    bounds = (Bounds){.right = tc_tiled_int(file, &file->root, "width")};
    bounds.bottom = tc_tiled_int(file, &file->root, "height");
  }
  map->origin_x = bounds.left;
  map->origin_y = bounds.top;
  map->width = bounds.right - bounds.left;
  map->height = bounds.bottom - bounds.top;
}

static void read_layers(TcTiledFile *file, const TcJson *parent, const TcMapLayer *group) {
  TcMapPoint tile_size = file->reading->map->tile_size;
  TcJson layers = tc_tiled_list(file, parent, "layers");
  TC_JSON_EACH (json, &layers) {
    TcMapLayer *layer =
        tc_add_map_layer(file->reading, tc_tiled_span(file, &json), tc_tiled_text(file, &json, "name", ""));
    if (!layer) return;
    layer->group = group;
    layer->offset_x = tc_tiled_number(file, &json, "offsetx", 0) / tile_size.x + (group ? group->offset_x : 0);
    layer->offset_y = tc_tiled_number(file, &json, "offsety", 0) / tile_size.y + (group ? group->offset_y : 0);
    const char *type = tc_tiled_text(file, &json, "type", "");
    if (!strcmp(type, "tilelayer")) tc_read_tiled_tiles(file, &json, layer);
    if (!strcmp(type, "objectgroup")) tc_read_tiled_objects(file, &json, layer);
    if (!strcmp(type, "group")) read_layers(file, &json, layer);
  }
}

void tc_read_tiled_map(TcMapReading *reading, const TcFile *file) {
  TcTiledFile opened;
  if (!tc_open_tiled_file(&opened, reading, reading->scratch, file, "map")) return;
  const TcJson *root = &opened.root;
  TcTileMap *map = reading->map;
  TcSpan span = tc_tiled_span(&opened, root);
  if (!span.length) span.length = 1; /* Only the brace, and not the whole file. */
  map->at = span.at;
  map->length = span.length;
  map->orientation = tc_tiled_text(&opened, root, "orientation", "orthogonal");
  read_size(&opened, map);
  map->tile_size.x = tc_tiled_int(&opened, root, "tilewidth");
  map->tile_size.y = tc_tiled_int(&opened, root, "tileheight");
  if (map->tile_size.x < 1 || map->tile_size.y < 1)
    tc_refuse_map(reading, TC_MAP_UNREADABLE, span, "\"tilewidth\" and \"tileheight\" must be at least 1.");
  /* On an isometric map, objects are placed by a tile's height along both axes. */
  if (!strcmp(map->orientation, "isometric")) map->tile_size.x = map->tile_size.y;
  if (!tc_check_map_size(reading, span, map->width, map->height)) return;
  tc_read_tiled_properties(&opened, root, &map->properties);
  tc_read_tilesets(&opened);
  read_layers(&opened, root, NULL);
}
