/* Plays one key of the current NPC as the game does: it follows the script's commands to other keys, steers round
 * locked maps, and ends with the day's stops. It reports the faults that show only on the way, such as a GOTO cycle. */
#ifndef TC_STARDEW_DAY_H
#define TC_STARDEW_DAY_H

#include "import/stardew/assumptions.h"
#include "import/stardew/npc.h"

/* `key` is NULL for a day that no key is for. */
SdvDay tc_sdv_play_day(SdvAssumptions *assumptions, const char *key);

#endif
