/* The diagram variables for what the seed would decide: a variant's chance, and a block's Random pick, on each day. */
#ifndef TC_SEARCH_SPACE_DRAWS_H
#define TC_SEARCH_SPACE_DRAWS_H

#include "search/space/story_facts.h"

/* That it comes up. `facts` is the variant's own condition. */
TcBdd tc_chance_guard(TcFactUser *facts, const TcNpc *npc, const TcVariant *variant, int day);
/* That a Random block picks this stop. */
TcBdd tc_pick_guard(TcSpace *space, int side, const TcNpc *npc, TcOccurrence occurrence, const TcBlock *stop);

static inline bool tc_is_by_chance(const TcVariant *variant) { return variant->chance > 0 && variant->chance < 1; }
/* A block's stop, by its place in the order of their ids. Two versions of a list then agree, however it is sorted. */
const TcBlock *tc_stop_of_rank(const TcBlock *block, int rank);

#endif
