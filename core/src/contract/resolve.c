#include "contract/resolve.h"

#include "contract/contract_records.h"
#include "contract/infer.h"
#include "contract/own_places.h"
#include "contract/references.h"
#include "contract/resolve_expectations.h"
#include "contract/resolve_routes.h"
#include "contract/resolve_scenario.h"
#include "contract/story.h"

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
      contract->has_slots |= place->location->slots.count > 0;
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

static void resolve_location(TcReader *reader, TcContract *contract, const TcNpc *npc, TcBlock *block) {
  if (tc_is_own_place_name(block->location_id.symbol)) tc_resolve_own_place(contract, npc, &block->location_id);
  TcSymbol *id = block->location_id.symbol;
  if (block->imported_from && block->imported_from->record.is_invalid) block->imported_from = NULL;
  if (block->imported_from) contract->has_imported_block = true;
  if (id) find_or_add_place(reader, contract, id)->has_imported_block |= block->imported_from != NULL;
  block->place = id ? id->place : TC_NONE;
  block->location = tc_find_location(contract, npc, id);
}

static void make_stops(TcReader *reader, TcContract *contract, const TcNpc *npc, TcBlock *block) {
  TcNames *ids = &block->location_ids;
  TcBlock *stops = TC_NEW(reader->arena, TcBlock, ids->count);
  /* A routine's followers share the list, and a name in it means another place to each. */
  ids->items = tc_copy(reader->arena, ids->items, (size_t)ids->count * sizeof(TcName));
  for (int i = 0; i < ids->count; i++) {
    stops[i] = *block;
    stops[i].location_ids = (TcNames){0};
    stops[i].location_id = ids->items[i];
    resolve_location(reader, contract, npc, &stops[i]);
    ids->items[i] = stops[i].location_id;
  }
  block->stops = stops;
}

static void resolve_npc(TcReader *reader, TcContract *contract, TcNameTally *flag_uses, const TcNpc *npc) {
  if (npc->present_when) tc_resolve_when(reader, flag_uses, npc->present_when);
  TC_EACH (TcVariant, variant, npc->schedule.variants)
    variant->record.is_invalid |= !tc_resolve_when(reader, flag_uses, &variant->when);
  TC_EACH_BLOCK (block, npc) {
    if (block->when) block->record.is_invalid |= !tc_resolve_when(reader, flag_uses, block->when);
    resolve_location(reader, contract, npc, block);
    if (block->location_ids.count) make_stops(reader, contract, npc, block);
    contract->block_count++;
  }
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

  tc_define_variables(reader, contract);
  TcNameTally flag_uses = tc_define_known_flags(reader, contract);
  TC_EACH (const TcNpc, npc, contract->npcs) resolve_npc(reader, contract, &flag_uses, npc);
  tc_resolve_routes(reader, contract, &flag_uses);
  tc_resolve_expectations(reader, contract, &flag_uses);
  tc_check_flag_spellings(reader, &flag_uses);
  TC_EACH (TcScenario, scenario, contract->scenarios) tc_resolve_scenario(reader, scenario);
  tc_resolve_scenario_story(reader,
                            &(TcScenario){.flags = contract->request.flags, .variables = contract->request.variables});
  tc_resolve_scenario(reader, &contract->request.run.scenario);
  TC_CHECK_UNIQUE_IDS(reader, contract->weather_rules.list, "rule");
  TC_CHECK_UNIQUE_IDS(reader, contract->scenarios, "scenario");
  TC_CHECK_UNIQUE_IDS(reader, contract->expectations, "expectation");
  if (contract->floor_plans.count)
    tc_check_unique_ids(reader, &contract->floor_plans.items[0].area, contract->floor_plans.count, sizeof(TcFloorPlan),
                        "floor plan");
}
