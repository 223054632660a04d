/* A contract's conditions as guards: the sets of runs in which they hold. These are the counterparts of those in
 * rules/conditions.h, which answer for one run. Days are a run's, and may be before or after it. */
#ifndef TC_SEARCH_SPACE_GUARDS_H
#define TC_SEARCH_SPACE_GUARDS_H

#include "search/space/space.h"

/* The runs whose flags either side allows. It narrows as more flags are named. */
TcBdd tc_allowed_stories(TcSpace *space);

/* For a `when` that looks at the day's type of weather. */
TcBdd tc_day_guard(TcSpace *space, int side, const TcWhen *when, int day);
/* For one that looks at the minute's, in weather of one kind. */
TcBdd tc_minute_guard(TcSpace *space, int side, const TcWhen *when, int day, int kind);
TcBdd tc_variant_guard(TcSpace *space, int side, const TcNpc *npc, const TcVariant *variant, int day);
/* That the block's own `days` and `when` allow it. */
TcBdd tc_block_guard(TcSpace *space, int side, const TcBlock *block, int day);
/* That a Random block picks this stop. */
TcBdd tc_pick_guard(TcSpace *space, int side, const TcNpc *npc, TcOccurrence occurrence, const TcBlock *stop);
/* That the NPC is away all day. Sets `by_absence`, unless it is NULL, to that for each absent variant. */
TcBdd tc_away_guard(TcSpace *space, int side, const TcActor *actor, int day, TcBdd *by_absence);

static inline bool tc_is_by_chance(const TcVariant *variant) { return variant->chance > 0 && variant->chance < 1; }
/* A block's stop, by its place in the order of their ids. Two versions of a list then agree, however it is sorted. */
const TcBlock *tc_stop_of_rank(const TcBlock *block, int rank);

#endif
