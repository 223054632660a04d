#include "maps/tbin.h"

#include "json/encoding.h"

#include <math.h>

#define SIGNATURE "tBIN10"
#define TILE_PROPERTY_PREFIX "@TileIndex@"

/* Real maps use tiles past the size that their sheet states, so each sheet gets this many ids. */
enum { IDS_PER_SHEET = 1 << 20, NUMBER_SIZE = 4 };
enum { BOOLEAN, INTEGER, FLOAT, STRING };
enum { SHEET_CHANGE = 'T', EMPTY_RUN = 'N', STATIC_TILE = 'S', ANIMATED_TILE = 'A' };

/* After a fault, every read gives 0 or nothing. */
typedef struct {
  TcMapReading *reading;
  TcSpan span; /* The file has no lines, so this is its start. */
  const unsigned char *bytes;
  int size, at;
  TcMap sheet_indexes;    /* By name. */
  const TcTileset *sheet; /* Of the tiles that come next. */
} Tbin;

/* A layer's tiles as they are read. The map's size is known only after its last layer. */
typedef struct {
  const TcMapLayer *layer;
  int width, height;
  TcTileId *tiles;
} Layer;

static void refuse_damage(Tbin *tbin, const char *cause) {
  tc_refuse_map(tbin->reading, TC_MAP_UNREADABLE, tbin->span,
                "The map is damaged at byte %d: %s. Save it again from the map editor.", tbin->at, cause);
}

static const unsigned char *take(Tbin *tbin, uint32_t size) {
  if (size > (uint32_t)(tbin->size - tbin->at)) refuse_damage(tbin, "the file ends too soon");
  if (tbin->reading->has_failed) return NULL;
  tbin->at += (int)size;
  return tbin->bytes + tbin->at - size;
}

static int read_byte(Tbin *tbin) {
  const unsigned char *byte = take(tbin, 1);
  return byte ? *byte : 0;
}

static uint32_t read_number(Tbin *tbin) {
  const unsigned char *bytes = take(tbin, NUMBER_SIZE);
  return bytes ? tc_little_endian(bytes) : 0;
}

static void skip_string(Tbin *tbin) { take(tbin, read_number(tbin)); }

/* Bytes that are not UTF-8 are replaced, as xTile replaces them. */
static const char *read_string(Tbin *tbin) {
  uint32_t size = read_number(tbin);
  TcInput bytes = {.bytes = take(tbin, size), .size = size};
  return bytes.bytes ? tc_lossy_utf8(tbin->reading->arena, bytes) : "";
}

/* With the fewest decimals that give the same float. */
static const char *float_text(TcArena *arena, uint32_t bits) {
  float value;
  memcpy(&value, &bits, sizeof value);
  if (!isfinite(value)) return "NaN";
  double shortest = value, scale = 1;
  for (int decimals = 0; decimals < 12; decimals++, scale *= 10) {
    double rounded = floor(value * scale + 0.5) / scale;
    if ((float)rounded != value) continue;
    shortest = rounded;
    break;
  }
  return tc_arena_format(arena, "%s", TC_NUMBER(shortest));
}

static const char *read_value(Tbin *tbin) {
  int type = read_byte(tbin);
  if (type == BOOLEAN) return read_byte(tbin) ? "true" : "false";
  if (type == INTEGER) return tc_arena_format(tbin->reading->arena, "%d", (int)read_number(tbin));
  if (type == FLOAT) return float_text(tbin->reading->arena, read_number(tbin));
  if (type != STRING) refuse_damage(tbin, "a property has an unknown type");
  return read_string(tbin);
}

static TcMapProperties read_properties(Tbin *tbin) {
  TcMapProperties properties = {0};
  for (uint32_t left = read_number(tbin); left && !tbin->reading->has_failed; left--) {
    TcMapProperty property = {.name = read_string(tbin), .at = tbin->span.at};
    property.value = read_value(tbin);
    *TC_PUSH(tbin->reading->arena, properties) = property;
  }
  return properties;
}

/* A sheet holds its tiles' properties among its own, as "@TileIndex@12@Passable". */
static void add_if_of_tile(TcArena *arena, TcTileset *sheet, TcMapProperty property) {
  if (strncmp(property.name, TILE_PROPERTY_PREFIX, sizeof TILE_PROPERTY_PREFIX - 1) != 0) return;
  const char *digits = property.name + sizeof TILE_PROPERTY_PREFIX - 1, *end = digits;
  uint32_t number = 0;
  while (tc_is_digit(*end) && number < IDS_PER_SHEET) number = number * 10 + (uint32_t)(*end++ - '0');
  if (end == digits || *end != '@') return;
  property.name = end + 1;
  TcTileKind *kind = tc_add_tile_kind(arena, sheet, number);
  *TC_PUSH(arena, kind->properties) = property;
}

static void read_sheet(Tbin *tbin) {
  TcMapReading *reading = tbin->reading;
  int index = reading->map->tilesets.count;
  if (!tc_check_map_count(reading, tbin->span, index + 1, TC_MAX_MAP_TILESETS, "tilesets")) return;
  TcTileset sheet = {
      .name = read_string(tbin), .first_id = (TcTileId)index * IDS_PER_SHEET + 1, .object_alignment = ""};
  skip_string(tbin);           /* Its description. */
  skip_string(tbin);           /* Its image. */
  take(tbin, 8 * NUMBER_SIZE); /* Its size, a tile's size, its margin and its spacing. */
  TcMapProperties properties = read_properties(tbin);
  TC_EACH (TcMapProperty, property, properties) add_if_of_tile(reading->arena, &sheet, *property);
  *TC_PUSH(reading->arena, reading->map->tilesets) = sheet;
  tbin->sheet_indexes.arena = reading->scratch;
  tc_map_add(&tbin->sheet_indexes, tc_text_key(sheet.name), index);
}

static void change_sheet(Tbin *tbin) {
  int index = tc_map_get(&tbin->sheet_indexes, tc_text_key(read_string(tbin)));
  tbin->sheet = index < 0 ? NULL : &tbin->reading->map->tilesets.items[index];
}

static TcTileId read_static_tile(Tbin *tbin, TcMapProperties *properties) {
  uint32_t number = read_number(tbin);
  read_byte(tbin); /* How it is blended. */
  *properties = read_properties(tbin);
  if (tbin->sheet) return tbin->sheet->first_id + (number < IDS_PER_SHEET ? number : IDS_PER_SHEET - 1);
  refuse_damage(tbin, "a tile is from a tilesheet that the map does not have");
  return 0;
}

/* Its first frame stands for it. The frames' changes of sheet do not outlast it. */
static TcTileId read_animated_tile(Tbin *tbin, TcMapProperties *properties) {
  const TcTileset *layers_sheet = tbin->sheet;
  TcTileId first = 0;
  read_number(tbin); /* How long a frame lasts. */
  for (uint32_t left = read_number(tbin); left && !tbin->reading->has_failed;) {
    int kind = read_byte(tbin);
    if (kind == SHEET_CHANGE) {
      change_sheet(tbin);
    } else if (kind == STATIC_TILE) {
      TcTileId frame = read_static_tile(tbin, properties);
      if (!first) first = frame;
      left--;
    } else {
      refuse_damage(tbin, "a frame is of an unknown kind");
    }
  }
  *properties = read_properties(tbin);
  tbin->sheet = layers_sheet;
  return first;
}

static void add_tile_data(Tbin *tbin, const TcMapLayer *layer, TcMapPoint corner, TcMapProperties properties) {
  TcMapReading *reading = tbin->reading;
  if (!tc_check_map_count(reading, tbin->span, reading->map->objects.count + 1, TC_MAX_MAP_OBJECTS, "objects")) return;
  *TC_PUSH(reading->arena, reading->map->objects) = (TcMapObject){.name = "TileData",
                                                                  .layer_name = layer->name,
                                                                  .x = corner.x,
                                                                  .y = corner.y,
                                                                  .width = 1,
                                                                  .height = 1,
                                                                  .properties = properties,
                                                                  .at = tbin->span.at,
                                                                  .class_name = "",
                                                                  .layer = layer,
                                                                  .pivot = corner};
}

static void read_row(Tbin *tbin, const Layer *layer, int y) {
  for (int x = 0; x < layer->width && !tbin->reading->has_failed;) {
    int kind = read_byte(tbin);
    if (kind == SHEET_CHANGE) {
      change_sheet(tbin);
    } else if (kind == EMPTY_RUN) {
      uint32_t length = read_number(tbin);
      x = length < (uint32_t)(layer->width - x) ? x + (int)length : layer->width;
    } else if (kind == STATIC_TILE || kind == ANIMATED_TILE) {
      TcMapProperties properties;
      layer->tiles[y * layer->width + x] =
          kind == STATIC_TILE ? read_static_tile(tbin, &properties) : read_animated_tile(tbin, &properties);
      if (properties.count) add_tile_data(tbin, layer->layer, (TcMapPoint){x, y}, properties);
      x++;
    } else {
      refuse_damage(tbin, "a tile is of an unknown kind");
    }
  }
}

/* `index` counts the layers before it. */
static Layer read_layer(Tbin *tbin, int index) {
  TcMapReading *reading = tbin->reading;
  TcTileMap *map = reading->map;
  Layer layer = {.layer = tc_add_map_layer(reading, tbin->span, read_string(tbin))};
  read_byte(tbin);   /* Whether it is visible. */
  skip_string(tbin); /* Its description. */
  layer.width = (int)read_number(tbin);
  layer.height = (int)read_number(tbin);
  take(tbin, 2 * NUMBER_SIZE); /* A tile's size. */
  read_properties(tbin);
  if (!tc_check_map_size(reading, tbin->span, layer.width, layer.height)) return layer;
  map->width = tc_max(map->width, layer.width);
  map->height = tc_max(map->height, layer.height);
  if (!tc_check_tile_layers(reading, tbin->span, index + 1)) return layer;
  layer.tiles = TC_NEW(reading->scratch, TcTileId, (size_t)layer.width * (size_t)layer.height);
  tbin->sheet = NULL;
  for (int y = 0; y < layer.height; y++) read_row(tbin, &layer, y);
  return layer;
}

static void read_layers(Tbin *tbin) {
  TcMapReading *reading = tbin->reading;
  TC_LIST(Layer) layers = {0};
  for (uint32_t left = read_number(tbin); left && !reading->has_failed; left--) {
    Layer layer = read_layer(tbin, layers.count);
    *TC_PUSH(reading->scratch, layers) = layer;
  }
  TC_EACH (Layer, layer, layers) {
    TcTileId *tiles = tc_add_tile_layer(reading, tbin->span, layer->layer);
    if (!tiles) return;
    for (int y = 0; y < layer->height; y++)
      for (int x = 0; x < layer->width; x++) tiles[y * reading->map->width + x] = layer->tiles[y * layer->width + x];
  }
}

void tc_read_tbin(TcMapReading *reading, const TcFile *file) {
  TcSource *source = tc_new_map_source(reading, file);
  tc_add_source(reading->reader->issues, source);
  size_t size = file->content.bytes ? file->content.size : 0;
  Tbin tbin = {.reading = reading, .span = {.at = source->base}, .bytes = file->content.bytes, .size = (int)size};
  if (size > TC_MAX_DOCUMENT_SIZE)
    tc_refuse_map(reading, TC_LIMIT_EXCEEDED, tbin.span, "The file is larger than the limit of 64 MiB.");
  if (size < sizeof SIGNATURE - 1 || memcmp(tbin.bytes, SIGNATURE, sizeof SIGNATURE - 1) != 0)
    tc_refuse_map(reading, TC_MAP_UNREADABLE, tbin.span,
                  "This is not a tbin map, which starts with \"" SIGNATURE
                  "\". Is it a TMX or XNB file by another name?");
  if (reading->has_failed) return;

  *reading->map = (TcTileMap){.orientation = "orthogonal", .tile_size = {1, 1}, .at = source->base};
  take(&tbin, sizeof SIGNATURE - 1);
  skip_string(&tbin); /* Its id. */
  skip_string(&tbin); /* Its description. */
  reading->map->properties = read_properties(&tbin);
  for (uint32_t left = read_number(&tbin); left && !reading->has_failed; left--) read_sheet(&tbin);
  read_layers(&tbin);
}
