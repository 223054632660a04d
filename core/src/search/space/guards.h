/* A contract's conditions as guards: the sets of runs in which they hold. These are the counterparts of those in
 * rules/conditions.h, which answer for one run. Days are a run's, and may be before or after it. */
#ifndef TC_SEARCH_SPACE_GUARDS_H
#define TC_SEARCH_SPACE_GUARDS_H

#include "search/space/draws.h"

/* For a `when` that looks at the minute's weather, when that is of one kind. */
TcBdd tc_minute_guard(TcSpace *space, int side, const TcWhen *when, int day, int kind);
TcBdd tc_variant_guard(TcSpace *space, int side, const TcNpc *npc, const TcVariant *variant, int day);
/* That the block's own `days` and `when` allow it. */
TcBdd tc_block_guard(TcSpace *space, int side, const TcBlock *block, int day);
/* That the NPC is away all day. Sets `by_absence`, unless it is NULL, to that for each absent variant. */
TcBdd tc_away_guard(TcSpace *space, int side, const TcActor *actor, int day, TcBdd *by_absence);

#endif
