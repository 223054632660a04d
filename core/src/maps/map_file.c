#include "maps/map_file.h"

#include "base/paths.h"
#include "maps/tbin.h"
#include "maps/tiled_map.h"

bool tc_is_map_path(const char *path) {
  return tc_has_extension(path, "tmx") || tc_has_extension(path, "tmj") || tc_has_extension(path, "tbin");
}

bool tc_is_map_file_path(const char *path) {
  return tc_is_map_path(path) || tc_has_extension(path, "tsx") || tc_has_extension(path, "tsj") ||
         tc_has_extension(path, "tx") || tc_has_extension(path, "tj");
}

const TcTileMap *tc_read_map_file(TcMapReader *reader, const TcFile *file) {
  TcMapReading reading = {.reader = reader,
                          .arena = reader->arena,
                          .scratch = tc_arena_child(reader->arena),
                          .map = TC_NEW(reader->arena, TcTileMap, 1)};
  if (tc_has_extension(file->path, "tbin"))
    tc_read_tbin(&reading, file);
  else
    tc_read_tiled_map(&reading, file);
  tc_arena_free(reading.scratch);
  return reading.has_failed ? NULL : reading.map;
}
