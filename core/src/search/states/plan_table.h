/* One NPC's authored plan in every run at once. Time is cut into cells wherever any block starts or ends, and each cell
 * lists what can be active in it, with the runs in which it is. This is the counterpart of rules/authored_plan.h.
 *
 * A cell has an entry for each block, not for each combination of variants. So forty overlays make forty entries. */
#ifndef TC_SEARCH_STATES_PLAN_TABLE_H
#define TC_SEARCH_STATES_PLAN_TABLE_H

#include "rules/plan.h"
#include "search/space/space.h"

/* What is planned: an occurrence or a gap, and its place. */
typedef struct TcPlanned {
  TcOccurrence occurrence;
  const TcBlock *place_block; /* As in a stretch. */
  int place_expires_at;       /* Or TC_NEVER. */
} TcPlanned;

static inline bool tc_same_planned(const TcPlanned *a, const TcPlanned *b) {
  return tc_same_occurrence(a->occurrence, b->occurrence) && a->place_block == b->place_block &&
         a->place_expires_at == b->place_expires_at;
}
static inline const TcBlock *tc_place_block_at(const TcPlanned *planned, int minute) {
  return minute < planned->place_expires_at ? planned->place_block : NULL;
}

/* What a place follows from, where that is more than the active block. It is the worst of all the entry's runs. */
typedef struct TcPlaceHistory {
  bool starts_before_table;
  int chain_length, chain_start; /* Of Nearest blocks, each chosen from the last one's place. */
} TcPlaceHistory;

typedef struct TcPlanEntry {
  TcPlanned planned;
  TcBdd guard;
  TcPlaceHistory history;
} TcPlanEntry;

typedef TC_LIST(TcPlanEntry) TcPlanEntries;

/* In each run, exactly one of its entries' guards holds. */
typedef struct TcPlanCell {
  int start, end;
  TcPlanEntries entries;
} TcPlanCell;

typedef struct TcPlanTable {
  TcPlanCell *items;
  int count;
} TcPlanTable;

/* The cells cover exactly these minutes. */
TcPlanTable tc_build_plan_table(TcSpace *space, int side, const TcActor *actor, int start, int end);
/* The runs in which each Replace variant is the day's main layer, in order, and last those in which the base is. */
TcBdd *tc_main_layer_guards(TcSpace *space, int side, const TcActor *actor, int day);

#endif
