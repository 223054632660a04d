/* The documents that a call reads, and positions in them. The bytes of all of a call's documents are numbered end to
 * end, so one 32-bit offset says both which document and where. It becomes a line and a column only if an issue needs
 * it. */
#ifndef TC_BASE_SOURCE_H
#define TC_BASE_SOURCE_H

#include "base/arena.h"

/* Counts from 1, so that 0 is nowhere. */
typedef uint32_t TcSourceOffset;

#define TC_KEY_BIT 0x80000000U
/* Stands for the key of the value that starts at `at`. */
static inline TcSourceOffset tc_key_of(TcSourceOffset at) { return at | TC_KEY_BIT; }

/* Which extensions of JSON a document may use. Newtonsoft is the reader that Stardew Valley mods are written for. */
typedef enum TcDialect {
  TC_DIALECT_CONTRACT,   /* JSON with comments and trailing commas. */
  TC_DIALECT_NEWTONSOFT, /* Also single and curly quotes, bare keys, raw line breaks in strings, NaN and the like. */
  TC_DIALECT_LINES,      /* JSON Lines: each line is a document in the contract's dialect. */
} TcDialect;

typedef struct TcSource {
  const char *text; /* Valid UTF-8 with no BOM and no terminator. */
  int length;
  TcSourceOffset base; /* Of its first byte. */
  TcDialect dialect;
  bool is_json;         /* It had no syntax error, so its values have JSON Pointers. */
  const char *document; /* Its part in the call: "contract", "scenario", ... */
  const char *file;     /* NULL unless the call names its files. */
  bool ids_ignore_case; /* It is in Unreal's dialect. */
  bool is_external;     /* It is someone else's, and given only to check against. */

  /* A table has no text. Its offsets number its cells, row by row, with one before each row for the row as a whole. */
  int columns;       /* 0 unless it is a table. */
  const char *sheet; /* NULL unless it is in a workbook. */
} TcSource;

/* In order of offset. */
typedef TC_LIST(const TcSource *) TcSources;

/* The index of the source that an offset is in. */
int tc_source_index(const TcSources *sources, TcSourceOffset at);
static inline const TcSource *tc_source_at(const TcSources *sources, TcSourceOffset at) {
  return sources->items[tc_source_index(sources, at)];
}

/* Both count from 1, and column 0 is the whole row. */
static inline TcSourceOffset tc_cell_at(const TcSource *table, int row, int column) {
  return table->base + (TcSourceOffset)((row - 1) * (table->columns + 1) + column);
}

/* Both count from 1; the column is in UTF-16 units. In a table they are a row and a column, as tc_cell_at has them. */
typedef struct TcLineColumn {
  int line, column;
} TcLineColumn;

/* Checkpoints through a document, so that finding a line takes the same time anywhere, even in minified text. */
typedef struct TcLineIndex {
  const TcSource *source;
  TcLineColumn *checkpoints;
} TcLineIndex;

TcLineIndex tc_index_lines(TcArena *arena, const TcSource *source);
TcLineColumn tc_line_column(const TcLineIndex *index, int offset);

#endif
