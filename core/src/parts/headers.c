#include "parts/headers.h"

#include "contract/keys.h"

static void report_unknown_column(const TcRows *rows, const TcJson *header) {
  TcIssues *issues = rows->join->reader->issues;
  if (!*header->string) {
    tc_report(issues, TC_UNKNOWN_KEY, header->at, NULL,
              "This column has no header, so it has no effect. Give it one, such as \"notes\".");
    return;
  }
  const TcRecordType *type = tc_row_type(rows->kind);
  TcGuess guess = tc_guess_key(type, header->string);
  const char *dot = strrchr(header->string, '.');
  const char *outer_path = dot ? tc_substring(rows->arena, header->string, (size_t)(dot - header->string)) : NULL;
  const TcField *outer = dot ? tc_match_column(rows->arena, NULL, rows->kind, outer_path).field : NULL;
  TcGuess inner = outer && outer->record_type ? tc_guess_key(outer->record_type, dot + 1) : (TcGuess){0};
  if (inner.best) {
    guess.best = tc_arena_format(rows->arena, "%s.%s", outer_path, inner.best);
    guess.distance = inner.distance;
  }
  TcIssue *issue =
      tc_report(issues, TC_UNKNOWN_KEY, header->at, NULL, "%s is not a column of a table of %s, so it has no effect.%s",
                TC_QUOTE(header->string), tc_table_kinds.names[rows->kind],
                guess.best ? "" : " Rename it, start a note's header with _, or say what it is under \"fieldNames\".");
  tc_suggest(issues, issue, &guess);
}

static const TcColumn *column_for(const TcRows *rows, TcLevel level, const TcField *field) {
  for (const TcColumn *column = rows->columns; column < rows->columns + rows->column_count; column++)
    if (column->field == field && column->level == level) return column;
  return NULL;
}

/* In a JSON list, two spellings of a key need not be in the same row. */
static void pass_over_if_repeated(const TcRows *rows, TcColumn *column, const TcJson *header) {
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

/* Beside a column of NPCs, a default "routineId" is the one that they follow. */
TcJson tc_default_owner(const TcRows *rows) {
  TcJson npc = tc_default_for(rows->options, tc_field_named(&tc_schedule_type, "npcId"));
  if (npc.type != TC_JSON_ABSENT || column_for(rows, TC_LEVEL_NPC, tc_npc_id_field())) return npc;
  return tc_default_for(rows->options, tc_routine_id_field());
}

static bool lacks_owner(const TcRows *rows) {
  return tc_rows_have_owner(rows->kind) && !column_for(rows, TC_LEVEL_NPC, tc_npc_id_field()) &&
         !column_for(rows, TC_LEVEL_SCHEDULE, tc_routine_id_field()) && tc_default_owner(rows).type == TC_JSON_ABSENT;
}

/* `Name` is the record's id where no other column is. In a designer's sheet of blocks it is the NPC if no other column
 * is; and after the first column it is likelier to be the NPC's name for people. */
static void use_name_column(const TcRows *rows, TcColumn *column, bool is_row_name) {
  bool may_be_id = rows->kind != TC_TABLE_BLOCKS || column == rows->columns;
  const TcField *id = tc_field_with(tc_row_type(rows->kind), TC_OWN_ID);
  if (!is_row_name && lacks_owner(rows))
    *column = (TcColumn){.path = "npcId", .field = tc_npc_id_field(), .level = TC_LEVEL_NPC};
  else if (id && may_be_id && !column_for(rows, TC_LEVEL_RECORD, id))
    *column = (TcColumn){.path = id->key, .field = id};
  else if (is_row_name)
    *column = (TcColumn){0};
}

/* Where no row can have a variant, a condition is the block's own. */
static void give_conditions_to_blocks(const TcRows *rows) {
  bool has_variants = column_for(rows, TC_LEVEL_VARIANT, tc_variant_id_field()) ||
                      tc_default_for(rows->options, tc_variant_id_field()).type != TC_JSON_ABSENT;
  for (TcColumn *column = rows->columns; !has_variants && column < rows->columns + rows->column_count; column++)
    if (column->level == TC_LEVEL_VARIANT && tc_is_condition_path(column->path)) column->level = TC_LEVEL_RECORD;
}

void tc_match_headers(TcRows *rows) {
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
  give_conditions_to_blocks(rows);
  if (name_index != TC_NONE)
    use_name_column(rows, &rows->columns[name_index], !name_index && rows->table->is_data_table);
}

static bool lacks_variant_id(const TcRows *rows) {
  bool has_variant_column = false;
  for (int i = 0; i < rows->column_count; i++)
    has_variant_column |= rows->columns[i].field && rows->columns[i].level == TC_LEVEL_VARIANT;
  return has_variant_column && !rows->table->is_data_table &&
         !column_for(rows, TC_LEVEL_VARIANT, tc_variant_id_field()) &&
         tc_default_for(rows->options, tc_variant_id_field()).type == TC_JSON_ABSENT;
}

static bool is_supplied(const TcRows *rows, const TcRecordType *type, const char *key) {
  const TcField *field = tc_field_named(type, key);
  return column_for(rows, TC_LEVEL_RECORD, field) || tc_default_for(rows->options, field).type != TC_JSON_ABSENT;
}

static bool lacks_column(const TcRows *rows, const TcRecordType *type, const TcField *field) {
  if (is_supplied(rows, type, field->key)) return false;
  if (type == &tc_block_type && !strcmp(field->key, "locationId"))
    return !is_supplied(rows, type, "locationIds") && !is_supplied(rows, type, "absent");
  return field->flags & TC_REQUIRED && field->kind != TC_KIND_RECORD &&
         !(field->unless && is_supplied(rows, type, field->unless));
}

bool tc_check_headers(const TcRows *rows) {
  TcIssues *issues = rows->join->reader->issues;
  const TcRecordType *type = tc_row_type(rows->kind);
  int errors = issues->counts[TC_ERROR];
  if (lacks_owner(rows))
    tc_report(issues, TC_MISSING_FIELD, rows->table->at, NULL,
              "A table of %s needs a column \"npc\" or \"routine\", to say whose each is. If one has another header, "
              "say so under \"fieldNames\".",
              tc_table_kinds.names[rows->kind]);
  if (lacks_variant_id(rows))
    tc_report(issues, TC_MISSING_FIELD, rows->table->at, NULL,
              "A mode or a chance is a variant's, so this table needs a column \"variant\" to name it.");
  for (const TcField *field = type->fields; field < type->fields + type->field_count; field++) {
    if (lacks_column(rows, type, field))
      tc_report(issues, TC_MISSING_FIELD, rows->table->at, NULL,
                "A table of %s needs a column \"%s\". Add one, or say which it is under \"fieldNames\", or give it "
                "under \"defaults\". If its rows are something else, say what with \"into\".",
                tc_table_kinds.names[rows->kind], field->key);
  }
  return issues->counts[TC_ERROR] == errors;
}
