#include "parts/included_tables.h"

#include "contract/shapes.h"

void tc_note_dialect(const TcTownFiles *files, TcSourceOffset at, const TcReadingOptions *options) {
  if (tc_is_unreal(options)) ((TcSource *)tc_source_at(&files->reader->issues->sources, at))->ids_ignore_case = true;
}

static void add_table(TcTableReader *tables, const TcTable *table, const TcReadingOptions *options) {
  tables->row_count += tc_json_count(&table->rows);
  if (tables->row_count > TC_MAX_TABLE_ROWS) {
    tc_refuse_town(tables->files, table->at, "With this table, the town has more than the limit of 250,000 rows.");
    return;
  }
  TcReadingOptions unreal = {.dialect = TC_UNREAL_DIALECT, .outer = options};
  if (table->is_data_table) options = tc_copy(tables->files->arena, &unreal, sizeof unreal);
  tc_note_dialect(tables->files, table->at, options);
  if (!tc_join_table(tables->join, table, options)) tc_note_unread_part(tables->files);
}

static void report_no_table(const TcTownFiles *files, const TcTable *table) {
  TcIssues *issues = files->reader->issues;
  if (table->fit.kind != TC_NONE)
    tc_report(issues, TC_TABLE_UNREADABLE, table->at, NULL,
              "No row near the top has the headers of a table of %s. Add one, or say what the columns are under "
              "\"fieldNames\".",
              tc_table_kinds.names[table->fit.kind]);
  else if (tc_json_count(&table->headers))
    tc_report(issues, TC_TABLE_UNREADABLE, table->at, NULL,
              "The columns do not say what this table's rows are. For blocks, use the headers NPC, Start, End, "
              "Activity and Place. Otherwise include it with \"into\", and \"fieldNames\" for other headers.");
  else
    tc_report(issues, TC_TABLE_UNREADABLE, table->at, NULL,
              "This table is empty. It needs a row of headers, such as NPC, Start, End, Activity and Place.");
  tc_note_unread_part(files);
}

static void report_missing_sheet(const TcTownFiles *files, TcName wanted, const TcSheets *sheets) {
  enum { MOST_LISTED = 12 };
  TcIssues *issues = files->reader->issues;
  TcText names = {.arena = issues->arena};
  TcGuess guess = {.word = wanted.symbol->text};
  int count = tc_min(sheets->count, MOST_LISTED);
  for (int i = 0; i < sheets->count && sheets->items[i].name; i++) {
    tc_guess_consider(&guess, sheets->items[i].name);
    if (i >= count) continue;
    tc_append_separator(&names, i, count, "and");
    tc_append(&names, TC_QUOTE(sheets->items[i].name));
  }
  TcIssue *issue = tc_report(issues, TC_INCLUDE_MISSING, wanted.at, NULL, "There is no sheet %s. The file has %s.",
                             TC_QUOTE(guess.word), names.size ? tc_text_string(&names) : "none: only a workbook does");
  tc_suggest(issues, issue, &guess);
  tc_note_unread_part(files);
}

/* Among several sheets some are remarks, and some the choices for drop-down lists: NPC, Activity and Place with no
 * times. */
static bool is_table_among_sheets(const TcTownFiles *files, const TcTable *table) {
  const TcTableFit *fit = &table->fit;
  if (fit->is_told && fit->known >= (fit->kind == TC_TABLE_BLOCKS ? 3 : 2)) return true;
  int known = tc_max(fit->known, fit->most_known);
  if (known >= 2 && known < tc_json_count(&table->headers))
    tc_report(
        files->reader->issues, TC_UNKNOWN_KEY, table->at, NULL,
        "This sheet is not read, as its headers are only partly those of a table. Rename the others, or say what they "
        "are under \"fieldNames\". If it is not for the town, hide it, or include each that is by its \"sheet\".");
  return false;
}

void tc_include_workbook(TcTableReader *tables, const TcTownFile *file, const TcInclude *include,
                         const TcReadingOptions *options) {
  TcTownFiles *files = tables->files;
  TcSheets sheets = {0};
  if (!tc_list_sheets(files, file, &sheets)) tc_note_unread_part(files);
  const char *wanted = tc_text_of(include->sheet.symbol);
  int shown = 0;
  TC_EACH (const TcSheet, sheet, sheets) shown += !sheet->is_hidden;
  bool has_table = false;
  TcTable widest = {.fit = {.kind = TC_NONE}};
  TC_EACH (const TcSheet, sheet, sheets) {
    if (wanted ? !sheet->name || !tc_same_word(wanted, sheet->name) : sheet->is_hidden) continue;
    uint64_t key = tc_mix(tc_address_key(file), (uint64_t)(sheet - sheets.items));
    TcTable table;
    if (tc_map_get(&tables->read_sheets, key) != TC_NONE) {
      has_table = true;
    } else if (!tc_table_of_sheet(&table, files, file, sheet, options, include->into)) {
      return;
    } else if (wanted || shown == 1 ? table.fit.known > 0 : is_table_among_sheets(files, &table)) {
      has_table = true;
      tc_map_add(&tables->read_sheets, key, 0);
      add_table(tables, &table, options);
    } else if (!widest.at || tc_json_count(&table.headers) > tc_json_count(&widest.headers)) {
      widest = table;
    }
  }
  if (has_table || !sheets.count) return;
  if (!widest.at && wanted) {
    report_missing_sheet(files, include->sheet, &sheets);
    return;
  }
  if (!widest.at) widest.at = file->root.at;
  report_no_table(files, &widest);
}

void tc_include_json_table(TcTableReader *tables, const TcJson *value, const TcInclude *include,
                           const TcReadingOptions *options) {
  TcTownFiles *files = tables->files;
  TcJson rows = *value;
  if (value->type == TC_JSON_OBJECT) {
    const TcField list = {.kind = TC_KIND_RECORD,
                          .flags = TC_IS_LIST | TC_MAY_BE_KEYED,
                          .record_type = tc_row_type((TcTableKind)include->into)};
    rows = tc_as_list(files->reader, files->arena, &list, value);
  }
  TcTable table;
  if (!tc_table_of_list(&table, files, &rows, options, include->into)) return;
  if (table.fit.kind != TC_NONE)
    add_table(tables, &table, options);
  else if (tc_json_count(&rows))
    report_no_table(files, &table);
}
