/* JavaScript hands over one list of parts: the maps, the files that they link to, and the blocked layers as paths. */
#include "boundary.h"

_Static_assert(sizeof(TcFile) <= sizeof(TcPart), "the files are written over the parts");

void EXPORT(import_tiled)(void *list, size_t list_size, size_t map_count, size_t linked_count, size_t blocked_count,
                          double tiles_per_minute) {
  (void)list_size;
  const TcPart *parts = list;
  TcFile *files = list;
  /* If the list was not copied in, the allocator refuses the call. */
  size_t file_count = list ? map_count + linked_count : 0;
  for (size_t i = 0; i < file_count; i++) {
    TcFile file = {.path = parts[i].path, .content = parts[i].content};
    files[i] = file;
  }
  const char **blocked = (const char **)(files + file_count);
  for (size_t i = 0; list && i < blocked_count; i++) blocked[i] = parts[file_count + i].path;
  TcTiledOptions options = {.tiles_per_minute = tiles_per_minute,
                            .blocked = blocked,
                            .blocked_count = blocked_count,
                            .linked = files + map_count,
                            .linked_count = linked_count};
  set_result(tc_import_tiled(&allocator, files, map_count, options));
}
