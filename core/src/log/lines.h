/* Reads a log one row at a time, so that only one row's JSON is held. A log is JSON Lines, one JSON list of rows, or a
 * table's cells with a list of them on each line. Each row comes as an object. */
#ifndef TC_LOG_LINES_H
#define TC_LOG_LINES_H

#include "json/document.h"

enum { TC_MAX_LOG_CELLS_SIZE = 512 << 20 };

typedef struct TcLogLines {
  TcSource *source; /* What issues point into. */
  int line;         /* The last row's. */
  bool is_table, has_failed;
  TcJson headers;   /* A table's: a list of strings. */
  int needed_cells; /* For the caller to set: a last row with fewer may have been cut short. */

  /* Private from here on. */
  TcIssues *issues;
  TcSource text;
  int offset; /* Of the next line. */
  TcJsonWalk list;
  TcLineIndex list_lines;
  const char **keys; /* By column; NULL for one with no header. */
  int fewest_cells;
  bool has_rows;
} TcLogLines;

/* `log` is one document, or one part. Returns false after reporting that it cannot be read. */
bool tc_open_log(TcLogLines *lines, TcIssues *issues, TcInput log);
/* Gives the next row, in `scratch`. It is null if there is nothing in it, and TC_JSON_ABSENT if it has syntax errors,
 * which go to `faults`.
 * Returns false at the end, or with `has_failed` after reporting that no more can be read. */
bool tc_next_row(TcLogLines *lines, TcIssues *faults, TcArena *scratch, TcJson *row);

#endif
