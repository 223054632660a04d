#include "maps/tiled_objects.h"

#include "maps/tiled_links.h"

static void read_points(const TcTiledFile *file, const TcJson *json, const char *key, TcMapObject *object) {
  TcMapPoint tile_size = file->reading->map->tile_size;
  TcJson list = tc_tiled_list(file, json, key);
  object->points = (TcMapPoints){0};
  TC_JSON_EACH (point, &list) {
    *TC_PUSH(file->reading->arena, object->points) = (TcMapPoint){tc_tiled_number(file, &point, "x", 0) / tile_size.x,
                                                                  tc_tiled_number(file, &point, "y", 0) / tile_size.y};
  }
}

static void read_shape(const TcTiledFile *file, const TcJson *json, TcMapObject *object) {
  if (tc_json_member(json, "ellipse").number) object->shape = TC_ELLIPSE;
  if (tc_json_member(json, "text").type) object->shape = TC_CAPTION;
  if (tc_json_member(json, "polygon").type) {
    object->shape = TC_POLYGON;
    read_points(file, json, "polygon", object);
  } else if (tc_json_member(json, "polyline").type) {
    object->shape = TC_POLYLINE;
    read_points(file, json, "polyline", object);
  }
}

/* Reads what a template can give too, over what the object has. Its size stays in pixels. */
static void read_over(const TcTiledFile *file, const TcJson *json, TcMapObject *object) {
  object->name = tc_tiled_text(file, json, "name", object->name);
  object->class_name = tc_tiled_class(file, json, object->class_name);
  object->width = tc_tiled_number(file, json, "width", object->width);
  object->height = tc_tiled_number(file, json, "height", object->height);
  object->rotation = tc_tiled_number(file, json, "rotation", object->rotation);
  object->tile = tc_without_flips((uint32_t)(int64_t)tc_tiled_number(file, json, "gid", object->tile));
  read_shape(file, json, object);
  tc_read_tiled_properties(file, json, &object->properties);
}

static void read_template(const TcTiledFile *file, const TcJson *json, TcMapObject *object) {
  const TcTiledFile *template_file = tc_open_template(file, json);
  if (!template_file) return;
  /* Each use copies the template, so a small file could otherwise fill the memory. */
  file->reading->template_bytes += template_file->source->length;
  if (!tc_check_map_count(file->reading, tc_tiled_span(file, json), file->reading->template_bytes >> 20, 64,
                          "MiB of templates, counting each use"))
    return;
  TcJson model = tc_json_member(&template_file->root, "object");
  read_over(template_file, &model, object);
  if (object->tile) object->tile = tc_template_tile(template_file, object->tile);
}

/* How far across and down a tile object the point is that its x and y give, each from 0 to 1. */
static TcMapPoint anchor_of(const TcTileMap *map, TcTileId tile) {
  const TcTileset *tileset = tc_tileset_of(map, tile);
  const char *alignment = tileset ? tileset->object_alignment : "";
  if (!*alignment || !strcmp(alignment, "unspecified"))
    alignment = strcmp(map->orientation, "isometric") ? "bottomleft" : "bottomright";
  TcMapPoint anchor = {0.5, 0.5};
  if (strstr(alignment, "left")) anchor.x = 0;
  if (strstr(alignment, "right")) anchor.x = 1;
  if (strstr(alignment, "top")) anchor.y = 0;
  if (strstr(alignment, "bottom")) anchor.y = 1;
  return anchor;
}

static void place(const TcTiledFile *file, const TcJson *json, TcMapObject *object) {
  const TcTileMap *map = file->reading->map;
  object->pivot = (TcMapPoint){tc_tiled_number(file, json, "x", 0) / map->tile_size.x - map->origin_x,
                               tc_tiled_number(file, json, "y", 0) / map->tile_size.y - map->origin_y};
  object->width /= map->tile_size.x;
  object->height /= map->tile_size.y;
  TcMapPoint anchor = {0, 0};
  if (object->tile) {
    anchor = anchor_of(map, object->tile);
    /* An isometric tile's picture stands on the one tile above its bottom corner, whatever its size. */
    if (!object->width || !object->height || !strcmp(map->orientation, "isometric")) object->width = object->height = 1;
  }
  object->x = object->pivot.x - anchor.x * object->width;
  object->y = object->pivot.y - anchor.y * object->height;
}

void tc_read_tiled_objects(const TcTiledFile *file, const TcJson *json, const TcMapLayer *layer) {
  TcMapReading *reading = file->reading;
  TcJson list = tc_tiled_list(file, json, "objects");
  TC_JSON_EACH (item, &list) {
    TcSpan span = tc_tiled_span(file, &item);
    if (!tc_check_map_count(reading, span, reading->map->objects.count + 1, TC_MAX_MAP_OBJECTS, "objects")) return;
    TcMapObject object = {
        .name = "", .layer_name = layer->name, .at = span.at, .length = span.length, .class_name = "", .layer = layer};
    if (tc_json_member(&item, "id").type) object.id = tc_tiled_int(file, &item, "id");
    read_template(file, &item, &object);
    read_over(file, &item, &object);
    place(file, &item, &object);
    *TC_PUSH(reading->arena, reading->map->objects) = object;
  }
}
