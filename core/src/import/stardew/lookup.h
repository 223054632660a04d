/* Finds the script that the current NPC has under a key, once every patch has been applied. It goes back from the last
 * patch to the one that sets the whole script, so patches that are overwritten add no assumptions. */
#ifndef TC_STARDEW_LOOKUP_H
#define TC_STARDEW_LOOKUP_H

#include "import/stardew/assumptions.h"

/* NULL if there is none. */
const SdvScript *tc_sdv_look_up(SdvAssumptions *assumptions, const char *key);

#endif
