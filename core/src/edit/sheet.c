#include "edit/sheet.h"

#include "contract/read.h"
#include "contract/scalars.h"

TcDraftSheet *tc_open_sheet(TcArena *arena, TcInput cells) {
  TcDraftSheet *sheet = TC_NEW(arena, TcDraftSheet, 1);
  sheet->arena = sheet->changes.arena = arena;
  TcJson root = {0};
  tc_parse_source(&root, arena, arena, &(TcIssues){.arena = arena}, TC_NEW(arena, TcSource, 1), cells);
  tc_parse_lists(arena, &root);
  TcJson sheets = tc_json_member(&root, "sheets"), first = tc_json_first(&sheets);
  TcJson rows = tc_json_member(&first, "rows");
  TC_JSON_EACH (row, &rows) {
    TcCells texts = {0};
    TC_JSON_EACH (cell, &row) *TC_PUSH(arena, texts) = cell.type == TC_JSON_STRING ? cell.string : "";
    *TC_PUSH(arena, sheet->rows) = texts;
  }
  return sheet;
}

static void put_cells(TcText *out, const char *key, const TcCells *cells) {
  tc_open_array(out, key);
  for (int i = 0; i < cells->count; i++) tc_put_string(out, NULL, cells->items[i]);
  tc_close_array(out);
}

TcInput tc_sheet_json(const TcDraftSheet *sheet, TcArena *arena) {
  TcText json = {.arena = arena};
  tc_append(&json, "{\"sheets\":[{\"sheet\":null,\"rows\":[");
  TC_EACH (const TcCells, row, sheet->rows) put_cells(&json, NULL, row);
  tc_append(&json, "]}]}");
  return (TcInput){json.bytes, json.size};
}

const char *tc_cell_text(const TcDraftSheet *sheet, int row, int column) {
  if (row > sheet->rows.count || column > sheet->rows.items[row - 1].count) return "";
  int length;
  const char *text = tc_trim(sheet->rows.items[row - 1].items[column - 1], &length);
  return text[length] ? tc_substring(sheet->arena, text, (size_t)length) : text;
}

static int used_width(const TcDraftSheet *sheet, int row) {
  int width = sheet->rows.items[row - 1].count;
  while (width && !*tc_cell_text(sheet, row, width)) width--;
  return width;
}

int tc_last_row(const TcDraftSheet *sheet) {
  int row = sheet->rows.count;
  while (row && !used_width(sheet, row)) row--;
  return row;
}

int tc_last_column(const TcDraftSheet *sheet) {
  int column = 0;
  for (int row = 1; row <= sheet->rows.count; row++) column = tc_max(column, used_width(sheet, row));
  return column;
}

static TcText *open_change(TcDraftSheet *sheet, const char *kind, int row) {
  tc_open_object(&sheet->changes, NULL);
  tc_put_string(&sheet->changes, "kind", kind);
  tc_put_int(&sheet->changes, "row", row);
  return &sheet->changes;
}

bool tc_set_cell(TcDraftSheet *sheet, int row, int column, const char *text) {
  if (!strcmp(tc_cell_text(sheet, row, column), text)) return false;
  TcCells *cells = &sheet->rows.items[row - 1];
  while (cells->count < column) *TC_PUSH(sheet->arena, *cells) = "";
  cells->items[column - 1] = tc_substring(sheet->arena, text, strlen(text));
  TcText *change = open_change(sheet, "setCell", row);
  tc_put_int(change, "column", column);
  tc_put_string(change, "text", text);
  tc_close_object(change);
  return true;
}

void tc_insert_row(TcDraftSheet *sheet, int row, int like) {
  TcCells cells = {0};
  for (int i = 0; like && i < sheet->rows.items[like - 1].count; i++)
    *TC_PUSH(sheet->arena, cells) = sheet->rows.items[like - 1].items[i];
  *TC_PUSH(sheet->arena, sheet->rows) = cells;
  TcCells *slot = &sheet->rows.items[row - 1];
  memmove(slot + 1, slot, (size_t)(sheet->rows.count - row) * sizeof *slot);
  *slot = cells;
  put_cells(open_change(sheet, "insertRow", row), "cells", &cells);
  tc_close_object(&sheet->changes);
}

void tc_remove_row(TcDraftSheet *sheet, int row) {
  TcCells *slot = &sheet->rows.items[row - 1];
  memmove(slot, slot + 1, (size_t)(sheet->rows.count - row) * sizeof *slot);
  sheet->rows.count--;
  tc_close_object(open_change(sheet, "removeRow", row));
}
