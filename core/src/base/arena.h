/* Arena allocation: blocks are taken from large chunks, and freed all at once with their arena.
 *
 * An allocation never returns NULL. When memory runs out, control jumps back to the nearest tc_try, where the public
 * call frees its arenas and reports the failure. So no other code checks for it. */
#ifndef TC_BASE_ARENA_H
#define TC_BASE_ARENA_H

#include "base/assert.h"
#include "townclock.h"

#include <setjmp.h>
#include <string.h>

/* Where arenas get their chunks, and where to jump when there are none. */
typedef struct TcHeap {
  TcAllocator allocator;
  jmp_buf *on_out_of_memory;
} TcHeap;

typedef struct TcChunk TcChunk;

typedef struct TcArena {
  TcHeap *heap;
  char *next, *end; /* The free part of the chunk that small blocks come from. */
  TcChunk *newest;
  TcChunk *spare; /* Kept by a rewind, so that a live run need not call the game's allocator on each frame. */
  uint64_t chunks_made;
  size_t chunk_size;
  struct TcArena *first_child, *sibling;
} TcArena;

/* A state of an arena to go back to. Zeroed, it is the empty state. */
typedef struct TcArenaMark {
  char *next, *end;
  uint64_t chunks_made;
} TcArenaMark;

/* `allocator`, or malloc if there is none. */
TcAllocator tc_allocator_or_default(const TcAllocator *allocator);

/* Runs `work`. Returns false if memory ran out in it. */
bool tc_try(TcHeap *heap, void (*work)(void *), void *argument);
/* Jumps back to the nearest tc_try. */
_Noreturn void tc_out_of_memory(TcArena *arena);

static inline TcArena tc_arena(TcHeap *heap) { return (TcArena){.heap = heap}; }
/* An arena that is freed with its parent, and may be freed and reused before. Do not rewind the parent past it. */
TcArena *tc_arena_child(TcArena *parent);
void tc_arena_free(TcArena *arena);
/* Moves an arena's memory to a new owner and leaves it empty. This is how a call's work outlives the call. */
TcArena tc_arena_take(TcArena *arena);

static inline TcArenaMark tc_arena_mark(const TcArena *arena) {
  return (TcArenaMark){.next = arena->next, .end = arena->end, .chunks_made = arena->chunks_made};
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

/* The rare half of tc_allocate. */
void *tc_allocate_in_new_chunk(TcArena *arena, size_t size);

/* The block is not zeroed. */
static inline void *tc_allocate(TcArena *arena, size_t size) {
  size_t rounded = (size + 7) & ~(size_t)7;
  size_t room = (size_t)((uintptr_t)arena->end - (uintptr_t)arena->next);
  if (size >= TC_LARGE_BLOCK || rounded >= room) return tc_allocate_in_new_chunk(arena, size);
  void *block = arena->next;
  arena->next += rounded;
  return block;
}

void *tc_allocate_zeroed(TcArena *arena, size_t count, size_t item_size);
/* As realloc, to a larger size. */
void *tc_grow(TcArena *arena, void *block, size_t old_size, size_t size);
void *tc_copy(TcArena *arena, const void *bytes, size_t size);

/* Takes a block of at least TC_LARGE_BLOCK bytes out of its arena, for tc_free_detached to free. */
void tc_detach(TcArena *arena, void *block);
void tc_free_detached(const TcAllocator *allocator, void *block);

/* `count` zeroed items. */
#define TC_NEW(arena, Type, count) ((Type *)tc_allocate_zeroed(arena, (size_t)(count), sizeof(Type)))
#define TC_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A list that grows in an arena. Zeroed, it is empty. */
#define TC_LIST(Type)                                                                                                  \
  struct {                                                                                                             \
    Type *items; /* NOLINT(bugprone-macro-parentheses): a type */                                                      \
    int count, capacity;                                                                                               \
  }

/* Doubles a list's capacity, and returns its items. */
void *tc_grow_list(TcArena *arena, void *items, int *capacity, size_t item_size);

/* Makes room for one more item and gives its address: `*TC_PUSH(arena, list) = item`. The items may move. */
#define TC_PUSH(arena, list)                                                                                           \
  ((list).count == (list).capacity                                                                                     \
       ? (void)((list).items = tc_grow_list(arena, (void *)(list).items, &(list).capacity, sizeof *(list).items))      \
       : (void)0,                                                                                                      \
   &(list).items[(list).count++])

/* Loops by address over anything that has `items` and a `count`. */
#define TC_EACH(Type, item, list)                                                                                      \
  /* NOLINTNEXTLINE(bugprone-macro-parentheses): a type and a name */                                                  \
  for (Type *item = (list).items; (item) && (item) < (list).items + (list).count; (item)++)

#endif
