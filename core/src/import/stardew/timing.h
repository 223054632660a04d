/* Checks the points of one script against each other: their order and their departure times. A walk is taken to be as
 * short as it could possibly be. walking/timetable.h checks again with the real ones. */
#ifndef TC_STARDEW_TIMING_H
#define TC_STARDEW_TIMING_H

#include "import/stardew/steps.h"

/* Checks the points from step `first` on. Returns false if the game would throw them away. */
bool tc_sdv_check_timing(SdvMod *mod, const SdvScript *script, int first);

#endif
