#include "maps/reader.h"

TcSource *tc_new_map_source(const TcMapReading *reading, const TcFile *file) {
  TcSource source = {.text = "", .document = "import", .file = file->path, .is_external = reading->reader->is_external};
  return tc_copy(reading->reader->issues->arena, &source, sizeof source);
}

void tc_refuse_map(TcMapReading *reading, TcCode code, TcSpan span, const char *format, ...) {
  if (reading->has_failed) return;
  reading->has_failed = true;
  va_list arguments;
  va_start(arguments, format);
  tc_report_list(reading->reader->issues, code, span.at, NULL, format, arguments)->span.length = span.length;
  va_end(arguments);
}

bool tc_check_map_size(TcMapReading *reading, TcSpan span, int width, int height) {
  if (width < 0 || height < 0)
    tc_refuse_map(reading, TC_MAP_UNREADABLE, span, "A size of %d by %d tiles is not possible.", width, height);
  if (width > TC_MAX_MAP_SIDE || height > TC_MAX_MAP_SIDE || (int64_t)width * height > TC_MAX_MAP_TILES)
    tc_refuse_map(reading, TC_LIMIT_EXCEEDED, span,
                  "This is %d by %d tiles, and the limits are %d on a side and 16 million in all. Split the map.",
                  width, height, TC_MAX_MAP_SIDE);
  return !reading->has_failed;
}

bool tc_check_map_count(TcMapReading *reading, TcSpan span, int count, int limit, const char *things) {
  if (count > limit)
    tc_refuse_map(reading, TC_LIMIT_EXCEEDED, span, "The map has more than the limit of %d %s.", limit, things);
  return !reading->has_failed;
}

bool tc_check_tile_layers(TcMapReading *reading, TcSpan span, int count) {
  if ((int64_t)count * reading->map->width * reading->map->height > TC_MAX_MAP_TILES)
    tc_refuse_map(reading, TC_LIMIT_EXCEEDED, span,
                  "The map's layers have more than the limit of 16 million tiles in all. Split the map.");
  return !reading->has_failed;
}

TcMapLayer *tc_add_map_layer(TcMapReading *reading, TcSpan span, const char *name) {
  if (!tc_check_map_count(reading, span, reading->map->all_layers.count + 1, TC_MAX_MAP_LAYERS, "layers")) return NULL;
  TcMapLayer *layer = TC_NEW(reading->arena, TcMapLayer, 1);
  layer->name = name;
  *TC_PUSH(reading->arena, reading->map->all_layers) = layer;
  return layer;
}

TcTileId *tc_add_tile_layer(TcMapReading *reading, TcSpan span, const TcMapLayer *layer) {
  TcTileMap *map = reading->map;
  int size = map->width * map->height;
  if (!tc_check_tile_layers(reading, span, map->layers.count + 1)) return NULL;
  if (reading->reader->tiles_read + size > TC_MAX_TILES_READ)
    tc_refuse_map(reading, TC_LIMIT_EXCEEDED, span,
                  "With this one, the maps have more than the limit of 64 million tiles in all. Import fewer at once.");
  if (reading->has_failed) return NULL;
  reading->reader->tiles_read += size;
  TcTileId *tiles = TC_NEW(reading->arena, TcTileId, size);
  *TC_PUSH(reading->arena, map->layers) = (TcTileLayer){.name = layer->name, .tiles = tiles, .layer = layer};
  return tiles;
}
