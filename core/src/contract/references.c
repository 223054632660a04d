/* Finding what an id names, and saying so when it names nothing, or two things. */
#include "contract/reader.h"

/* Up to this many, looking through a list is quicker than a map. */
enum { SHORT_LIST = 16 };

typedef struct {
  TcRecord record;
  TcName id;
} Named;
_Static_assert(offsetof(TcScenario, id) == offsetof(Named, id) && offsetof(TcBlock, id) == offsetof(Named, id) &&
                   offsetof(TcVariant, id) == offsetof(Named, id) &&
                   offsetof(TcWeatherRule, id) == offsetof(Named, id) &&
                   offsetof(TcWaypoint, id) == offsetof(Named, id) &&
                   offsetof(TcExpectation, id) == offsetof(Named, id),
               "a record's id comes first");

void tc_check_unique_ids(TcReader *reader, const void *records, int count, size_t size, const char *noun) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  TcMap seen = {.arena = reader->scratch};
  for (int i = 0; i < count; i++) {
    TcName id = ((const Named *)((const char *)records + (size_t)i * size))->id;
    if (!id.symbol) continue;
    int earlier = count > SHORT_LIST ? tc_map_add(&seen, tc_address_key(id.symbol), i) : 0;
    for (; earlier >= 0 && earlier < i; earlier++) {
      TcName first = ((const Named *)((const char *)records + (size_t)earlier * size))->id;
      if (first.symbol != id.symbol) continue;
      TcIssue *issue =
          tc_report(reader->issues, TC_DUPLICATE_ID, id.at, NULL,
                    "Another %s in this list has the id %s. Give each its own.", noun, TC_QUOTE_ID(id.symbol));
      tc_relate(reader->issues, issue, first.at, "The first is here.");
      break;
    }
  }
  tc_arena_rewind(reader->scratch, mark);
}

const TcNpc *tc_resolve_npc(TcIssues *issues, const TcContract *contract, TcName name) {
  if (!name.symbol) return NULL;
  if (name.symbol->npc != TC_NONE) return &contract->npcs.items[name.symbol->npc];
  if (contract->has_nameless_npc) return NULL;
  TcIssue *issue =
      tc_report(issues, TC_UNKNOWN_REFERENCE, name.at, NULL, "There is no NPC %s.", TC_QUOTE_ID(name.symbol));
  if (!tc_should_suggest(issues)) return NULL;
  TcGuess guess = {.word = name.symbol->text};
  TC_EACH (const TcNpc, npc, contract->npcs) tc_guess_consider(&guess, tc_text_of(npc->id.symbol));
  tc_suggest(issues, issue, &guess);
  return NULL;
}

int tc_defined_place(const TcContract *contract, const TcSymbol *id) {
  if (!id || id->place == TC_NONE) return TC_NONE;
  const TcPlace *place = &contract->places.items[id->place];
  return place->location || place->waypoint ? id->place : TC_NONE;
}

void tc_suggest_place(TcIssues *issues, TcIssue *issue, const TcContract *contract, const TcSymbol *id,
                      bool or_waypoint) {
  if (!tc_should_suggest(issues)) return;
  TcGuess guess = {.word = id->text};
  TC_EACH (const TcPlace, place, contract->places) {
    if (place->location || (or_waypoint && place->waypoint)) tc_guess_consider(&guess, place->id->text);
  }
  tc_suggest(issues, issue, &guess);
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

bool tc_top_field_is_faulty(const TcContract *contract, const void *member) {
  for (int i = 0; i < tc_contract_type.field_count; i++)
    if ((const char *)contract + tc_contract_type.fields[i].offset == member) return contract->faulty_fields >> i & 1;
  return false;
}
