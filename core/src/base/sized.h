/* Structs from a caller who was built against another version of townclock.h, where they may be shorter or longer. */
#ifndef TC_BASE_SIZED_H
#define TC_BASE_SIZED_H

#include "base/arena.h"

enum { TC_MAX_STRUCT_SIZE = 1024 };

#define TC_UNREADABLE_STRUCT                                                                                           \
  "A struct has the wrong size, or sets a member that Townclock " TC_VERSION " does not have."

/* A caller's array, or one struct. With no `items` it is empty. */
typedef struct TcSized {
  const void *items;
  size_t count;
  size_t size; /* Of one item, as the caller has it. */
} TcSized;

/* Every struct that may grow holds a pointer, so any other size would cut a member in two. */
static inline bool tc_is_struct_size(size_t size) {
  return size && size <= TC_MAX_STRUCT_SIZE && size % sizeof(void *) == 0;
}

/* Copies between two versions of a struct. Members that `from` lacks are zeroed. */
void tc_copy_sized(void *to, size_t to_size, TcSized from);
/* Copies the caller's structs to ours, unless their size is wrong or a member that we lack is set. */
bool tc_read_sized(void *own, size_t own_size, TcSized given);
/* The same into an arena, where NULL is a refusal. An array of our own size is not copied. */
const void *tc_sized_array(TcArena *arena, size_t own_size, TcSized given);
/* Points `*files` at an array of our own version. */
bool tc_read_sized_files(TcArena *arena, const TcFile **files, size_t count, size_t file_size);

#endif
