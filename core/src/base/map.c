#include "base/map.h"

struct TcMapSlot {
  uint64_t key;
  int value_plus_one; /* 0 in an empty slot. */
};

/* The key's slot, or the empty one in which it belongs. */
static TcMapSlot *slot_of(const TcMap *map, uint64_t key) {
  uint32_t mask = (uint32_t)map->capacity - 1;
  uint32_t i = tc_hash_key(key) & mask;
  while (map->slots[i].value_plus_one && map->slots[i].key != key) i = (i + 1) & mask;
  return &map->slots[i];
}

static void grow(TcMap *map) {
  TcMap grown = *map;
  grown.capacity = map->capacity ? map->capacity * 2 : 16;
  grown.slots = TC_NEW(map->arena, TcMapSlot, grown.capacity);
  for (int i = 0; i < map->capacity; i++)
    if (map->slots[i].value_plus_one) *slot_of(&grown, map->slots[i].key) = map->slots[i];
  *map = grown;
}

int tc_map_get(const TcMap *map, uint64_t key) { return map->count ? slot_of(map, key)->value_plus_one - 1 : -1; }

int tc_map_add(TcMap *map, uint64_t key, int value) {
  TC_ASSERT(value >= 0);
  if (map->count * 3 >= map->capacity * 2) grow(map);
  TcMapSlot *slot = slot_of(map, key);
  if (slot->value_plus_one) return slot->value_plus_one - 1;
  *slot = (TcMapSlot){key, value + 1};
  map->count++;
  return -1;
}
