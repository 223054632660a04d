/* Checks the entries that different patches give one key against each other. */
#ifndef TC_STARDEW_LINT_ENTRIES_H
#define TC_STARDEW_LINT_ENTRIES_H

#include "import/stardew/mod.h"

/* Call it once the mod has been read, while each NPC's entries are still in the order read. Where a key is spelt in two
 * ways, it also makes the spelling that the game misses lose to the other. */
void tc_sdv_lint_entries(SdvMod *mod);

#endif
