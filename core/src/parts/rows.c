#include "parts/rows.h"

#include "contract/contract_records.h"
#include "contract/keys.h"
#include "contract/scalars.h"
#include "parts/cells.h"
#include "parts/headers.h"
#include "parts/layout.h"

/* Sorts a row's cells into an object for each level that it gives anything of. Returns whether it has any of its own
 * record's, beyond a note. */
static bool read_row(const TcRows *rows, const TcJson *row, TcJson levels[TC_LEVEL_COUNT]) {
  bool has_record = false;
  TC_JSON_EACH (cell, row) {
    uint64_t header = rows->table->is_text ? tc_address_key(cell.key) : tc_text_key(cell.key);
    const TcColumn *column = &rows->columns[tc_map_get(&rows->index_by_header, header)];
    if (!column->path) continue;
    TcJson value = cell;
    if (column->field && rows->table->is_text)
      value = tc_read_cell(rows->arena, rows->options, column->field, &cell);
    else if (column->field)
      value = tc_translate(rows->arena, rows->options, column->field, &cell);
    if (tc_is_unset(rows->table->is_text ? NULL : column->field, &value)) continue;
    TcJson *level = &levels[column->level];
    if (level->type == TC_JSON_ABSENT)
      *level = tc_new_object(rows->arena, column->level == TC_LEVEL_RECORD ? row->at : cell.at);
    if (column->field)
      tc_json_add_at_path(rows->arena, level, column->path, value);
    else
      tc_json_add(rows->arena, level, column->path, value);
    has_record |= column->field && column->level == TC_LEVEL_RECORD;
  }
  return has_record;
}

static void add_schedule(const TcRows *rows, TcJson *npc, const TcJson *schedule) {
  if (schedule->type == TC_JSON_ABSENT) return;
  TcJson part = tc_wrap(rows->arena, "schedule", *schedule);
  TcClash clash = tc_merge(rows->arena, &tc_npc_type, npc, &part, TC_ONLY_SCALARS_REPEAT);
  if (clash.key)
    tc_report(rows->join->reader->issues, TC_DUPLICATE_KEY, clash.second, NULL,
              "This row gives the schedule's \"%s\" twice. Keep one.", clash.key);
}

/* A row that names neither an NPC nor a routine is for the one above, or else the default. Returns false if there is
 * none. */
static bool settle_owner(TcRows *rows, const TcJson *row, TcJson levels[TC_LEVEL_COUNT]) {
  TcJson owner = tc_member_for(&levels[TC_LEVEL_NPC], tc_npc_id_field());
  if (owner.type == TC_JSON_ABSENT) owner = tc_member_for(&levels[TC_LEVEL_SCHEDULE], tc_routine_id_field());
  if (owner.type != TC_JSON_ABSENT) {
    rows->owner_above = owner;
    return true;
  }
  if (rows->owner_above.type == TC_JSON_ABSENT) rows->owner_above = tc_default_owner(rows);
  owner = rows->owner_above;
  if (owner.type == TC_JSON_ABSENT) {
    tc_report(rows->join->reader->issues, TC_MISSING_FIELD, row->at, NULL,
              "This row has no \"npcId\" or \"routineId\", and nor has any above it.");
    return false;
  }
  TcJson *level = &levels[tc_field_spelt(&tc_npc_type, owner.key) ? TC_LEVEL_NPC : TC_LEVEL_SCHEDULE];
  if (level->type == TC_JSON_ABSENT) *level = tc_new_object(rows->arena, owner.at);
  tc_json_add(rows->arena, level, owner.key, owner);
  return true;
}

/* Settles which variant a block's row is for, if any. */
static void settle_variant(const TcRows *rows, TcCastRow *row) {
  bool is_named = tc_member_for(&row->variant, tc_variant_id_field()).type != TC_JSON_ABSENT;
  TcJson default_id = tc_default_for(rows->options, tc_variant_id_field());
  if (!is_named && default_id.type != TC_JSON_ABSENT) {
    if (row->variant.type == TC_JSON_ABSENT)
      row->variant = tc_new_object(rows->arena, row->block.at ? row->block.at : default_id.at);
    tc_json_add(rows->arena, &row->variant, "variantId", default_id);
  } else if (!is_named && rows->table->is_data_table) {
    row->variant = (TcJson){0}; /* A DataTable gives every row a variant's columns. */
  }
  bool has_default_condition =
      tc_default_for(rows->options, tc_field_named(&tc_variant_type, "when")).type != TC_JSON_ABSENT;
  row->declares_variant = tc_json_count(&row->variant) > 1 || has_default_condition;
  row->declares_variant |=
      tc_member_for(&row->variant, tc_variant_id_field()).type == TC_JSON_ABSENT; /* For the reader to report. */
}

static void join_schedule_row(TcRows *rows, const TcJson *row, TcJson levels[TC_LEVEL_COUNT]) {
  if (!settle_owner(rows, row, levels)) return;
  TcCastRow cast_row = {.variant = levels[TC_LEVEL_RECORD], .declares_variant = true, .options = rows->options};
  if (rows->kind == TC_TABLE_BLOCKS) {
    cast_row.block = levels[TC_LEVEL_RECORD];
    cast_row.variant = levels[TC_LEVEL_VARIANT];
    settle_variant(rows, &cast_row);
  }
  bool is_for_npc = tc_member_for(&levels[TC_LEVEL_NPC], tc_npc_id_field()).type != TC_JSON_ABSENT;
  cast_row.owner = levels[is_for_npc ? TC_LEVEL_NPC : TC_LEVEL_SCHEDULE];
  if (is_for_npc) add_schedule(rows, &cast_row.owner, &levels[TC_LEVEL_SCHEDULE]);
  tc_add_row_to_cast(is_for_npc ? &rows->join->npcs : &rows->join->routines, &cast_row);
}

static void finish_npc_row(const TcRows *rows, TcJson *npc, TcJson *schedule) {
  bool has_default_routine = tc_default_for(rows->options, tc_routine_id_field()).type != TC_JSON_ABSENT;
  if (schedule->type == TC_JSON_ABSENT && has_default_routine) *schedule = tc_new_object(rows->arena, npc->at);
  add_schedule(rows, npc, schedule);
  TcJson *merged = schedule->type == TC_JSON_ABSENT ? NULL : tc_slot_for(npc, tc_field_named(&tc_npc_type, "schedule"));
  if (!merged || merged->type != TC_JSON_OBJECT) return;
  *merged = tc_editable(rows->arena, merged);
  tc_add_defaults(rows->arena, rows->options, &tc_schedule_type, merged);
}

static void join_row(TcRows *rows, const TcJson *row, const TcJson *records) {
  if (row->type != TC_JSON_OBJECT) {
    tc_report_invalid(rows->join->reader, NULL, row, "a row of the table, which is an object");
    return;
  }
  TcJson levels[TC_LEVEL_COUNT] = {{0}}, *record = &levels[TC_LEVEL_RECORD];
  if (read_row(rows, row, levels))
    tc_add_defaults(rows->arena, rows->options, tc_row_type(rows->kind), record);
  else
    *record = (TcJson){0};
  bool is_empty = true;
  for (int level = 0; level < TC_LEVEL_COUNT; level++) is_empty &= levels[level].type == TC_JSON_ABSENT;
  if (is_empty) return;
  if (tc_rows_have_owner(rows->kind)) {
    join_schedule_row(rows, row, levels);
    return;
  }
  if (rows->kind == TC_TABLE_NPCS) finish_npc_row(rows, record, &levels[TC_LEVEL_SCHEDULE]);
  tc_json_add(rows->arena, records, NULL, *record);
}

bool tc_join_table(TcJoin *join, const TcTable *table, const TcReadingOptions *options) {
  TcRows rows = {.join = join,
                 .arena = join->arena,
                 .table = table,
                 .kind = (TcTableKind)table->fit.kind,
                 .options = options,
                 .index_by_header = {.arena = join->arena}};
  tc_match_headers(&rows);
  if (tc_json_count(&table->rows) && !tc_check_headers(&rows)) return false;
  tc_note_part(
      join->reader->layout,
      (TcWrittenPart){
          .at = table->at, .options = options, .kind = rows.kind, .headers = table->headers, .columns = rows.columns});
  TcJson records = tc_new_array(join->arena, table->at);
  TC_JSON_EACH (row, &table->rows) join_row(&rows, &row, &records);
  /* A table of blocks with no rows yet is still a town, with nobody in it. */
  const char *key = tc_rows_have_owner(rows.kind) ? "npcs" : tc_table_kinds.names[rows.kind];
  if (!tc_rows_have_owner(rows.kind) || !join->routines.entries.count)
    tc_join_list(join, tc_field_named(&tc_contract_type, key), &records);
  return true;
}
