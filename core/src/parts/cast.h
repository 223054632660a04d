/* Gathers what several parts say about each NPC, or each routine, into one record. Rows of blocks and variants are held
 * apart until the end, so the order in which the parts come makes no difference. */
#ifndef TC_PARTS_CAST_H
#define TC_PARTS_CAST_H

#include "parts/merge.h"

typedef struct TcCast {
  TcReader *reader;
  TcArena *arena;
  const TcRecordType *type; /* An NPC's or a routine's. */
  TC_LIST(struct TcCastEntry) entries;
  TC_LIST(struct TcRowVariant) variants;
  TcMap entry_by_id, variant_by_id;
} TcCast;

TcCast tc_new_cast(TcReader *reader, TcArena *arena, const TcRecordType *type);

/* Adds a record, or a part of one. Two in one list are not joined, which leaves the reader to report them. `list` is
 * that list's offset, or 0. */
void tc_add_to_cast(TcCast *cast, const TcJson *record, TcSourceOffset list);

/* What one row says. Each is an object, or TC_JSON_ABSENT. */
typedef struct TcCastRow {
  TcJson owner; /* With its id. */
  TcJson variant, block;
  bool declares_variant;           /* It gives more of the variant than its id, or is the variant's own row. */
  const TcReadingOptions *options; /* For the owner's and the variant's defaults. It must last until the end. */
} TcCastRow;

void tc_add_row_to_cast(TcCast *cast, const TcCastRow *row);

/* The records, in the order in which they were first named. */
TcJson tc_finish_cast(TcCast *cast, TcSourceOffset at);

#endif
