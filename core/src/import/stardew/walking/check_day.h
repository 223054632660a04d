/* Reports the faults of a day's walks, over the states of the game in which the NPC has that day.
 *
 * A map's patches combine in too many ways to try them all. So the day is walked in its plainest state, and then with
 * each patch of the maps on the way turned on, or off, alone. A fault is kept quiet if its state may be impossible and
 * more progress would mend it, as when one event changes a schedule and an earlier one opened the way. */
#ifndef TC_STARDEW_CHECK_DAY_H
#define TC_STARDEW_CHECK_DAY_H

#include "import/stardew/walking/ways.h"

/* Finds a state in which `given` holds, and the current NPC is in town and plays the variant of this index. */
bool tc_sdv_find_state(SdvMod *mod, int variant, const SdvCondition *given, SdvGameState *state);
/* `variant` is the index of the current NPC's that has the day. `seats` has the keys of tiles known to be seats or
 * beds. */
void tc_sdv_check_day(SdvMod *mod, int variant, const SdvDay *day, const SdvGameState *plainest, const TcMap *seats);

#endif
