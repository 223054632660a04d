#include "edit/additions.h"

#include "contract/road_records.h"
#include "edit/block_ids.h"
#include "edit/lists.h"
#include "edit/own_schedule.h"
#include "edit/write_fields.h"
#include "parts/headers.h"

/* Among `count` records of a type, where the last is written that another can follow; or 0. */
static TcSourceOffset last_in_list(TcDraft *draft, const TcRecordType *type, const void *records, int count) {
  while (count--) {
    TcSourceOffset at = ((const TcRecord *)((const char *)records + (size_t)count * type->size))->at;
    if (tc_can_add_beside(draft, type, at)) return at;
  }
  return 0;
}

static bool add_after(TcDraft *draft, const TcRecordType *type, TcSourceOffset last, const TcJson *record) {
  TcWritten neighbour;
  return tc_open_written(&neighbour, draft, type, last) && tc_add_beside(&neighbour, record);
}

/* `key` is that of the contract's list. */
static bool add_shared(TcDraft *draft, const TcRecordType *type, const char *key, TcSourceOffset last,
                       const void *record) {
  TcJson standard = tc_standard_record(draft, type, record);
  TcWritten root;
  if (last) return add_after(draft, type, last, &standard);
  return tc_open_root(&root, draft, key) && tc_add_to_list(&root, key, &standard);
}

static bool add_location(TcDraft *draft, const TcLocation *location) {
  const TcLocations *all = &draft->contract->locations;
  return add_shared(draft, &tc_location_type, "locations",
                    last_in_list(draft, &tc_location_type, all->items, all->count), location);
}

static TcLocation new_location(TcName id, int type, TcPoint position) {
  TcLocation location = {0};
  tc_set_defaults(&tc_location_type, &location);
  location.id = id;
  location.type = type;
  location.position = position;
  return location;
}

static const TcPlace *find_place(const TcDraft *draft, TcName id) {
  int place = tc_defined_place(draft->contract, tc_draft_symbol(draft, id.symbol->text));
  return place == TC_NONE ? NULL : &draft->contract->places.items[place];
}

/* With `infer`, it is where a block first names it. */
static bool is_inferred(const TcLocation *location) { return location && location->record.at == location->id.at; }

bool tc_add_place(TcDraft *draft, const TcEdit *edit) {
  const TcPlace *place = find_place(draft, edit->location_id);
  if (place && !is_inferred(place->location))
    return tc_refuse(draft, TC_DUPLICATE_ID, "There is a place %s already.", TC_QUOTE_ID(place->id));
  TcLocation location = new_location(edit->location_id, edit->binding_type, edit->position);
  location.name = edit->name;
  location.owner = edit->owner;
  location.indoor = edit->indoor;
  location.area = edit->area;
  return add_location(draft, &location);
}

bool tc_add_route(TcDraft *draft, const TcEdit *edit) {
  if (edit->from.symbol == edit->to.symbol)
    return tc_refuse(draft, TC_INVALID_VALUE, "A route needs two different places.");
  TcRoute route = {.from = edit->from, .to = edit->to, .minutes = edit->minutes, .one_way = edit->one_way == true};
  const TcContract *contract = draft->contract;
  return add_shared(draft, &tc_route_type, "routes",
                    last_in_list(draft, &tc_route_type, contract->routes.items, contract->routes.count), &route);
}

static bool write_position(TcDraft *draft, const TcPlace *place, TcPoint position) {
  TcWritten written;
  if (!tc_open_written(&written, draft, place->location ? &tc_location_type : &tc_waypoint_type,
                       place->location ? place->location->record.at : place->waypoint->record.at))
    return false;
  TcJson numbers = tc_new_array(draft->arena, 0);
  tc_json_add(draft->arena, &numbers, NULL, tc_new_number(position.x, 0));
  tc_json_add(draft->arena, &numbers, NULL, tc_new_number(position.y, 0));
  tc_write_field(&written, "position", numbers);
  tc_reread(draft);
  return !tc_is_refused(draft);
}

static bool is_at(const TcPlace *place, TcPoint position) {
  TcPoint own = place->location ? place->location->position : place->waypoint->position;
  return own.at && own.x == position.x && own.y == position.y;
}

bool tc_move_place(TcDraft *draft, const TcEdit *edit) {
  const TcPlace *place = find_place(draft, edit->location_id);
  if (!place)
    return tc_refuse(draft, TC_UNKNOWN_REFERENCE, "There is no place %s.", TC_QUOTE_ID(edit->location_id.symbol));
  if (is_inferred(place->location)) {
    TcLocation location = new_location(edit->location_id, place->location->type, edit->position);
    return add_location(draft, &location);
  }
  /* Two new members, one for each axis, take a round each. */
  for (int round = 0; place && round < 2; round++) {
    if (!write_position(draft, place, edit->position)) return false;
    place = find_place(draft, edit->location_id);
    if (place && is_at(place, edit->position)) return true;
  }
  return tc_refuse(draft, TC_NOT_EDITABLE, "The position of %s can be changed only in its text.",
                   TC_QUOTE_ID(edit->location_id.symbol));
}

/* ---- NPCs ---- */

static TcBlocks own_blocks(TcArena *arena, const TcBlocks *blocks, bool has_routine) {
  TcBlocks own = {.items = TC_NEW(arena, TcBlock, blocks->count), .at = has_routine ? 0 : blocks->at};
  TC_EACH (const TcBlock, block, *blocks) {
    if (block->is_from_routine) continue;
    own.items[own.count] = *block;
    if (tc_is_named_by_start(block) && !has_routine) own.items[own.count].id = (TcName){0};
    own.count++;
  }
  return own;
}

static TcSchedule own_schedule(TcDraft *draft, const TcNpc *npc) {
  const TcRoutine *routine = tc_routine_of(draft->contract, npc);
  TcSchedule own = npc->schedule;
  own.npc_id = (TcName){0};
  own.blocks = own_blocks(draft->arena, &own.blocks, routine != NULL);
  own.variants = (TcVariants){.items = TC_NEW(draft->arena, TcVariant, own.variants.count)};
  if (!own.has_own_jitter) own.jitter = 0;
  TC_EACH (const TcVariant, variant, npc->schedule.variants) {
    if (tc_is_routines_variant(routine, variant)) continue;
    own.variants.items[own.variants.count] = *variant;
    own.variants.items[own.variants.count++].blocks = own_blocks(draft->arena, &variant->blocks, false);
  }
  return own;
}

/* The first to give a name has it. */
static void add_place_name(TcArena *arena, const TcJson *places, const char *name, const TcSymbol *id) {
  TC_JSON_EACH (place, places) {
    if (tc_equal_ignoring_case(place.key + (*place.key == '@'), name + (*name == '@'))) return;
  }
  if (id) tc_json_add(arena, places, name, tc_new_string(id->text, 0));
}

static TcJson place_names(TcArena *arena, const TcEdit *edit, const TcNpc *model) {
  TcJson places = tc_new_object(arena, 0);
  TC_EACH (const TcNamedId, entry, edit->places)
    add_place_name(arena, &places, entry->key.symbol->text, entry->id.symbol);
  if (!model) return places;
  TC_EACH (const TcNamedId, entry, model->places)
    add_place_name(arena, &places, entry->key.symbol->text, entry->id.symbol);
  /* The copy does not own what its model does. */
  if (model->schedule.routine_id.symbol) {
    add_place_name(arena, &places, "home", model->home.symbol);
    add_place_name(arena, &places, "workplace", model->workplace.symbol);
  }
  return places;
}

static TcJson new_npc(TcDraft *draft, const TcEdit *edit, const TcNpc *model) {
  TcNpc npc = {0};
  tc_set_defaults(&tc_npc_type, &npc);
  npc.schedule.record.at = edit->record.at;
  if (!edit->routine_id.symbol) npc.schedule.blocks.at = edit->record.at;
  if (model) {
    npc = *model;
    npc.schedule = own_schedule(draft, model);
    npc.registry.npc_id = (TcName){0};
    npc.places = (TcNamedIds){0};
  }
  npc.id = edit->npc_id;
  npc.name = edit->name;
  if (edit->routine_id.symbol) npc.schedule.routine_id = edit->routine_id;
  TcJson places = place_names(draft->arena, edit, model), record = tc_new_object(draft->arena, 0);
  TcJson standard = tc_standard_record(draft, &tc_npc_type, &npc);
  TC_JSON_EACH (member, &standard) {
    if (!strcmp(member.key, "schedule") && tc_json_count(&places)) tc_json_add(draft->arena, &record, "places", places);
    tc_json_add(draft->arena, &record, member.key, member);
  }
  return record;
}

static bool fits_in_row(const TcJson *npc) {
  TcJson schedule = tc_json_member(npc, "schedule"), blocks = tc_json_member(&schedule, "blocks");
  return !tc_json_count(&blocks) && !tc_json_member(&schedule, "variants").at && !tc_json_member(npc, "registry").at;
}

/* Its rows again, at the end of the table, for another NPC. */
static bool copy_rows(TcDraft *draft, const TcEdit *edit, const TcNpc *model, const TcWrittenPart *table) {
  TcWritten row;
  if (!tc_open_written(&row, draft, &tc_npc_type, table->at)) return false;
  TC_EACH_BLOCK (block, model) {
    if (block->is_from_routine || tc_draft_source(draft, block->record.at) != row.source) continue;
    row.row = tc_last_row(row.sheet) + 1;
    tc_queue_new_row(draft, row.source, row.row, tc_draft_cell(draft, block->record.at).line);
    tc_write_field(&row, "npcId", tc_new_string(edit->npc_id.symbol->text, 0));
  }
  return tc_reread(draft);
}

/* A table of blocks has no column for a name. */
static bool add_to_table_of_blocks(TcDraft *draft, const TcEdit *edit, const TcNpc *model, const TcWrittenPart *table) {
  if (model && model->schedule.blocks.count && !model->schedule.routine_id.symbol &&
      tc_draft_source(draft, table->at)->columns)
    return copy_rows(draft, edit, model, table);
  if (model || edit->routine_id.symbol)
    return tc_refuse_at(draft, table->at,
                        "This NPC cannot be added to a table by itself. Include the table from a townclock.json.");
  TcWritten row;
  if (!tc_begin_row(&row, draft, table)) return false;
  TcWritten npc = tc_at_level(&row, TC_LEVEL_NPC);
  tc_write_field(&npc, "npcId", tc_new_string(edit->npc_id.symbol->text, 0));
  return tc_end_row(&row);
}

bool tc_add_npc(TcDraft *draft, const TcEdit *edit) {
  const TcContract *contract = draft->contract;
  const TcSymbol *taken = tc_draft_symbol(draft, edit->npc_id.symbol->text);
  if (taken && taken->npc != TC_NONE)
    return tc_refuse(draft, TC_DUPLICATE_ID, "There is an NPC %s already.", TC_QUOTE_ID(taken));
  const TcNpc *model = edit->copy_of.symbol ? tc_edited_npc(draft, edit->copy_of.symbol->text) : NULL;
  if (edit->routine_id.symbol) tc_edited_routine(draft, edit->routine_id.symbol->text);
  if (tc_is_refused(draft)) return false;
  TcJson npc = new_npc(draft, edit, model);
  TcSourceOffset last = last_in_list(draft, &tc_npc_type, contract->npcs.items, contract->npcs.count);
  if (last && (!tc_draft_source(draft, last)->columns || fits_in_row(&npc)))
    return add_after(draft, &tc_npc_type, last, &npc);
  const TcWrittenPart *table = tc_table_for_blocks(draft, false);
  if (table && !tc_is_object_node(tc_draft_node(draft, contract->record.at)))
    return add_to_table_of_blocks(draft, edit, model, table);
  return tc_add_to_cast_list(draft, &npc);
}
