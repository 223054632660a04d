/* Shortens the current NPC's list of variants without changing any day: it drops those that later ones make needless,
 * merges neighbours, and removes needless terms. It is greedy, so the result need not be the shortest. */
#ifndef TC_STARDEW_SIMPLIFY_H
#define TC_STARDEW_SIMPLIFY_H

#include "import/stardew/mod.h"

/* The list is right at every step, so if the budget runs out it just stops. */
void tc_sdv_simplify_variants(SdvMod *mod);

#endif
