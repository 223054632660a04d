/* Checks the points of one script against each other: their order, their departure times and the walks between them.
 * The maps are not read, so a walk is taken to be as short as it could possibly be. */
#ifndef TC_STARDEW_TIMING_H
#define TC_STARDEW_TIMING_H

#include "import/stardew/steps.h"

/* Checks the points from step `first` on. Returns false if the game would throw them away. */
bool tc_sdv_check_timing(SdvMod *mod, const SdvScript *script, int first);

#endif
