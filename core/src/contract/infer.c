#include "contract/infer.h"

#include "base/sort.h"
#include "contract/npc_records.h"
#include "contract/suspects.h"

typedef struct {
  TcNameTally tally;
  TcMap slept_at, worked_at; /* Sets of ids. */
} Places;

static void count_use(Places *places, const TcContract *contract, const TcNpc *npc, const TcBlock *block,
                      const TcName *id) {
  if (tc_is_own_place_name(id->symbol)) id = tc_find_own_place(contract, npc, id->symbol);
  if (!id || !id->symbol) return;
  tc_count_name(&places->tally, *id);
  if (block->is_absent) return;
  if (block->activity.index == TC_SLEEP) tc_map_add(&places->slept_at, tc_address_key(id->symbol), 0);
  if (block->activity.index == TC_WORK) tc_map_add(&places->worked_at, tc_address_key(id->symbol), 0);
}

static TcBindingType type_of(const Places *places, const TcSymbol *id) {
  if (tc_map_get(&places->slept_at, tc_address_key(id)) != TC_NONE) return TC_HOME;
  return tc_map_get(&places->worked_at, tc_address_key(id)) != TC_NONE ? TC_WORKPLACE : TC_CUSTOM_PLACE;
}

static void add_locations(TcReader *reader, TcLocations *locations, const Places *places) {
  TcLocation *items = TC_NEW(reader->arena, TcLocation, locations->count + places->tally.names.count);
  if (locations->count) memcpy(items, locations->items, (size_t)locations->count * sizeof *items);
  locations->items = items;
  TC_EACH (const TcCountedName, name, places->tally.names) {
    if (name->uses == TC_DECLARED) continue;
    TcLocation *location = &items[locations->count++];
    tc_set_defaults(&tc_location_type, location);
    location->record.at = name->first_use.at;
    location->id = name->first_use;
    location->type = (int)type_of(places, name->first_use.symbol);
    tc_location_type.finish(reader, location);
  }
}

static void check_activities(TcReader *reader, const TcContract *contract) {
  TcNameTally tally = tc_new_tally(reader->scratch);
  tally.names.items = TC_NEW(reader->scratch, TcCountedName, contract->activities.count);
  TC_EACH (const TcActivity, activity, contract->activities)
    tally.names.items[tally.names.count++] = (TcCountedName){.text = activity->name,
                                                             .first_use = {.at = activity->inferred_at},
                                                             .uses = activity->inferred_at ? 0 : TC_DECLARED};
  TC_EACH (const TcNpc, npc, contract->npcs) {
    TC_EACH_BLOCK (block, npc) {
      TcCountedName *name = &tally.names.items[block->activity.index];
      if (name->uses != TC_DECLARED) name->uses++;
    }
  }
  tc_report_suspects(reader, &tally, "activity");
}

void tc_infer_locations(TcReader *reader, TcContract *contract) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  Places places = {.tally = tc_new_tally(reader->scratch),
                   .slept_at = {.arena = reader->scratch},
                   .worked_at = {.arena = reader->scratch}};
  TC_EACH (const TcLocation, location, contract->locations) tc_declare_name(&places.tally, location->id);
  TC_EACH (const TcWaypoint, waypoint, contract->waypoints) tc_declare_name(&places.tally, waypoint->id);
  TC_EACH (const TcNpc, npc, contract->npcs) {
    TC_EACH (const TcLocation, location, npc->registry.locations) tc_declare_name(&places.tally, location->id);
    TC_EACH_BLOCK (block, npc) {
      count_use(&places, contract, npc, block, &block->location_id);
      TC_EACH (const TcName, id, block->location_ids) count_use(&places, contract, npc, block, id);
    }
  }
  add_locations(reader, &contract->locations, &places);
  tc_report_suspects(reader, &places.tally, "location");
  check_activities(reader, contract);
  tc_arena_rewind(reader->scratch, mark);
}
