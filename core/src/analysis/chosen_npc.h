/* Finds the NPC that a call is about. */
#ifndef TC_ANALYSIS_CHOSEN_NPC_H
#define TC_ANALYSIS_CHOSEN_NPC_H

#include "base/issues.h"
#include "contract/contract.h"

/* With no id, the contract's only NPC. NULL after reporting why there is none; `asker` is as in "A request". */
const TcNpc *tc_choose_npc(TcArena *arena, TcIssues *issues, const TcContract *contract, const char *id,
                           const char *asker);
/* The same where an empty id names nobody. */
const TcNpc *tc_npc_called(TcArena *arena, TcIssues *issues, const TcContract *contract, const char *id);

#endif
