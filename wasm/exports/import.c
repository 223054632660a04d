/* JavaScript hands over the files one at a time, and frees each after its call, so they are copied and held here. */
#include "boundary.h"

#include <stdlib.h>
#include <string.h>

static TcFile *files;
static size_t count, capacity;
static bool has_lost_file;

static void *refuse(void *user, void *block, size_t old_size, size_t size) {
  (void)user, (void)block, (void)old_size, (void)size;
  return NULL;
}

static bool make_room(void) {
  if (count < capacity) return true;
  TcFile *grown = realloc(files, (capacity * 2 + 64) * sizeof *files);
  if (!grown) return false;
  files = grown;
  capacity = capacity * 2 + 64;
  return true;
}

/* One block holds the path, its terminator and the content. */
void EXPORT(import_add_file)(const char *path, size_t path_size, const char *content, size_t size) {
  if (has_lost_file) return;
  bool was_copied_in = path && content;
  char *copy = was_copied_in && make_room() ? malloc(path_size + 1 + size) : NULL;
  if (!copy) {
    has_lost_file = true;
    return;
  }
  char *content_copy = copy + path_size + 1;
  memcpy(copy, path, path_size);
  copy[path_size] = '\0';
  memcpy(content_copy, content, size);
  files[count++] = (TcFile){.path = copy, .content = {.bytes = content_copy, .size = size}};
}

/* The files came in this order: the mod's, the game's, and the other mods'. */
void EXPORT(import_stardew)(size_t mod_count, size_t game_count) {
  static const TcAllocator no_memory = {.resize = refuse};
  TcStardewFiles given = {0};
  if (files && !has_lost_file)
    given = (TcStardewFiles){.mod = files,
                             .mod_count = mod_count,
                             .game = files + mod_count,
                             .game_count = game_count,
                             .others = files + mod_count + game_count,
                             .other_count = count - mod_count - game_count};
  set_result(tc_import_stardew_with(has_lost_file ? &no_memory : &allocator, given));
  while (count) free((void *)files[--count].path);
  free(files);
  files = NULL;
  capacity = 0;
  has_lost_file = false;
}
