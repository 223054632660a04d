/* Where a name needs no declaration, a typo passes for a new one. So the uses of each are counted, and a name that is
 * one edit away from a more used one is reported as `name-suspect`. */
#ifndef TC_CONTRACT_SUSPECTS_H
#define TC_CONTRACT_SUSPECTS_H

#include "contract/reader.h"

enum { TC_DECLARED = INT32_MAX };

typedef struct TcCountedName {
  const char *text;
  TcName first_use;
  int uses; /* TC_DECLARED for one that is above suspicion. */
} TcCountedName;

typedef struct TcNameTally {
  TC_LIST(TcCountedName) names;
  TcMap index_by_symbol;
  bool suspects_ties; /* Of two that are used as often, the later is suspected. */
} TcNameTally;

static inline TcNameTally tc_new_tally(TcArena *arena) { return (TcNameTally){.index_by_symbol = {.arena = arena}}; }

void tc_count_name(TcNameTally *tally, TcName name);
/* An absent name is passed over. */
void tc_declare_name(TcNameTally *tally, TcName name);
/* Whether one could be a slip for the other. */
bool tc_is_one_slip_apart(const char *a, const char *b);
/* `noun` is as in "location". It sorts the names, so nothing more can be counted. */
void tc_report_suspects(TcReader *reader, TcNameTally *tally, const char *noun);

#endif
