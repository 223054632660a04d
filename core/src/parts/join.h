/* Joins a town's JSON parts into one contract, as JSON for the reader. Lists follow one another, and what is about one
 * NPC or routine goes to parts/cast.h. */
#ifndef TC_PARTS_JOIN_H
#define TC_PARTS_JOIN_H

#include "parts/cast.h"

typedef struct TcJoin {
  TcReader *reader;
  TcArena *arena;
  TcJson contract; /* Without its NPCs and routines. */
  TcCast npcs, routines;
  TcSourceOffset npcs_at; /* Of the first list of them, if there is one. */
  TcJson root_npc;        /* The fields of a lone NPC at the top of the root file. */
} TcJoin;

TcJoin tc_begin_join(TcReader *reader, TcArena *arena, TcSourceOffset at);
/* Adds an object whose keys tc_rename_keys has made ours. Returns false after reporting that it is a contract gone
 * wrong. */
bool tc_join_part(TcJoin *join, const TcJson *part, const TcReadingOptions *options, bool is_root);
/* Adds the items of a list to the contract's list of this field. */
void tc_join_list(TcJoin *join, const TcField *field, const TcJson *value);
TcJson tc_finish_join(TcJoin *join);

bool tc_has_npcs(const TcJson *object);
/* Whether an object with no NPC in it seems to have been meant to have one. */
bool tc_is_contract_gone_wrong(const TcJson *object);

#endif
