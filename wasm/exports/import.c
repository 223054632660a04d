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

void EXPORT(import_stardew)(void) {
  static const TcAllocator no_memory = {.resize = refuse};
  set_result(tc_import_stardew(has_lost_file ? &no_memory : &allocator, files, count));
  while (count) free((void *)files[--count].path);
  free(files);
  files = NULL;
  capacity = 0;
  has_lost_file = false;
}
