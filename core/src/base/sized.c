#include "base/sized.h"

void tc_copy_sized(void *to, size_t to_size, TcSized from) {
  size_t shared = to_size < from.size ? to_size : from.size;
  for (size_t i = 0; from.items && i < from.count; i++) {
    char *item = (char *)to + i * to_size;
    memcpy(item, (const char *)from.items + i * from.size, shared);
    memset(item + shared, 0, to_size - shared);
  }
}

bool tc_read_sized(void *own, size_t own_size, TcSized given) {
  if (!given.items || !given.count) return true;
  if (!tc_is_struct_size(given.size)) return false;
  for (size_t i = 0; i < given.count; i++) {
    const char *item = (const char *)given.items + i * given.size;
    for (size_t at = own_size; at < given.size; at++)
      if (item[at]) return false;
  }
  tc_copy_sized(own, own_size, given);
  return true;
}

const void *tc_sized_array(TcArena *arena, size_t own_size, TcSized given) {
  if (given.items && given.size == own_size) return given.items;
  void *own = tc_allocate_zeroed(arena, given.count ? given.count : 1, own_size);
  return tc_read_sized(own, own_size, given) ? own : NULL;
}

bool tc_read_sized_files(TcArena *arena, const TcFile **files, size_t count, size_t file_size) {
  *files = tc_sized_array(arena, sizeof **files, (TcSized){.items = *files, .count = count, .size = file_size});
  return *files != NULL;
}
