#include "contract/contract.h"

int tc_defined_place(const TcContract *contract, const TcSymbol *id) {
  if (!id || id->place == TC_NONE) return TC_NONE;
  const TcPlace *place = &contract->places.items[id->place];
  return place->location || place->waypoint ? id->place : TC_NONE;
}

const TcLocation *tc_find_location(const TcContract *contract, const TcNpc *npc, const TcSymbol *id) {
  if (!id || id->place == TC_NONE) return NULL;
  const TcLocations *own = &npc->registry.locations;
  if (own->count > TC_SHORT_REGISTRY) {
    int index = tc_map_get(&contract->own_locations, tc_pair_key(npc->index, id->place));
    if (index != TC_NONE) return &own->items[index];
  } else {
    TC_EACH (const TcLocation, location, *own) {
      if (location->id.symbol == id) return location;
    }
  }
  const TcLocation *first = contract->places.items[id->place].location;
  return first && first->is_shared ? first : NULL;
}

const TcVariant *tc_find_variant(const TcNpc *npc, const TcSymbol *id) {
  TC_EACH (const TcVariant, variant, npc->schedule.variants) {
    if (variant->id.symbol == id) return variant;
  }
  return NULL;
}

bool tc_any_block_has_days(const TcBlocks *blocks) {
  TC_EACH (const TcBlock, block, *blocks) {
    if (block->days.at) return true;
  }
  return false;
}

bool tc_blocks_are_in_sequence(const TcBlocks *blocks) {
  for (int i = 1; i < blocks->count; i++)
    if (blocks->items[i].window.start < blocks->items[i - 1].window.end) return false;
  return true;
}
