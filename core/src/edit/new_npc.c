#include "edit/new_npc.h"

#include "contract/npc_records.h"
#include "edit/block_ids.h"
#include "edit/lists.h"
#include "edit/own_schedule.h"
#include "edit/write_fields.h"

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
    /* Unreal wants each row of a DataTable to have a name of its own. */
    if (!row.source->ids_ignore_case || tc_is_named_by_start(block)) continue;
    TcWritten own = tc_at_level(&row, TC_LEVEL_RECORD);
    const char *name = tc_arena_format(draft->arena, "%s_%s", edit->npc_id.symbol->text, tc_text_of(block->id.symbol));
    tc_write_field(&own, "blockId", tc_new_string(name, 0));
  }
  return tc_reread(draft);
}

/* Whether a table of blocks can say all of the new NPC but its name, for which it has no column. */
static bool fits_table_of_blocks(const TcDraft *draft, const TcEdit *edit, const TcNpc *model,
                                 const TcWrittenPart *table) {
  if (edit->routine_id.symbol || edit->places.count) return false;
  const TcSource *source = tc_draft_source(draft, table->at);
  return !model || (source->columns && tc_draft_source(draft, model->record.at) == source &&
                    model->schedule.blocks.count && !model->schedule.routine_id.symbol);
}

static bool add_to_table_of_blocks(TcDraft *draft, const TcEdit *edit, const TcNpc *model, const TcWrittenPart *table) {
  if (model) return copy_rows(draft, edit, model, table);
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
    return TC_REFUSE(draft, TC_DUPLICATE_ID, "There is an NPC %s already.", TC_QUOTE_ID(taken));
  const TcNpc *model = edit->copy_of.symbol ? tc_edited_npc(draft, edit->copy_of.symbol->text) : NULL;
  if (edit->routine_id.symbol) tc_edited_routine(draft, edit->routine_id.symbol->text);
  if (tc_is_refused(draft)) return false;
  TcJson npc = new_npc(draft, edit, model);
  TcSourceOffset last = tc_last_in_list(draft, &tc_npc_type, contract->npcs.items, contract->npcs.count);
  if (last && (!tc_draft_source(draft, last)->columns || fits_in_row(&npc)))
    return tc_add_after(draft, &tc_npc_type, last, &npc);
  const TcWrittenPart *table = tc_table_for_blocks(draft, false);
  /* The cast starts with any NPC that the root declares, so here it declares none. */
  bool is_cast = table && (!contract->npcs.count || tc_part_around(draft, contract->npcs.items->record.at) == table);
  if (is_cast && fits_table_of_blocks(draft, edit, model, table))
    return add_to_table_of_blocks(draft, edit, model, table);
  return tc_add_to_cast_list(draft, &npc);
}
