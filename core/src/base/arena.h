/* Memory by lifetime. An allocation never fails: with no memory left, control jumps to the heap's escape, where the
 * public call frees its arenas and reports it. */
#ifndef TC_BASE_ARENA_H
#define TC_BASE_ARENA_H

#include "townclock.h"

#include <setjmp.h>
#include <string.h>

typedef struct TcHeap {
  TcAllocator allocator;
  jmp_buf *escape;
} TcHeap;

typedef struct TcChunk TcChunk;

typedef struct TcArena {
  TcHeap *heap;
  char *next, *end;
  TcChunk *newest;
  TcChunk *spare; /* Kept by a rewind, so that a loop does not allocate on each turn. */
  uint64_t chunks_made;
  size_t chunk_size;
  struct TcArena *first_child, *sibling;
} TcArena;

typedef struct TcArenaMark {
  char *next, *end;
  uint64_t chunks_made;
} TcArenaMark;

/* `allocator`, or malloc if there is none. */
TcAllocator tc_allocator_or_default(const TcAllocator *allocator);

static inline TcArena tc_arena(TcHeap *heap) { return (TcArena){.heap = heap}; }
/* An arena that is freed with its parent, and may be freed and reused before. Do not rewind the parent past it. */
TcArena *tc_arena_child(TcArena *parent);
void tc_arena_free(TcArena *arena);
/* Moves all that an arena holds to a new owner, and leaves it empty. This is how work that succeeded outlives a call.
 */
TcArena tc_arena_take(TcArena *arena);

static inline TcArenaMark tc_arena_mark(const TcArena *arena) {
  return (TcArenaMark){arena->next, arena->end, arena->chunks_made};
}
/* Frees all that was allocated since the mark. A list from before the mark must not have grown since. */
void tc_arena_rewind(TcArena *arena, TcArenaMark mark);

/* From this size on a block has a chunk to itself, and so can grow in place. Under AddressSanitizer every block does,
 * so that overruns are seen. */
#if defined(__SANITIZE_ADDRESS__) || defined(TC_EXACT_ALLOCATIONS)
#define TC_LARGE_BLOCK 1
#else
#define TC_LARGE_BLOCK 4096
#endif

void *tc_allocate_slowly(TcArena *arena, size_t size);

/* Not zeroed. */
static inline void *tc_allocate(TcArena *arena, size_t size) {
  size_t rounded = (size + 7) & ~(size_t)7;
  if (size >= TC_LARGE_BLOCK || rounded >= (size_t)((uintptr_t)arena->end - (uintptr_t)arena->next))
    return tc_allocate_slowly(arena, size);
  void *block = arena->next;
  arena->next += rounded;
  return block;
}

void *tc_allocate_zeroed(TcArena *arena, size_t count, size_t item_size);
void *tc_grow(TcArena *arena, void *block, size_t old_size, size_t size);
void *tc_copy(TcArena *arena, const void *bytes, size_t size);
_Noreturn void tc_out_of_memory(TcArena *arena);
/* Runs `work` with the heap's escape set. Returns false if memory ran out in it. */
bool tc_try(TcHeap *heap, void (*work)(void *), void *argument);

/* Takes a block of at least TC_LARGE_BLOCK bytes out of its arena, for tc_free_detached to free. */
void tc_detach(TcArena *arena, void *block);
void tc_free_detached(const TcAllocator *allocator, void *block);

#define TC_NEW(arena, Type, count) ((Type *)tc_allocate_zeroed(arena, (size_t)(count), sizeof(Type)))
#define TC_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A list that grows in an arena; zeroed is empty. */
#define TC_LIST(Type)                                                                                                  \
  struct {                                                                                                             \
    Type *items; /* NOLINT(bugprone-macro-parentheses): a type */                                                      \
    int count, capacity;                                                                                               \
  }

void *tc_grow_list(TcArena *arena, void *items, int *capacity, size_t item_size);

/* Makes room for one more item and gives its address: `*TC_PUSH(arena, list) = item`. The items may move. */
#define TC_PUSH(arena, list)                                                                                           \
  ((list).count == (list).capacity                                                                                     \
       ? (void)((list).items = tc_grow_list(arena, (void *)(list).items, &(list).capacity, sizeof *(list).items))      \
       : (void)0,                                                                                                      \
   &(list).items[(list).count++])

/* Loops over a list's items by address. */
#define TC_EACH(Type, item, list)                                                                                      \
  /* NOLINTNEXTLINE(bugprone-macro-parentheses): a type and a name */                                                  \
  for (Type *item = (list).items; (item) && (item) < (list).items + (list).count; (item)++)

#endif
