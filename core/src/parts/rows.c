#include "parts/rows.h"

#include "contract/contract_records.h"
#include "contract/keys.h"
#include "contract/npc_records.h"
#include "contract/scalars.h"
#include "contract/schedule_records.h"
#include "parts/cells.h"

typedef struct {
  TcJoin *join;
  TcArena *arena;
  const TcTable *table;
  TcTableKind kind;
  const TcReadingOptions *options;
  TcColumn *columns; /* One for each header. */
  int column_count;
  TcMap index_by_header;
  TcJson owner_above; /* The last "npcId" or "routineId" that a row gave. */
} Rows;

static void report_unknown_column(const Rows *rows, const TcJson *header) {
  TcIssues *issues = rows->join->reader->issues;
  if (!*header->string) {
    tc_report(issues, TC_UNKNOWN_KEY, header->at, NULL,
              "This column has no header, so it has no effect. Give it one, such as \"notes\".");
    return;
  }
  const TcRecordType *type = tc_row_type(rows->kind);
  TcGuess guess = tc_guess_key(type, header->string);
  TcIssue *issue =
      tc_report(issues, TC_UNKNOWN_KEY, header->at, NULL, "%s is not a column of a table of %s, so it has no effect.%s",
                TC_QUOTE(header->string), tc_table_kinds.names[rows->kind],
                guess.best ? "" : " Rename it, start a note's header with _, or say what it is under \"fieldNames\".");
  tc_suggest(issues, issue, &guess);
}

static const TcColumn *column_for(const Rows *rows, TcLevel level, const TcField *field) {
  for (const TcColumn *column = rows->columns; column < rows->columns + rows->column_count; column++)
    if (column->field == field && column->level == level) return column;
  return NULL;
}

/* In a JSON list, two spellings of a key need not be in the same row. */
static void pass_over_if_repeated(const Rows *rows, TcColumn *column, const TcJson *header) {
  for (int i = 0; rows->table->is_text && column->field && rows->columns + i < column; i++) {
    const TcColumn *earlier = &rows->columns[i];
    bool may_differ = column->field->kind == TC_KIND_TIME || strchr(column->path, '.');
    if (earlier->field != column->field || earlier->level != column->level ||
        (may_differ && !tc_same_word(earlier->path, column->path)))
      continue;
    TcIssues *issues = rows->join->reader->issues;
    TcIssue *issue = tc_report(issues, TC_DUPLICATE_KEY, header->at, NULL,
                               "Another column gives \"%s\" too. Keep one of the two.", column->field->key);
    tc_relate(issues, issue, tc_json_slot(&rows->table->headers, i)->at, "The first is here.");
    *column = (TcColumn){0};
  }
}

static bool is_in_schedule(TcTableKind kind) { return kind == TC_TABLE_BLOCKS || kind == TC_TABLE_VARIANTS; }
static const TcField *npc_id_field(void) { return tc_field_with(&tc_npc_type, TC_OWN_ID); }
static const TcField *routine_id_field(void) { return tc_field_named(&tc_schedule_type, "routineId"); }

static TcJson default_owner(const Rows *rows) {
  TcJson npc = tc_default_for(rows->options, tc_field_named(&tc_schedule_type, "npcId"));
  return npc.type != TC_JSON_ABSENT ? npc : tc_default_for(rows->options, routine_id_field());
}

static bool lacks_owner(const Rows *rows) {
  return is_in_schedule(rows->kind) && !column_for(rows, TC_LEVEL_NPC, npc_id_field()) &&
         !column_for(rows, TC_LEVEL_SCHEDULE, routine_id_field()) && default_owner(rows).type == TC_JSON_ABSENT;
}

/* `Name` is the record's id where no other column is. In a designer's sheet with no other NPC column, it is the NPC. */
static void use_name_column(const Rows *rows, TcColumn *column, bool is_row_name) {
  const TcField *id = tc_field_with(tc_row_type(rows->kind), TC_OWN_ID);
  if (!is_row_name && lacks_owner(rows))
    *column = (TcColumn){.path = "npcId", .field = npc_id_field(), .level = TC_LEVEL_NPC};
  else if (id && !column_for(rows, TC_LEVEL_RECORD, id))
    *column = (TcColumn){.path = id->key, .field = id};
  else if (is_row_name)
    *column = (TcColumn){0};
}

static void match_columns(Rows *rows) {
  const TcJson *headers = &rows->table->headers;
  rows->column_count = tc_json_count(headers);
  rows->columns = TC_NEW(rows->arena, TcColumn, rows->column_count);
  int name_index = TC_NONE;
  for (int i = 0; i < rows->column_count; i++) {
    const TcJson *header = tc_json_slot(headers, i);
    TcColumn *column = &rows->columns[i];
    /* A cell's key is its header's very string, which tells two headers of the same text apart. */
    tc_map_add(&rows->index_by_header,
               rows->table->is_text ? tc_address_key(header->string) : tc_text_key(header->string), i);
    *column = tc_match_column(rows->arena, rows->options, rows->kind, header->string);
    bool is_name = (!i && rows->table->is_data_table) || tc_same_word(header->string, "name");
    if (is_name && name_index == TC_NONE && tc_our_key(rows->options, header->string) == header->string)
      name_index = i;
    else if (column->is_unknown)
      report_unknown_column(rows, header);
    pass_over_if_repeated(rows, column, header);
    /* Once here, or else the reader would try every other spelling for each cell. */
    if (column->field && tc_same_word(column->path, column->field->key)) column->path = column->field->key;
  }
  if (name_index != TC_NONE)
    use_name_column(rows, &rows->columns[name_index], !name_index && rows->table->is_data_table);
}

/* Sorts a row's cells into an object for each level that it gives anything of. Returns whether it has any of its own
 * record's, beyond a note. */
static bool read_row(const Rows *rows, const TcJson *row, TcJson levels[TC_LEVEL_COUNT]) {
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
    if (tc_is_blank(&value)) continue;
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

static void add_schedule(const Rows *rows, TcJson *npc, const TcJson *schedule) {
  if (schedule->type == TC_JSON_ABSENT) return;
  TcJson part = tc_wrap(rows->arena, "schedule", *schedule);
  TcClash clash = tc_merge(rows->arena, &tc_npc_type, npc, &part, TC_ONLY_SCALARS_REPEAT);
  if (clash.key)
    tc_report(rows->join->reader->issues, TC_DUPLICATE_KEY, clash.second, NULL,
              "This row gives the schedule's \"%s\" twice. Keep one.", clash.key);
}

/* A row that names neither an NPC nor a routine is for the default one, or else for the one above. Returns false if
 * there is none. */
static bool settle_owner(Rows *rows, const TcJson *row, TcJson levels[TC_LEVEL_COUNT]) {
  TcJson owner = tc_member_for(&levels[TC_LEVEL_NPC], npc_id_field());
  if (owner.type == TC_JSON_ABSENT) owner = tc_member_for(&levels[TC_LEVEL_SCHEDULE], routine_id_field());
  if (owner.type != TC_JSON_ABSENT) {
    rows->owner_above = owner;
    return true;
  }
  owner = default_owner(rows);
  if (owner.type == TC_JSON_ABSENT) owner = rows->owner_above;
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

static void join_schedule_row(Rows *rows, const TcJson *row, TcJson levels[TC_LEVEL_COUNT]) {
  if (!settle_owner(rows, row, levels)) return;
  TcCastRow cast_row = {.variant = levels[TC_LEVEL_RECORD], .declares_variant = true};
  if (rows->kind == TC_TABLE_BLOCKS) {
    cast_row.block = levels[TC_LEVEL_RECORD];
    cast_row.variant = levels[TC_LEVEL_VARIANT];
    /* A DataTable gives every row these columns, though it names no variant. */
    bool is_named = tc_member_for(&cast_row.variant, tc_field_with(&tc_variant_type, TC_OWN_ID)).type != TC_JSON_ABSENT;
    if (!is_named && rows->table->is_data_table) cast_row.variant = (TcJson){0};
    cast_row.declares_variant = tc_json_count(&cast_row.variant) > 1 || !is_named;
  }
  bool is_for_npc = tc_member_for(&levels[TC_LEVEL_NPC], npc_id_field()).type != TC_JSON_ABSENT;
  cast_row.owner = levels[is_for_npc ? TC_LEVEL_NPC : TC_LEVEL_SCHEDULE];
  if (is_for_npc) add_schedule(rows, &cast_row.owner, &levels[TC_LEVEL_SCHEDULE]);
  tc_add_row_to_cast(is_for_npc ? &rows->join->npcs : &rows->join->routines, &cast_row);
}

static void join_row(Rows *rows, const TcJson *row, const TcJson *records) {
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
  if (is_in_schedule(rows->kind)) {
    join_schedule_row(rows, row, levels);
    return;
  }
  if (levels[TC_LEVEL_SCHEDULE].type != TC_JSON_ABSENT)
    tc_add_defaults(rows->arena, rows->options, &tc_schedule_type, &levels[TC_LEVEL_SCHEDULE]);
  add_schedule(rows, record, &levels[TC_LEVEL_SCHEDULE]);
  tc_json_add(rows->arena, records, NULL, *record);
}

/* One issue for the table, in place of one for each row. */
static bool check_needed_columns(const Rows *rows) {
  TcIssues *issues = rows->join->reader->issues;
  const TcRecordType *type = tc_row_type(rows->kind);
  int errors = issues->counts[TC_ERROR];
  if (lacks_owner(rows))
    tc_report(issues, TC_MISSING_FIELD, rows->table->at, NULL,
              "A table of %s needs a column \"npc\" or \"routine\", to say whose each is. If one has another header, "
              "say so under \"fieldNames\".",
              tc_table_kinds.names[rows->kind]);
  for (const TcField *field = type->fields; field < type->fields + type->field_count; field++) {
    bool is_needed = (field->flags & TC_REQUIRED && field->kind != TC_KIND_RECORD) ||
                     (type == &tc_block_type && field->ids == TC_PLACE_IDS);
    if (is_needed && !column_for(rows, TC_LEVEL_RECORD, field) &&
        tc_default_for(rows->options, field).type == TC_JSON_ABSENT)
      tc_report(issues, TC_MISSING_FIELD, rows->table->at, NULL,
                "A table of %s needs a column \"%s\". Add one, or say which it is under \"fieldNames\", or give it "
                "under \"defaults\".",
                tc_table_kinds.names[rows->kind], field->key);
  }
  return issues->counts[TC_ERROR] == errors;
}

bool tc_join_table(TcJoin *join, const TcTable *table, const TcReadingOptions *options) {
  Rows rows = {.join = join,
               .arena = join->arena,
               .table = table,
               .kind = (TcTableKind)table->fit.kind,
               .options = options,
               .index_by_header = {.arena = join->arena}};
  match_columns(&rows);
  if (tc_json_count(&table->rows) && !check_needed_columns(&rows)) return false;
  TcJson records = tc_new_array(join->arena, table->at);
  TC_JSON_EACH (row, &table->rows) join_row(&rows, &row, &records);
  /* A table of blocks with no rows yet is still a town, with nobody in it. */
  const char *key = is_in_schedule(rows.kind) ? "npcs" : tc_table_kinds.names[rows.kind];
  if (!is_in_schedule(rows.kind) || !join->routines.entries.count)
    tc_join_list(join, tc_field_named(&tc_contract_type, key), &records);
  return true;
}
