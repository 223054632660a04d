#include "base/arena.h"

#include <stdlib.h>

enum { FIRST_CHUNK = 512, LARGEST_CHUNK = 256 * 1024 };

/* The header before a chunk's bytes. An arena's chunks are a doubly linked list. */
struct TcChunk {
  TcChunk *older, *newer;
  uint64_t serial; /* Its arena's `chunks_made` when it was added. */
  size_t size;
  bool holds_small_blocks;
};

static void *resize_with_malloc(void *user, void *block, size_t old_size, size_t size) {
  (void)user;
  (void)old_size;
  if (size) return realloc(block, size);
  free(block);
  return NULL;
}

TcAllocator tc_allocator_or_default(const TcAllocator *allocator) {
  return allocator && allocator->resize ? *allocator : (TcAllocator){resize_with_malloc, NULL};
}

_Noreturn void tc_out_of_memory(TcArena *arena) {
  TC_ASSERT(arena->heap->on_out_of_memory);
  longjmp(*arena->heap->on_out_of_memory, 1);
}

static TcChunk *resize_chunk(TcArena *arena, TcChunk *chunk, size_t size) {
  TC_ASSERT(arena->heap->on_out_of_memory); /* Every allocation is inside a tc_try. */
  const TcAllocator *allocator = &arena->heap->allocator;
  if (size > INT32_MAX - sizeof *chunk) tc_out_of_memory(arena);
  chunk = allocator->resize(allocator->user, chunk, chunk ? sizeof *chunk + chunk->size : 0, sizeof *chunk + size);
  if (!chunk) tc_out_of_memory(arena);
  chunk->size = size;
  return chunk;
}

static void free_chunk(const TcAllocator *allocator, TcChunk *chunk) {
  if (chunk) allocator->resize(allocator->user, chunk, sizeof *chunk + chunk->size, 0);
}

static TcChunk *chunk_of_large_block(void *block) {
  TcChunk *chunk = (TcChunk *)block - 1;
  TC_ASSERT(!chunk->holds_small_blocks);
  return chunk;
}

static void link_neighbours_to(TcArena *arena, TcChunk *chunk) {
  if (chunk->older) chunk->older->newer = chunk;
  if (chunk->newer)
    chunk->newer->older = chunk;
  else
    arena->newest = chunk;
}

static void unlink_chunk(TcArena *arena, TcChunk *chunk) {
  if (chunk->older) chunk->older->newer = chunk->newer;
  if (chunk->newer)
    chunk->newer->older = chunk->older;
  else
    arena->newest = chunk->older;
}

static char *add_chunk(TcArena *arena, TcChunk *chunk, bool holds_small_blocks) {
  *chunk = (TcChunk){.older = arena->newest,
                     .newer = NULL,
                     .serial = arena->chunks_made++,
                     .size = chunk->size,
                     .holds_small_blocks = holds_small_blocks};
  link_neighbours_to(arena, chunk);
  return (char *)(chunk + 1);
}

void *tc_allocate_in_new_chunk(TcArena *arena, size_t size) {
  if (size >= TC_LARGE_BLOCK) return add_chunk(arena, resize_chunk(arena, NULL, size), false);
  size = (size + 7) & ~(size_t)7;
  TcChunk *chunk = arena->spare;
  if (chunk && chunk->size > size) {
    arena->spare = NULL;
  } else {
    if (arena->chunk_size < LARGEST_CHUNK) arena->chunk_size = arena->chunk_size ? arena->chunk_size * 2 : FIRST_CHUNK;
    chunk = resize_chunk(arena, NULL, arena->chunk_size + size);
  }
  char *block = add_chunk(arena, chunk, true);
  arena->next = block + size;
  arena->end = block + chunk->size;
  return block;
}

void *tc_allocate_zeroed(TcArena *arena, size_t count, size_t item_size) {
  if (count > INT32_MAX || (uint64_t)count * item_size > INT32_MAX) tc_out_of_memory(arena);
  return memset(tc_allocate(arena, count * item_size), 0, count * item_size);
}

void *tc_copy(TcArena *arena, const void *bytes, size_t size) {
  void *copy = tc_allocate(arena, size);
  return size ? memcpy(copy, bytes, size) : copy;
}

void *tc_grow(TcArena *arena, void *block, size_t old_size, size_t size) {
  TC_ASSERT(size >= old_size);
  if (old_size < TC_LARGE_BLOCK) {
    void *grown = tc_allocate(arena, size);
    return old_size ? memcpy(grown, block, old_size) : grown;
  }
  TcChunk *chunk = resize_chunk(arena, chunk_of_large_block(block), size);
  link_neighbours_to(arena, chunk);
  return chunk + 1;
}

void *tc_grow_list(TcArena *arena, void *items, int *capacity, size_t item_size) {
  uint64_t wanted = *capacity ? (uint64_t)*capacity * 2 : 8;
  if (wanted * item_size > INT32_MAX) tc_out_of_memory(arena);
  items = tc_grow(arena, items, (size_t)*capacity * item_size, (size_t)wanted * item_size);
  *capacity = (int)wanted;
  return items;
}

void tc_arena_rewind(TcArena *arena, TcArenaMark mark) {
  TC_ASSERT(mark.chunks_made <= arena->chunks_made);
  while (arena->newest && arena->newest->serial >= mark.chunks_made) {
    TcChunk *chunk = arena->newest;
    arena->newest = chunk->older;
    if (chunk->holds_small_blocks && (!arena->spare || arena->spare->size < chunk->size)) {
      TcChunk *smaller = arena->spare;
      arena->spare = chunk;
      chunk = smaller;
    }
    free_chunk(&arena->heap->allocator, chunk);
  }
  if (arena->newest) arena->newest->newer = NULL;
  arena->next = mark.next;
  arena->end = mark.end;
}

TcArena *tc_arena_child(TcArena *parent) {
  TcArena *child = tc_allocate(parent, sizeof *child);
  *child = (TcArena){.heap = parent->heap, .sibling = parent->first_child};
  parent->first_child = child;
  return child;
}

void tc_arena_free(TcArena *arena) {
  for (TcArena *child = arena->first_child; child; child = child->sibling) tc_arena_free(child);
  tc_arena_rewind(arena, (TcArenaMark){0});
  free_chunk(&arena->heap->allocator, arena->spare);
  *arena = (TcArena){.heap = arena->heap, .sibling = arena->sibling};
}

TcArena tc_arena_take(TcArena *arena) {
  TcArena taken = *arena;
  taken.sibling = NULL;
  *arena = (TcArena){.heap = arena->heap, .sibling = arena->sibling};
  return taken;
}

bool tc_try(TcHeap *heap, void (*work)(void *), void *argument) {
  jmp_buf here, *outer = heap->on_out_of_memory;
  heap->on_out_of_memory = &here;
  if (setjmp(here)) {
    heap->on_out_of_memory = outer;
    return false;
  }
  work(argument);
  heap->on_out_of_memory = outer;
  return true;
}

void tc_detach(TcArena *arena, void *block) { unlink_chunk(arena, chunk_of_large_block(block)); }

void tc_free_detached(const TcAllocator *allocator, void *block) { free_chunk(allocator, chunk_of_large_block(block)); }
