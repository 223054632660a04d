#include "edit/own_schedule.h"

#include "edit/lists.h"
#include "edit/write_fields.h"
#include "parts/headers.h"

static bool has_column(const TcWrittenPart *table, const TcField *field) {
  for (int i = 0; i < tc_json_count(&table->headers); i++)
    if (table->columns[i].field == field) return true;
  return false;
}

const TcWrittenPart *tc_table_for_blocks(TcDraft *draft, bool needs_variant) {
  const TcWrittenPart *found = NULL;
  TC_EACH (const TcWrittenPart, part, draft->layout.parts) {
    const TcSource *source = tc_draft_source(draft, part->at);
    bool is_writable = source->columns ? !source->sheet : tc_is_array_node(tc_draft_node(draft, part->at));
    if (part->columns && part->kind == TC_TABLE_BLOCKS && is_writable && has_column(part, tc_npc_id_field()) &&
        (!needs_variant || has_column(part, tc_variant_id_field())))
      found = part;
  }
  return found;
}

bool tc_add_to_cast_list(TcDraft *draft, const TcJson *npc) {
  TcWritten root;
  if (!tc_open_root(&root, draft)) return false;
  if (draft->contract->npcs.count && draft->contract->npcs.items->record.at == root.at)
    return TC_REFUSE_AT(draft, root.at,
                        "This file has one NPC's fields at its top. Move them into a list \"npcs\" to add another.");
  return tc_add_to_list(&root, "npcs", npc);
}

static TcJson list_of(TcArena *arena, const char *key, const TcJson *item) {
  TcJson list = tc_new_array(arena, 0);
  tc_json_add(arena, &list, NULL, *item);
  return tc_wrap(arena, key, list);
}

/* Whether a list can be added to the record there. A row of blocks or a cell has no room for one. */
static bool can_hold_lists(TcDraft *draft, TcSourceOffset at) {
  const TcSyntaxNode *node = tc_draft_node(draft, at);
  if (node && tc_is_json_row(draft, node->parent) && !tc_is_object_node(node)) node = node->parent;
  if (!tc_is_object_node(node)) return false;
  return !tc_is_json_row(draft, node) || tc_part_around(draft, at)->kind != TC_TABLE_BLOCKS;
}

/* In an NPC's row, a list of blocks is read as the NPC's schedule, and not as a field of that. */
static const TcSyntaxNode *blocks_in_row(const TcWritten *schedule) {
  TcWritten npc;
  if (!schedule->is_row || !tc_open_written(&npc, schedule->draft, &tc_npc_type, schedule->at)) return NULL;
  const TcSlot *slot = tc_filled_slot(&npc, tc_field_named(&tc_npc_type, "schedule"));
  return slot && tc_is_array_node(slot->node) ? slot->node : NULL;
}

/* `key` is "blocks" or "variants". */
static bool add_to_schedule(TcDraft *draft, const TcNpc *npc, const char *key, const TcJson *record) {
  TcWritten holder;
  TcSourceOffset at = npc->schedule.record.at;
  if (can_hold_lists(draft, at)) {
    if (!tc_open_written(&holder, draft, &tc_schedule_type, at)) return false;
    const TcSyntaxNode *list = strcmp(key, "blocks") ? NULL : blocks_in_row(&holder);
    return list ? tc_add_to_array(draft, list, &tc_block_type, record) : tc_add_to_list(&holder, key, record);
  }
  TcJson schedule = list_of(draft->arena, key, record);
  if (!at && can_hold_lists(draft, npc->record.at)) {
    if (!tc_open_written(&holder, draft, &tc_npc_type, npc->record.at)) return false;
    tc_write_field(&holder, "schedule", schedule);
    return tc_reread(draft);
  }
  /* Parts about one NPC join. */
  TcJson part = tc_wrap(draft->arena, "npcId", tc_new_string(npc->id.symbol->text, 0));
  tc_json_add(draft->arena, &part, "schedule", schedule);
  return tc_add_to_cast_list(draft, &part);
}

/* The row that names an NPC or a variant and has no block, as removing its last leaves it. */
static bool open_empty_row(TcWritten *row, TcDraft *draft, TcSourceOffset at, const TcBlockList *list) {
  const TcSource *source = tc_draft_source(draft, at);
  const TcWrittenPart *table = tc_part_around(draft, at);
  if (!source->columns || source->sheet || !table->columns || table->kind != TC_TABLE_BLOCKS) return false;
  if (!tc_open_written(row, draft, &tc_block_type, tc_cell_at(source, tc_draft_cell(draft, at).line, 0))) return false;
  TcWritten variant = tc_at_level(row, TC_LEVEL_VARIANT);
  return !tc_filled_slot(row, tc_field_named(&tc_block_type, "start")) &&
         !tc_filled_slot(&variant, tc_variant_id_field()) == !list->variant_id;
}

static bool add_row(TcDraft *draft, const TcWrittenPart *table, const TcBlockList *list, const TcJson *block) {
  TcWritten row;
  if (!tc_begin_row(&row, draft, table)) return false;
  TcWritten npc = tc_at_level(&row, TC_LEVEL_NPC), variant = tc_at_level(&row, TC_LEVEL_VARIANT);
  tc_write_field(&npc, "npcId", tc_new_string(list->npc_id, 0));
  if (list->variant_id) tc_write_field(&variant, "variantId", tc_new_string(list->variant_id, 0));
  tc_write_members(&row, block);
  return tc_end_row(&row);
}

/* Where the list's owner is written, and with `*type` what that is. */
static TcSourceOffset holder_of(TcDraft *draft, const TcBlockList *list, const TcRecordType **type) {
  const TcNpc *npc = list->npc_id ? tc_edited_npc(draft, list->npc_id) : NULL;
  const TcRoutine *routine = npc ? NULL : tc_edited_routine(draft, list->routine_id);
  const TcVariants *variants = npc ? &npc->schedule.variants : &routine->variants;
  TC_EACH (const TcVariant, variant, *variants) {
    *type = &tc_variant_type;
    if (&variant->blocks == tc_blocks_of(draft, list)) return variant->record.at;
  }
  *type = npc ? &tc_schedule_type : &tc_routine_type;
  if (!npc) return routine->record.at;
  return npc->schedule.record.at ? npc->schedule.record.at : npc->record.at;
}

static bool add_first_block(TcDraft *draft, const TcBlockList *list, const TcJson *block) {
  const TcRecordType *type;
  TcSourceOffset at = holder_of(draft, list, &type);
  TcWritten holder;
  /* A schedule or a routine may be only its list. */
  if (tc_is_array_node(tc_draft_node(draft, at)) && !tc_part_around(draft, at)->columns)
    return tc_add_to_array(draft, tc_draft_node(draft, at), &tc_block_type, block);
  if (open_empty_row(&holder, draft, at, list)) {
    tc_write_members(&holder, block);
    return tc_reread(draft);
  }
  const TcWrittenPart *table = list->npc_id ? tc_table_for_blocks(draft, list->variant_id != NULL) : NULL;
  if (table && !can_hold_lists(draft, at)) return add_row(draft, table, list, block);
  if (type == &tc_schedule_type) return add_to_schedule(draft, tc_edited_npc(draft, list->npc_id), "blocks", block);
  if (can_hold_lists(draft, at))
    return tc_open_written(&holder, draft, type, at) && tc_add_to_list(&holder, "blocks", block);
  return TC_REFUSE_AT(draft, at, "This has no block yet to put another beside. Add its first in the table.");
}

bool tc_add_to_blocks(TcDraft *draft, const TcBlockList *list, const TcJson *block, int start) {
  const TcBlock *before = NULL;
  const TcBlocks *blocks = tc_blocks_of(draft, list);
  TC_EACH (const TcBlock, other, *blocks) {
    int lead = tc_floor_mod(start - other->window.start, TC_DAY);
    if (tc_is_written_in(list, other) && (!before || lead <= tc_floor_mod(start - before->window.start, TC_DAY)))
      before = other;
  }
  if (!before) return add_first_block(draft, list, block);
  TcJson record =
      before->lacks_end && !before->record.is_invalid ? tc_record_without(draft->arena, block, "end") : *block;
  return tc_add_after(draft, &tc_block_type, before->record.at, &record);
}

/* The NPC's copy of a routine's block has its own times, but its places have been looked up. */
static TcBlock with_routines_places(const TcBlock *block, const TcBlocks *originals) {
  const TcBlock *original = tc_block_written_at(originals, block->record.at);
  TcBlock copy = *block;
  copy.location_id = original->location_id;
  copy.location_ids = original->location_ids;
  return copy;
}

bool tc_override_block(TcDraft *draft, const TcBlockList *list, const TcBlock *block) {
  const TcRoutine *routine = tc_routine_of(draft->contract, tc_edited_npc(draft, list->npc_id));
  TcBlock copy = with_routines_places(block, &routine->blocks);
  TcJson record = tc_standard_record(draft, &tc_block_type, &copy);
  return tc_add_to_blocks(draft, list, &record, block->window.start);
}

bool tc_override_variant(TcDraft *draft, const TcNpc *npc, const TcVariant *variant) {
  TcVariant copy = *variant;
  copy.blocks.items = TC_NEW(draft->arena, TcBlock, copy.blocks.count);
  TC_EACH (const TcVariant, original, tc_routine_of(draft->contract, npc)->variants) {
    for (int i = 0; original->record.at == variant->record.at && i < copy.blocks.count; i++)
      copy.blocks.items[i] = with_routines_places(&variant->blocks.items[i], &original->blocks);
  }
  TcJson record = tc_standard_record(draft, &tc_variant_type, &copy);
  return add_to_schedule(draft, npc, "variants", &record);
}

/* A table may say it again on each of the NPC's rows, and they must agree. */
static void repeat_in_rows(const TcWritten *first, const TcNpc *npc, const char *old_text, TcJson ids) {
  const TcField *field = tc_field_named(&tc_schedule_type, "without");
  TC_EACH_BLOCK (block, npc) {
    TcWritten row;
    if (block->is_from_routine || tc_draft_source(first->draft, block->record.at) != first->source ||
        !tc_open_written(&row, first->draft, &tc_schedule_type, block->record.at))
      continue;
    const TcSlot *slot = row.is_row ? tc_filled_slot(&row, field) : NULL;
    if (slot && !strcmp(slot->text, old_text)) tc_write_field(&row, "without", ids);
  }
}

bool tc_set_left_out(TcDraft *draft, const TcNpc *npc, const char *id, bool is_left_out) {
  const TcNames *without = &npc->schedule.without;
  TcJson ids = tc_new_array(draft->arena, 0);
  TC_EACH (const TcName, name, *without) {
    if (strcmp(name->symbol->text, id) != 0)
      tc_json_add(draft->arena, &ids, NULL, tc_new_string(name->symbol->text, 0));
  }
  if ((tc_json_count(&ids) < without->count) == is_left_out) return true;
  if (is_left_out) tc_json_add(draft->arena, &ids, NULL, tc_new_string(id, 0));
  const TcSyntaxNode *node = tc_draft_node(draft, without->at);
  TcSourceOffset at = node ? tc_offset_of_node(node->parent) : without->at;
  TcWritten schedule;
  if (!tc_open_written(&schedule, draft, &tc_schedule_type, at ? at : npc->schedule.record.at)) return false;
  const TcSlot *old = tc_filled_slot(&schedule, tc_field_named(&tc_schedule_type, "without"));
  if (old && schedule.is_row) repeat_in_rows(&schedule, npc, old->text, ids);
  (tc_json_count(&ids) ? tc_write_field : tc_write_absent_value)(&schedule, "without", ids);
  tc_reread(draft);
  return !tc_is_refused(draft);
}
