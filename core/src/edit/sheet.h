/* A CSV or TSV file's cells as edits change them, and the list of those changes. The core never sees such a file's
 * text, so its caller makes them there. Rows and columns count from 1. */
#ifndef TC_EDIT_SHEET_H
#define TC_EDIT_SHEET_H

#include "json/writer.h"

typedef TC_LIST(const char *) TcCells;

typedef struct TcDraftSheet {
  TcArena *arena;
  TC_LIST(TcCells) rows;
  TcText changes; /* The items of a JSON list. */
} TcDraftSheet;

/* From the JSON of a part's cells, which has been read once without a fault. */
TcDraftSheet *tc_open_sheet(TcArena *arena, TcInput cells);
/* That JSON, as the cells are now. */
TcInput tc_sheet_json(const TcDraftSheet *sheet, TcArena *arena);

/* Without the spaces around it, and "" where there is none. */
const char *tc_cell_text(const TcDraftSheet *sheet, int row, int column);
/* The last row, and the last column, that has any text. */
int tc_last_row(const TcDraftSheet *sheet);
int tc_last_column(const TcDraftSheet *sheet);

/* Returns whether that changed it. */
bool tc_set_cell(TcDraftSheet *sheet, int row, int column, const char *text);
/* The new row is a copy of the row `like`, or is empty if that is 0. */
void tc_insert_row(TcDraftSheet *sheet, int row, int like);
void tc_remove_row(TcDraftSheet *sheet, int row);

#endif
