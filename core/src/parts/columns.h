/* Decides what a table's columns are, and from them what its rows are. A row may say more than its own record: a
 * block's row also names its variant and its NPC, and may give their fields. So each column belongs to one level of the
 * row. */
#ifndef TC_PARTS_COLUMNS_H
#define TC_PARTS_COLUMNS_H

#include "parts/names.h"

typedef enum TcLevel { TC_LEVEL_RECORD, TC_LEVEL_VARIANT, TC_LEVEL_SCHEDULE, TC_LEVEL_NPC, TC_LEVEL_COUNT } TcLevel;

typedef struct TcColumn {
  const char *path;     /* Our key for it, which may have dots. NULL if it is passed over. */
  const TcField *field; /* NULL for a note, and for one that is unknown. */
  TcLevel level;
  bool is_unknown;
} TcColumn;

const TcRecordType *tc_row_type(TcTableKind kind);
/* Whether a path is `when`, or leads into it. */
bool tc_is_condition_path(const char *path);
/* In a table of blocks, `when` is matched as the variant's, and `blockWhen` as the block's. */
TcColumn tc_match_column(TcArena *arena, const TcReadingOptions *options, TcTableKind kind, const char *header);

typedef struct TcTableFit {
  int kind;       /* TcTableKind; or TC_NONE, if the columns do not decide. */
  int known;      /* How many of them that kind has. */
  bool is_told;   /* `into` or a telling column gave the kind. Otherwise it only seems to be blocks with no times. */
  int most_known; /* Of any kind, told or not. */
} TcTableFit;

/* `headers` is a list of strings. `into` is a TcTableKind, or TC_NONE to try each. */
TcTableFit tc_fit_table(TcArena *scratch, const TcReadingOptions *options, int into, const TcJson *headers);

#endif
