/* A priority queue of (rank, item) pairs: the least rank first, then the least item. Its owner gives it the room. */
#ifndef TC_BASE_QUEUE_H
#define TC_BASE_QUEUE_H

#include <stdint.h>

typedef struct TcQueue {
  uint64_t *entries;
  int count;
} TcQueue;

static inline int tc_queue_first_key(const TcQueue *queue) { return (int)(queue->entries[0] >> 32); }

/* Neither number may be negative. */
static inline void tc_queue_push(TcQueue *queue, int rank, int item) {
  uint64_t entry = (uint64_t)rank << 32 | (uint32_t)item;
  int at = queue->count++;
  for (; at && queue->entries[(at - 1) / 2] > entry; at = (at - 1) / 2)
    queue->entries[at] = queue->entries[(at - 1) / 2];
  queue->entries[at] = entry;
}

static inline int tc_queue_pop(TcQueue *queue) {
  uint64_t *entries = queue->entries;
  int item = (int)(uint32_t)entries[0], count = --queue->count, at = 0;
  uint64_t last = entries[count];
  for (int child = 1; child < count; at = child, child = 2 * at + 1) {
    child += entries[child + 1] < entries[child];
    if (entries[child] >= last) break;
    entries[at] = entries[child];
  }
  entries[at] = last;
  return item;
}

#endif
