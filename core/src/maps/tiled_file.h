/* Opens a map, tileset or template of Tiled's as JSON, and reads its values. Private to this folder.
 *
 * The core has no XML, base64 or inflating. wasm/maps/ converts a file that needs them into "\0map", a JSON object,
 * "\0", the file's own text as UTF-8, and then any bytes of tiles. The object has:
 *
 * - `textSize`: the bytes in the text. Issues point into that text.
 * - `tiled`, for XML: the file in the shape of Tiled's JSON, with numbers left as strings. Each object has its `span`,
 *   the offset and length of its tag. Tiles in CSV are a string in `data`, or else are at `dataSpan` in the text.
 * - `unpacked`: for each `data` in base64, in order, how many of the bytes are its own, or else its fault.
 * - `fault`, if the file cannot be read: a `message`, a `span`, and `isLimit`. */
#ifndef TC_MAPS_TILED_FILE_H
#define TC_MAPS_TILED_FILE_H

#include "maps/reader.h"
#include "json/document.h"

typedef struct TcTiledFile {
  TcMapReading *reading;
  const char *folder;
  const TcSource *source;
  TcJson root;
  bool is_xml;
  TcJsonWalk unpacked;
  TcInput unpacked_bytes; /* Those that have not been taken. */
} TcTiledFile;

/* `type` is "map", "tileset" or "template". The values are in `arena`. Returns false after a refusal. */
bool tc_open_tiled_file(TcTiledFile *opened, TcMapReading *reading, TcArena *arena, const TcFile *file,
                        const char *type);

/* Where an object is written. */
TcSpan tc_tiled_span(const TcTiledFile *file, const TcJson *object);
/* The `data` of a layer or a chunk, if that is text. Otherwise it is zeroed. */
TcInput tc_tiled_csv(const TcTiledFile *file, const TcJson *owner);
/* The bytes of the next `data` in base64, which is that of `owner`. They are zeroed after a refusal. */
TcInput tc_take_unpacked(TcTiledFile *file, const TcJson *owner);

/* Each of these reads an object's member, gives `absent` if there is none, and refuses one of the wrong type. */
const char *tc_tiled_text(const TcTiledFile *file, const TcJson *object, const char *key, const char *absent);
double tc_tiled_number(const TcTiledFile *file, const TcJson *object, const char *key, double absent);
/* This one refuses a member that is absent, too. */
int tc_tiled_int(const TcTiledFile *file, const TcJson *object, const char *key);
TcJson tc_tiled_list(const TcTiledFile *file, const TcJson *object, const char *key);
/* Its class, which most versions of Tiled call its type. */
const char *tc_tiled_class(const TcTiledFile *file, const TcJson *object, const char *absent);
/* Adds an object's `properties` to a list. */
void tc_read_tiled_properties(const TcTiledFile *file, const TcJson *object, TcMapProperties *properties);

/* The top four bits of a tile in a file say how it is flipped and turned. */
static inline TcTileId tc_without_flips(uint32_t tile) { return tile & 0x0fffffffU; }

#endif
