/* A priority queue of (key, item) pairs, as a binary heap of fixed capacity. The least key comes first, and then the
 * least item. Both are packed into one integer, so that one comparison orders them. */
#ifndef TC_BASE_QUEUE_H
#define TC_BASE_QUEUE_H

#include "base/arena.h"

typedef struct TcQueue {
  uint64_t *entries;
  int count, capacity;
} TcQueue;

static inline TcQueue tc_new_queue(TcArena *arena, int capacity) {
  return (TcQueue){.entries = TC_NEW(arena, uint64_t, capacity), .capacity = capacity};
}

static inline int tc_queue_first_key(const TcQueue *queue) {
  TC_ASSERT(queue->count > 0);
  return (int)(queue->entries[0] >> 32);
}

static inline void tc_queue_push(TcQueue *queue, int key, int item) {
  TC_ASSERT(key >= 0 && item >= 0 && queue->count < queue->capacity);
  uint64_t *entries = queue->entries, entry = (uint64_t)key << 32 | (uint32_t)item;
  int at = queue->count++;
  for (; at && entries[(at - 1) / 2] > entry; at = (at - 1) / 2) entries[at] = entries[(at - 1) / 2];
  entries[at] = entry;
}

/* Removes the first pair, and returns its item. */
static inline int tc_queue_pop(TcQueue *queue) {
  TC_ASSERT(queue->count > 0);
  uint64_t *entries = queue->entries;
  int item = (int)(uint32_t)entries[0], count = --queue->count, at = 0;
  uint64_t last = entries[count];
  for (int child = 1; child < count; at = child, child = 2 * at + 1) {
    if (child + 1 < count && entries[child + 1] < entries[child]) child++;
    if (entries[child] >= last) break;
    entries[at] = entries[child];
  }
  entries[at] = last;
  return item;
}

#endif
