/* How a town is written, which joining would otherwise forget: each part's reading options, each table's columns, and
 * what was said before it was merged. It is noted only for editing. */
#ifndef TC_PARTS_LAYOUT_H
#define TC_PARTS_LAYOUT_H

#include "parts/columns.h"

/* An object that is a part of the town, or a table. */
typedef struct TcWrittenPart {
  TcSourceOffset at; /* In a sheet, of its row of headers. */
  const TcReadingOptions *options;
  const TcColumn *columns; /* One for each header. NULL unless it is a table. */
  TcJson headers;
  TcTableKind kind;
} TcWrittenPart;

/* What one part or row says of an NPC or a routine. Merging keeps only the first of each value that is repeated. */
typedef struct TcPiece {
  const TcRecordType *type;
  TcJson record;
  TcJson variant; /* A row's, or TC_JSON_ABSENT. */
} TcPiece;

typedef struct TcLayout {
  TcReader reader; /* As reading left it. */
  TcJson town;     /* What it read. */
  TcNotes notes;
  TC_LIST(TcWrittenPart) parts;
  TC_LIST(TcPiece) pieces;
} TcLayout;

/* These two do nothing if there is no layout. */
static inline void tc_note_part(TcLayout *layout, TcWrittenPart part) {
  if (layout) *TC_PUSH(layout->reader.arena, layout->parts) = part;
}
static inline void tc_note_piece(TcLayout *layout, TcPiece piece) {
  if (layout) *TC_PUSH(layout->reader.arena, layout->pieces) = piece;
}

#endif
