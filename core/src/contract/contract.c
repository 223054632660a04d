#include "contract/contract.h"

#include "base/spelling.h"
#include "base/text.h"

int tc_add_activity(TcContract *contract, const char *name) {
  int index = tc_map_add(&contract->activity_by_word, tc_word_key(name), contract->activities.count);
  if (index != TC_NONE) return index;
  TcArena *arena = contract->symbols.arena;
  TcActivity activity = {.name = name,
                         .tags = {.activity = tc_arena_format(arena, "Schedule.Activity.%s", name),
                                  .behavior = tc_arena_format(arena, "Behavior.Schedule.%s", name)}};
  *TC_PUSH(arena, contract->activities) = activity;
  return contract->activities.count - 1;
}

int tc_defined_place(const TcContract *contract, const TcSymbol *id) {
  if (!id || id->place == TC_NONE) return TC_NONE;
  const TcPlace *place = &contract->places.items[id->place];
  return place->location || place->waypoint ? id->place : TC_NONE;
}

static uint64_t own_place_key(const TcNpc *npc, const char *name) {
  return tc_mix(tc_caseless_key(name), (uint64_t)npc->index);
}

const TcName *tc_find_own_place(const TcContract *contract, const TcNpc *npc, const TcSymbol *name) {
  if (!tc_is_own_place_name(name)) return NULL;
  int index = tc_map_get(&contract->own_place_by_name, own_place_key(npc, name->text + 1));
  if (index != TC_NONE) return &contract->own_places.items[index];
  if (npc->home.symbol && tc_equal_ignoring_case(name->text, "@home")) return &npc->home;
  return npc->workplace.symbol && tc_equal_ignoring_case(name->text, "@workplace") ? &npc->workplace : NULL;
}

bool tc_add_own_place(TcContract *contract, const TcNpc *npc, const char *name, TcName id) {
  if (tc_map_add(&contract->own_place_by_name, own_place_key(npc, name), contract->own_places.count) != TC_NONE)
    return false;
  *TC_PUSH(contract->symbols.arena, contract->own_places) = id;
  return true;
}

static const TcLocation *location_with_id(const TcContract *contract, const TcNpc *npc, const TcSymbol *id) {
  TC_ASSERT(npc == &contract->npcs.items[npc->index]);
  if (!id || id->place == TC_NONE) return NULL;
  const TcPlace *place = &contract->places.items[id->place];
  if (place->listed_by == npc) return place->location;
  int own = tc_map_get(&contract->later_definitions, tc_pair_key(npc->index, id->place));
  if (own != TC_NONE) return &npc->registry.locations.items[own];
  return place->listed_by ? NULL : place->location;
}

const TcLocation *tc_find_location(const TcContract *contract, const TcNpc *npc, const TcSymbol *id) {
  const TcLocation *location = location_with_id(contract, npc, id);
  const TcName *own = location ? NULL : tc_find_own_place(contract, npc, id);
  return own ? location_with_id(contract, npc, own->symbol) : location;
}

const TcVariant *tc_find_variant(const TcNpc *npc, const TcSymbol *id) {
  TC_EACH (const TcVariant, variant, npc->schedule.variants) {
    if (variant->id.symbol == id) return variant;
  }
  return NULL;
}

const TcBlock *tc_stop_at(const TcContract *contract, const TcNpc *npc, const TcBlock *block, const TcSymbol *id) {
  const TcLocation *location = tc_find_location(contract, npc, id);
  TC_EACH_STOP(stop, block) {
    if (stop->location_id.symbol == (location ? location->id.symbol : id)) return stop;
  }
  return NULL;
}

bool tc_has_tag(const TcNpc *npc, const TcSymbol *tag) {
  TC_EACH (const TcName, own, npc->tags) {
    if (own->symbol == tag || tc_equal_ignoring_case(own->symbol->text, tag->text)) return true;
  }
  return false;
}

bool tc_any_block_has_days(const TcBlocks *blocks) {
  TC_EACH (const TcBlock, block, *blocks) {
    if (block->days.at || (block->when && tc_names_weekdays(block->when))) return true;
  }
  return false;
}

bool tc_blocks_fill_the_day(const TcBlocks *blocks) {
  if (!blocks->count) return false;
  int previous_end = blocks->items[blocks->count - 1].window.end - TC_DAY;
  TC_EACH (const TcBlock, block, *blocks) {
    bool is_plain = !block->arrive_by && !block->when && !block->is_absent && !block->stops;
    if (block->window.start != previous_end || block->window.start >= TC_DAY || !is_plain) return false;
    previous_end = block->window.end;
  }
  return true;
}
