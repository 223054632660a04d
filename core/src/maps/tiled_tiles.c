#include "maps/tiled_tiles.h"

/* A layer's tiles or a chunk's, as they are put into the layer one by one. */
typedef struct {
  const TcTileMap *map;
  TcTileId *tiles;
  int left, top, width, height;
  int column, row; /* Of the next tile. */
  int count;
} Block;

static void put_tile(Block *block, uint32_t tile) {
  int x = block->left + block->column, y = block->top + block->row;
  if (x >= 0 && y >= 0 && x < block->map->width && y < block->map->height)
    block->tiles[y * block->map->width + x] = tc_without_flips(tile);
  block->count++;
  if (++block->column < block->width) return;
  block->column = 0;
  block->row++;
}

static const char *after_space(const char *text, const char *end) {
  while (text < end && (unsigned char)*text <= ' ') text++;
  return text;
}

/* Each of the three returns false at what is not a tile. */
static bool put_csv(Block *block, TcInput csv) {
  const char *end = (const char *)csv.bytes + csv.size;
  for (const char *c = after_space(csv.bytes, end); c < end; c = after_space(c, end)) {
    if (!tc_is_digit(*c)) return false;
    uint64_t tile = 0;
    while (c < end && tc_is_digit(*c) && tile <= UINT32_MAX) tile = tile * 10 + (uint64_t)(*c++ - '0');
    c = after_space(c, end);
    if (tile > UINT32_MAX || (c < end && *c++ != ',')) return false;
    put_tile(block, (uint32_t)tile);
  }
  return true;
}

static bool put_list(Block *block, const TcJson *list) {
  TC_JSON_EACH (item, list) {
    if (item.type != TC_JSON_NUMBER || item.number < 0 || item.number > UINT32_MAX) return false;
    if (item.number != (uint32_t)item.number) return false;
    put_tile(block, (uint32_t)item.number);
  }
  return true;
}

static bool put_bytes(Block *block, TcInput bytes) {
  for (size_t at = 0; at + sizeof(uint32_t) <= bytes.size; at += sizeof(uint32_t))
    put_tile(block, tc_little_endian((const unsigned char *)bytes.bytes + at));
  return bytes.size % sizeof(uint32_t) == 0;
}

/* `json` is the layer or the chunk. */
static void read_block(TcTiledFile *file, const TcJson *json, Block block, const char *name, bool is_base64) {
  TcSpan span = tc_tiled_span(file, json);
  block.width = tc_tiled_int(file, json, "width");
  block.height = tc_tiled_int(file, json, "height");
  if (!tc_check_map_size(file->reading, span, block.width, block.height)) return;
  TcJson data = tc_json_member(json, "data");
  TcInput text = tc_tiled_csv(file, json);
  bool has_only_tiles;
  if (!text.bytes)
    has_only_tiles = put_list(&block, &data);
  else
    has_only_tiles = is_base64 ? put_bytes(&block, tc_take_unpacked(file, json)) : put_csv(&block, text);
  if (!has_only_tiles)
    tc_refuse_map(file->reading, TC_MAP_UNREADABLE, span, "In the layer %s, what is at %d, %d is not a tile's number.",
                  TC_QUOTE(name), block.left + block.map->origin_x + block.column,
                  block.top + block.map->origin_y + block.row);
  if (block.count != block.width * block.height)
    tc_refuse_map(file->reading, TC_MAP_UNREADABLE, span, "The layer %s has %d tile%s here, and %d by %d needs %d.",
                  TC_QUOTE(name), block.count, tc_plural(block.count), block.width, block.height,
                  block.width * block.height);
}

void tc_read_tiled_tiles(TcTiledFile *file, const TcJson *json, const TcMapLayer *layer) {
  const TcTileMap *map = file->reading->map;
  TcSpan span = tc_tiled_span(file, json);
  const char *encoding = tc_tiled_text(file, json, "encoding", "csv");
  bool is_base64 = !strcmp(encoding, "base64");
  if (!is_base64 && strcmp(encoding, "csv") != 0)
    tc_refuse_map(file->reading, TC_MAP_UNREADABLE, span, "The encoding %s is not csv or base64.", TC_QUOTE(encoding));
  Block block = {.map = map, .tiles = tc_add_tile_layer(file->reading, span, layer)};
  if (!block.tiles) return;
  TcJson chunks = tc_tiled_list(file, json, "chunks");
  if (!chunks.type) read_block(file, json, block, layer->name, is_base64);
  TC_JSON_EACH (chunk, &chunks) {
    block.left = tc_tiled_int(file, &chunk, "x") - map->origin_x;
    block.top = tc_tiled_int(file, &chunk, "y") - map->origin_y;
    read_block(file, &chunk, block, layer->name, is_base64);
  }
}
