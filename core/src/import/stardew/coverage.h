/* Tests whether a list of variants leaves any state of a condition uncovered. It takes each variant's condition away in
 * turn, splitting what is left into pieces. That can be exponential, so it is charged to the budget. */
#ifndef TC_STARDEW_COVERAGE_H
#define TC_STARDEW_COVERAGE_H

#include "import/stardew/npc.h"

/* Returns whether the current NPC's first `count` variants, apart from dropped ones, cover every state in which `when`
 * holds. If the budget runs out, it may wrongly say no. */
bool tc_sdv_test_coverage(SdvMod *mod, const SdvCondition *when, int count);
/* Narrows `when` to some states that those variants do not cover. Returns false if there are none. */
bool tc_sdv_find_uncovered(SdvMod *mod, SdvCondition *when, int count);

#endif
