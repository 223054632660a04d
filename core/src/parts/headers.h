/* Settles the columns of a table whose kind is known, and reports their faults: once each, at the header, and not for
 * each row. */
#ifndef TC_PARTS_HEADERS_H
#define TC_PARTS_HEADERS_H

#include "contract/npc_records.h"
#include "contract/schedule_records.h"
#include "parts/join.h"
#include "parts/table.h"

/* A table as its rows are read. */
typedef struct TcRows {
  TcJoin *join;
  TcArena *arena;
  const TcTable *table;
  TcTableKind kind;
  const TcReadingOptions *options;
  TcColumn *columns; /* One for each header. */
  int column_count;
  TcMap index_by_header;
  TcJson owner_above; /* The last "npcId" or "routineId" that a row gave. */
} TcRows;

static inline bool tc_rows_have_owner(TcTableKind kind) { return kind == TC_TABLE_BLOCKS || kind == TC_TABLE_VARIANTS; }
static inline const TcField *tc_npc_id_field(void) { return tc_field_with(&tc_npc_type, TC_OWN_ID); }
static inline const TcField *tc_variant_id_field(void) { return tc_field_with(&tc_variant_type, TC_OWN_ID); }
static inline const TcField *tc_routine_id_field(void) { return tc_field_named(&tc_schedule_type, "routineId"); }

/* Fills in the columns. */
void tc_match_headers(TcRows *rows);
/* Returns false after reporting that a column which the rows need is missing. */
bool tc_check_headers(const TcRows *rows);
/* The "npcId" or "routineId" under `defaults` that says whose the rows are, or a value that is TC_JSON_ABSENT. */
TcJson tc_default_owner(const TcRows *rows);

#endif
