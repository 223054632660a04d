/* One morning of the game: it picks a key, follows the commands, and ends with the NPC's stops.
 *
 * The state of the game is not given but assumed along the way. Each question is answered yes if some state is left in
 * which that is true, and that no variant so far covers. So the day that comes out is right for every uncovered state
 * in which `when` holds, which is just what the next variant of a first-match list needs. */
#ifndef TC_STARDEW_DAY_H
#define TC_STARDEW_DAY_H

#include "import/stardew/keys.h"

/* The next variant of the NPC that the mod is turned to. Some state must be uncovered. */
SdvVariant tc_sdv_play_morning(SdvMod *mod, const SdvCandidates *choices);

/* variants.c: whether the NPC's first `count` variants leave no state in which `when` holds. */
bool tc_sdv_test_coverage(SdvMod *mod, const SdvCondition *when, int count);
/* variants.c: gives the NPC that the mod is turned to all its variants. */
void tc_sdv_find_variants(SdvMod *mod);

#endif
