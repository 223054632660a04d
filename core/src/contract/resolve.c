#include "contract/resolve.h"

#include "contract/contract_records.h"
#include "contract/infer.h"
#include "contract/own_places.h"
#include "contract/references.h"

static TcPlace *find_or_add_place(TcReader *reader, TcContract *contract, TcSymbol *id) {
  if (id->place == TC_NONE) {
    *TC_PUSH(reader->arena, contract->places) = (TcPlace){.id = id};
    id->place = contract->places.count - 1;
  }
  return &contract->places.items[id->place];
}

/* `npc` is NULL for the shared list, which comes first. Returns whether every location has an id. If not, an unknown id
 * elsewhere may be the missing one. */
static bool define_locations(TcReader *reader, TcContract *contract, const TcLocations *locations, const TcNpc *npc) {
  bool all_named = true;
  for (int i = 0; i < locations->count; i++) {
    TcSymbol *id = locations->items[i].id.symbol;
    all_named &= id != NULL;
    if (!id) continue;
    TcPlace *place = find_or_add_place(reader, contract, id);
    if (!place->location) {
      place->location = &locations->items[i];
      place->listed_by = npc;
    } else if (npc) {
      tc_map_add(&contract->later_definitions, tc_pair_key(npc->index, id->place), i);
    }
  }
  return all_named;
}

static void define_waypoints(TcReader *reader, TcContract *contract) {
  TC_CHECK_UNIQUE_IDS(reader, contract->waypoints, "waypoint");
  contract->has_unreadable_place |= tc_top_field_is_faulty(contract, &contract->waypoints);
  TC_EACH (const TcWaypoint, waypoint, contract->waypoints) {
    contract->has_unreadable_place |= !waypoint->id.symbol;
    if (!waypoint->id.symbol) continue;
    TcPlace *place = find_or_add_place(reader, contract, waypoint->id.symbol);
    if (place->waypoint) continue;
    place->waypoint = waypoint;
    if (!place->location) continue;
    TcIssue *issue = tc_report(reader->issues, TC_DUPLICATE_ID, waypoint->id.at, NULL,
                               "%s is a location already, and routes can name it as it is. Remove this waypoint.",
                               TC_QUOTE_ID(place->id));
    tc_relate(reader->issues, issue, place->location->id.at, "The location is here.");
  }
}

static void define_npc(TcReader *reader, TcContract *contract, TcNpc *npc) {
  TcRegistry *registry = &npc->registry;
  registry->record.is_invalid |= !define_locations(reader, contract, &registry->locations, npc);
  contract->has_unreadable_place |= registry->record.is_invalid;

  TcSymbol *id = npc->id.symbol;
  if (!id) {
    contract->has_nameless_npc = true;
  } else if (id->npc == TC_NONE) {
    id->npc = npc->index;
  } else {
    TcIssue *issue = tc_report(reader->issues, TC_DUPLICATE_ID, npc->id.at, id,
                               "Another NPC has the id %s. Give each its own.", TC_QUOTE_ID(id));
    tc_relate(reader->issues, issue, contract->npcs.items[id->npc].id.at, "The first is here.");
  }
}

static void define_flags(TcReader *reader, TcContract *contract, TcNames flags) {
  TC_EACH (TcName, flag, flags) {
    if (flag->symbol->flag != TC_NONE) continue;
    *TC_PUSH(reader->arena, contract->flags) = flag->symbol;
    flag->symbol->flag = contract->flags.count - 1;
  }
}

static void resolve_when(TcReader *reader, TcContract *contract, const TcWhen *when) {
  define_flags(reader, contract, when->flags);
  define_flags(reader, contract, when->not_flags);
}

static void resolve_schedule(TcReader *reader, TcContract *contract, const TcNpc *npc) {
  TC_EACH (const TcVariant, variant, npc->schedule.variants) resolve_when(reader, contract, &variant->when);
  TC_EACH_BLOCK (block, npc) {
    if (tc_is_own_place_name(block->location_id.symbol)) tc_resolve_own_place(contract, npc, &block->location_id);
    TcSymbol *id = block->location_id.symbol;
    if (id) find_or_add_place(reader, contract, id);
    block->place = id ? id->place : TC_NONE;
    block->location = tc_find_location(contract, npc, id);
    contract->block_count++;
  }
}

static bool resolve_place(TcReader *reader, const TcContract *contract, TcName name, bool or_waypoint) {
  int place = tc_defined_place(contract, name.symbol);
  if (place != TC_NONE && (or_waypoint || contract->places.items[place].location)) return true;
  if (!name.symbol || contract->has_unreadable_place) return false;
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE, name.at, NULL, "There is no location%s %s.",
                             or_waypoint ? " or waypoint" : "", TC_QUOTE_ID(name.symbol));
  tc_suggest_place(reader->issues, issue, contract, name.symbol, or_waypoint);
  return false;
}

void tc_check_flags(TcReader *reader, TcNames flags) {
  if (flags.count < 2 || !reader->contract->exclusive_flags.count) return;
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  TcMap set = {.arena = reader->scratch};
  for (int i = 0; i < flags.count; i++) tc_map_add(&set, tc_address_key(flags.items[i].symbol), i);
  TC_EACH (const TcNames, group, reader->contract->exclusive_flags) {
    int first = TC_NONE;
    TC_EACH (const TcName, member, *group) {
      int index = tc_map_get(&set, tc_address_key(member->symbol));
      if (first == TC_NONE) first = index;
      if (index == TC_NONE || index == first) continue;
      tc_report(reader->issues, TC_INVALID_VALUE, flags.items[tc_max(first, index)].at, NULL,
                "The flags %s and %s cannot both be set: \"exclusiveFlags\" has them in one group.",
                TC_QUOTE_ID(flags.items[first].symbol), TC_QUOTE_ID(member->symbol));
      break;
    }
  }
  tc_arena_rewind(reader->scratch, mark);
}

static void resolve_variant(TcReader *reader, const TcNpc *npc, TcName name) {
  if (!npc || !name.symbol || npc->schedule.record.is_invalid || reader->contract->has_unread_part ||
      tc_find_variant(npc, name.symbol))
    return;
  TcGuess guess = {.word = name.symbol->text};
  TC_EACH (const TcVariant, variant, npc->schedule.variants) {
    if (!variant->id.symbol) return; /* It may be the one that is meant. */

    if (tc_should_suggest(reader->issues)) tc_guess_consider(&guess, variant->id.symbol->text);
  }
  tc_suggest(reader->issues,
             tc_report(reader->issues, TC_UNKNOWN_REFERENCE, name.at, npc->id.symbol, "%s has no variant %s.",
                       TC_QUOTE_ID(npc->id.symbol), TC_QUOTE_ID(name.symbol)),
             &guess);
}

/* Returns the NPC that a part of a scenario is for. One for an NPC that does not exist is made invalid. */
static const TcNpc *resolve_npc_of(TcReader *reader, TcRecord *record, TcName name) {
  const TcNpc *npc = tc_resolve_npc(reader->issues, reader->contract, name);
  record->is_invalid |= name.symbol && !npc;
  return npc;
}

void tc_resolve_scenario(TcReader *reader, TcScenario *scenario) {
  tc_check_flags(reader, scenario->flags);
  TcMap pinned = {.arena = reader->scratch};
  TC_EACH (const TcNamedList, pin, scenario->variants) {
    const TcNpc *npc = tc_resolve_npc(reader->issues, reader->contract, pin->key);
    if (npc && tc_map_add(&pinned, (uint64_t)npc->index, 0) != TC_NONE)
      tc_report(reader->issues, TC_DUPLICATE_KEY, pin->key.at, npc->id.symbol,
                "The variants of %s are given twice. Put them in one list.", TC_QUOTE_ID(npc->id.symbol));
    TC_EACH (const TcName, variant, pin->names) resolve_variant(reader, npc, *variant);
  }
  TC_EACH (TcEvent, event, scenario->events) resolve_npc_of(reader, &event->record, event->npc);
  TC_EACH (TcJitterPin, pin, scenario->jitter) resolve_npc_of(reader, &pin->record, pin->npc);
  TC_EACH (TcChancePin, pin, scenario->chances)
    resolve_variant(reader, resolve_npc_of(reader, &pin->record, pin->npc), pin->variant);
}

void tc_resolve_contract(TcReader *reader, TcContract *contract) {
  TC_EACH (TcNpc, npc, contract->npcs) {
    npc->index = (int)(npc - contract->npcs.items);
    tc_define_named_places(reader, contract, npc);
  }
  if (contract->infers) tc_infer_locations(reader, contract);
  TC_EACH (TcLocation, location, contract->locations) location->is_shared = true;
  contract->has_unreadable_shared_location = !define_locations(reader, contract, &contract->locations, NULL) ||
                                             tc_top_field_is_faulty(contract, &contract->locations) ||
                                             contract->has_unread_part;
  contract->has_nameless_npc = tc_top_field_is_faulty(contract, &contract->npcs) || contract->has_unread_part;
  contract->has_unreadable_place = contract->has_unreadable_shared_location || contract->has_nameless_npc;
  TC_EACH (TcNpc, npc, contract->npcs) define_npc(reader, contract, npc);
  define_waypoints(reader, contract);
  tc_define_owned_places(reader, contract);

  contract->has_invalid_route = tc_top_field_is_faulty(contract, &contract->routes) || contract->has_unread_part;
  TC_EACH (TcRoute, route, contract->routes) {
    route->record.is_invalid |= !resolve_place(reader, contract, route->from, true);
    route->record.is_invalid |= !resolve_place(reader, contract, route->to, true);
    contract->has_invalid_route |= route->record.is_invalid;
  }
  TC_EACH (const TcNpc, npc, contract->npcs) resolve_schedule(reader, contract, npc);
  TC_EACH (TcExpectation, expectation, contract->expectations) {
    expectation->record.is_invalid |= !resolve_place(reader, contract, expectation->location_id, false);
    resolve_npc_of(reader, &expectation->record, expectation->npc);
    resolve_when(reader, contract, &expectation->when);
  }
  TC_EACH (const TcNames, group, contract->exclusive_flags) define_flags(reader, contract, *group);
  TC_EACH (TcScenario, scenario, contract->scenarios) tc_resolve_scenario(reader, scenario);
  tc_check_flags(reader, contract->request.flags);
  tc_resolve_scenario(reader, &contract->request.run.scenario);
  TC_CHECK_UNIQUE_IDS(reader, contract->weather_rules.list, "rule");
  TC_CHECK_UNIQUE_IDS(reader, contract->scenarios, "scenario");
  TC_CHECK_UNIQUE_IDS(reader, contract->expectations, "expectation");
}
