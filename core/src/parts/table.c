#include "parts/table.h"

#include "contract/scalars.h"

static TcSource *add_table_source(TcTownFiles *files, const TcTownFile *file, const char *sheet, int rows,
                                  int columns) {
  TcArena *arena = files->reader->arena;
  TcSource *source = TC_NEW(arena, TcSource, 1);
  *source = (TcSource){.text = "",
                       .document = files->document,
                       .file = file->source->file,
                       .columns = tc_max(columns, 1),
                       .sheet = sheet ? tc_substring(arena, sheet, strlen(sheet)) : NULL};
  source->length = tc_max(rows, 1) * (source->columns + 1);
  tc_add_source(files->reader->issues, source);
  return source;
}

static int position_in(const TcJson *fault, const char *key, int most) {
  double number = tc_json_member(fault, key).number;
  return number >= 1 && number <= most ? (int)number : 1;
}

TcCode tc_table_fault_code(const char *name) {
  if (name && !strcmp(name, tc_code_name(TC_JSON_SYNTAX))) return TC_JSON_SYNTAX;
  return name && !strcmp(name, tc_code_name(TC_LIMIT_EXCEEDED)) ? TC_LIMIT_EXCEEDED : TC_TABLE_UNREADABLE;
}

static void report_fault(TcTownFiles *files, const TcTownFile *file, const TcJson *fault) {
  const char *name = tc_json_member(fault, "code").string, *message = tc_json_member(fault, "message").string;
  TcCode code = tc_table_fault_code(name);
  int row = position_in(fault, "row", TC_MAX_TABLE_ROWS + 1),
      column = position_in(fault, "column", TC_MAX_TABLE_COLUMNS + 1);
  tc_report(files->reader->issues, code, tc_cell_at(add_table_source(files, file, NULL, row, column), row, column),
            NULL, "%s",
            message ? message
                    : "A table's cells must be given as { \"sheets\": [{ \"sheet\": name, \"rows\": [[text, ...], ...] "
                      "}, ...] }.");
}

bool tc_list_sheets(TcTownFiles *files, const TcTownFile *file, TcSheets *sheets) {
  tc_parse_lists(files->arena, &file->root);
  TcJson list = tc_json_member(&file->root, "sheets");
  TC_JSON_EACH (sheet, &list)
    *TC_PUSH(files->arena, *sheets) = (TcSheet){.name = tc_json_member(&sheet, "sheet").string,
                                                .rows = tc_json_member(&sheet, "rows"),
                                                .is_hidden = tc_json_member(&sheet, "hidden").number != 0};
  if (list.type == TC_JSON_ARRAY) return true;
  TcJson fault = tc_json_member(&file->root, "fault");
  report_fault(files, file, &fault);
  return false;
}

static bool check_size(TcTownFiles *files, TcSourceOffset at, int rows, int columns) {
  if (rows > TC_MAX_TABLE_ROWS) tc_refuse_town(files, at, "The table has more than the limit of 250,000 rows.");
  if (columns > TC_MAX_TABLE_COLUMNS) tc_refuse_town(files, at, "The table has more than the limit of 1,024 columns.");
  return !files->is_past_limit;
}

/* The cells of a row that are not empty, as a list of trimmed strings. */
static TcJson cells_of(TcArena *arena, const TcSource *source, int row_number, const TcJson *row) {
  TcJson cells = tc_new_array(arena, tc_cell_at(source, row_number, 0));
  TcSourceOffset at = cells.at;
  TC_JSON_EACH (cell, row) {
    int length = 0;
    const char *text = cell.type == TC_JSON_STRING ? tc_trim(cell.string, &length) : NULL;
    at++;
    if (length)
      tc_json_add(arena, &cells, NULL,
                  tc_new_string(text[length] ? tc_substring(arena, text, (size_t)length) : text, at));
  }
  return cells;
}

/* Returns the header's row number, or 0 if the sheet is empty. */
static int find_header(TcTable *table, TcTownFiles *files, const TcSource *source, const TcSheet *sheet,
                       const TcReadingOptions *options, int into) {
  int number = 0, header_number = 0, tried = 0;
  TC_JSON_EACH (row, &sheet->rows) {
    TcJson cells = cells_of(files->arena, source, ++number, &row);
    if (!tc_json_count(&cells)) continue;
    TcTableFit fit = tc_fit_table(files->reader->scratch, options, into, &cells);
    /* Where nothing fits, the widest row is the likeliest to be meant, and is the one to report. */
    bool is_wider = !table->fit.known && tc_json_count(&cells) > tc_json_count(&table->headers);
    if (fit.known > table->fit.known || is_wider) {
      table->fit = fit;
      table->headers = cells;
      header_number = number;
    }
    if (++tried == TC_MOST_TITLE_ROWS) break;
  }
  return header_number;
}

/* A column with no header gets a key all the same, so that it is reported as any unknown one is. */
static const char *key_for(TcTable *table, TcArena *arena, const char **keys, const TcJson *cell, int column) {
  if (!keys[column]) {
    keys[column] = "";
    tc_json_add(arena, &table->headers, NULL, tc_new_string("", cell->at));
  }
  return keys[column];
}

static void read_rows(TcTable *table, TcTownFiles *files, const TcSource *source, const TcSheet *sheet,
                      int header_number) {
  const char **keys = TC_NEW(files->arena, const char *, source->columns + 1);
  int number = 0, header_count = tc_json_count(&table->headers);
  TC_JSON_EACH (cell, &table->headers) keys[cell.at - table->headers.at] = cell.string;
  TC_JSON_EACH (row, &sheet->rows) {
    if (++number <= header_number) continue;
    TcJson cells = cells_of(files->arena, source, number, &row);
    int count = tc_json_count(&cells), like_header = 0;
    for (int i = 0; i < count; i++) {
      TcJson *slot = tc_json_slot(&cells, i);
      slot->key = key_for(table, files->arena, keys, slot, (int)(slot->at - cells.at));
      like_header += !strcmp(slot->key, slot->string);
    }
    cells.type = TC_JSON_OBJECT;
    /* A long sheet may have its header again above each NPC. */
    if (count && like_header < header_count) tc_json_add(files->arena, &table->rows, NULL, cells);
  }
}

bool tc_table_of_sheet(TcTable *table, TcTownFiles *files, const TcTownFile *file, const TcSheet *sheet,
                       const TcReadingOptions *options, int into) {
  int rows = tc_json_count(&sheet->rows), columns = 0;
  TC_JSON_EACH (row, &sheet->rows) columns = tc_max(columns, tc_json_count(&row));
  const TcSource *source = add_table_source(files, file, sheet->name, tc_min(rows, TC_MAX_TABLE_ROWS),
                                            tc_min(columns, TC_MAX_TABLE_COLUMNS));
  *table = (TcTable){
      .at = source->base, .rows = tc_new_array(files->arena, source->base), .fit = {.kind = TC_NONE}, .is_text = true};
  if (!check_size(files, source->base, rows, columns)) return false;
  int header_number = find_header(table, files, source, sheet, options, into);
  if (!header_number) return true;
  table->at = table->rows.at = table->headers.at;
  table->is_data_table = !strcmp(tc_json_first(&table->headers).string, "---");
  if (table->fit.known) read_rows(table, files, source, sheet, header_number);
  return true;
}

bool tc_table_of_list(TcTable *table, TcTownFiles *files, const TcJson *list, const TcReadingOptions *options,
                      int into) {
  *table = (TcTable){.at = list->at, .headers = tc_new_array(files->arena, list->at), .rows = *list};
  TcMap seen = {.arena = files->arena};
  TC_JSON_EACH (row, list) {
    TC_JSON_EACH (member, &row) {
      if (member.key && tc_map_add(&seen, tc_text_key(member.key), 0) == TC_NONE)
        tc_json_add(files->arena, &table->headers, NULL, tc_new_string(member.key, tc_key_of(member.at)));
    }
  }
  if (!check_size(files, list->at, tc_json_count(list), seen.count)) return false;
  table->is_data_table = seen.count && !strcmp(tc_json_first(&table->headers).string, "Name");
  table->fit = tc_fit_table(files->reader->scratch, options, into, &table->headers);
  return true;
}
