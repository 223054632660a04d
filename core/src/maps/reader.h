/* What the readers of map files share: the files that they can reach, and the limits on a map's size. */
#ifndef TC_MAPS_READER_H
#define TC_MAPS_READER_H

#include "base/issues.h"
#include "maps/tile_map.h"

enum {
  TC_MAX_MAP_SIDE = 4096,
  TC_MAX_MAP_LAYERS = 1000,
  TC_MAX_MAP_TILESETS = 1000,
  TC_MAX_MAP_OBJECTS = 100000,
  TC_MAX_MAP_TILES = 16000000,  /* In all of one map's layers. */
  TC_MAX_TILES_READ = 64000000, /* In all of one reader's maps. */
};

typedef struct TcLinkedFile TcLinkedFile;

typedef struct TcMapReader {
  TcArena *arena;   /* Holds the maps. */
  TcIssues *issues; /* The reader adds each file that it reads to the sources. */
  /* Gives the file at a normalized path, such as an external tileset, or NULL. */
  const TcFile *(*find_file)(void *user, const char *path);
  void *user;
  bool is_external;       /* For the sources of the files that are read next. */
  bool can_lack_tilesets; /* A tileset that is not found is then a warning, and its tiles have no properties. */

  /* Private to this folder, and zeroed at first. */
  TC_LIST(TcLinkedFile *) linked_files;
  TcMap linked_file_indexes;
  int tiles_read;
} TcMapReader;

/* The rest is private to this folder. */

/* One map being read. Reading stops at its first fault. */
typedef struct TcMapReading {
  TcMapReader *reader;
  TcArena *arena;
  TcArena *scratch; /* Freed when the map has been read. */
  TcTileMap *map;
  int template_bytes;
  bool has_failed;
} TcMapReading;

/* It has no text yet, and is not among the issues' sources. */
TcSource *tc_new_map_source(const TcMapReading *reading, const TcFile *file);

static inline uint32_t tc_little_endian(const unsigned char bytes[4]) {
  return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* Reports a fault, unless there has been one. */
TC_FORMATS(4, 5) void tc_refuse_map(TcMapReading *reading, TcCode code, TcSpan span, const char *format, ...);
/* Each returns false if this, or anything before it, has been refused. */
bool tc_check_map_size(TcMapReading *reading, TcSpan span, int width, int height);
bool tc_check_map_count(TcMapReading *reading, TcSpan span, int count, int limit, const char *things);
/* Whether there is room for this many tile layers of the map's size. */
bool tc_check_tile_layers(TcMapReading *reading, TcSpan span, int count);

/* Both return NULL after a refusal. Tile layers are empty and as large as the map, whose size must be set. */
TcMapLayer *tc_add_map_layer(TcMapReading *reading, TcSpan span, const char *name);
TcTileId *tc_add_tile_layer(TcMapReading *reading, TcSpan span, const TcMapLayer *layer);

#endif
