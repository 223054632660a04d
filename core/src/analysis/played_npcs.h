/* Chooses who must be played when only some NPCs are shown. Issues, seats and expectations are still the whole town's,
 * so another NPC is left out only if it can have no part in them. */
#ifndef TC_ANALYSIS_PLAYED_NPCS_H
#define TC_ANALYSIS_PLAYED_NPCS_H

#include "base/issues.h"
#include "sim/playthrough.h"

/* Sets the run's `roles`, and reports each id that no NPC has. */
void tc_show_only(TcPlaythrough *run, TcIssues *issues, const char *const *npc_ids, size_t count);

#endif
