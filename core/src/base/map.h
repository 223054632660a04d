/* A hash map from 64-bit keys to ints, with open addressing and linear probing. It cannot be iterated, so addresses may
 * be keys without making results differ from run to run. */
#ifndef TC_BASE_MAP_H
#define TC_BASE_MAP_H

#include "base/arena.h"

typedef struct TcMapSlot TcMapSlot;

/* Zeroed but for the arena, it is empty. */
typedef struct TcMap {
  TcArena *arena;
  TcMapSlot *slots;
  int count, capacity;
} TcMap;

/* The key's value, or -1. */
int tc_map_get(const TcMap *map, uint64_t key);
/* Stores a value of 0 or more if the key has none. Returns the value it had, or -1. */
int tc_map_add(TcMap *map, uint64_t key, int value);

static inline uint64_t tc_address_key(const void *address) { return (uintptr_t)address; }
static inline uint64_t tc_pair_key(int a, int b) { return (uint64_t)(uint32_t)a << 32 | (uint32_t)b; }

/* Fibonacci hashing: the constant is 2^64 divided by the golden ratio. */
static inline uint32_t tc_hash_key(uint64_t key) { return (uint32_t)(((key ^ key >> 29) * 0x9e3779b97f4a7c15U) >> 32); }

#endif
