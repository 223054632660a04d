#include "contract/contract.h"

int tc_defined_place(const TcContract *contract, const TcSymbol *id) {
  if (!id || id->place == TC_NONE) return TC_NONE;
  const TcPlace *place = &contract->places.items[id->place];
  return place->location || place->waypoint ? id->place : TC_NONE;
}

const TcLocation *tc_find_location(const TcContract *contract, const TcNpc *npc, const TcSymbol *id) {
  TC_ASSERT(npc == &contract->npcs.items[npc->index]);
  if (!id || id->place == TC_NONE) return NULL;
  const TcPlace *place = &contract->places.items[id->place];
  if (place->listed_by == npc) return place->location;
  int own = tc_map_get(&contract->later_definitions, tc_pair_key(npc->index, id->place));
  if (own != TC_NONE) return &npc->registry.locations.items[own];
  return place->listed_by ? NULL : place->location;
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

bool tc_blocks_fill_the_day(const TcBlocks *blocks) {
  if (!blocks->count) return false;
  int previous_end = blocks->items[blocks->count - 1].window.end - TC_DAY;
  TC_EACH (const TcBlock, block, *blocks) {
    if (block->window.start != previous_end || block->window.start >= TC_DAY || block->arrive_by) return false;
    previous_end = block->window.end;
  }
  return true;
}
