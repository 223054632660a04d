/* Times a day's walks as the game does. A point whose time comes while the NPC is still walking waits for it to arrive,
 * so that stop's minute is moved on, and a long delay is reported. A guessed walk is cut short instead. */
#ifndef TC_STARDEW_TIMETABLE_H
#define TC_STARDEW_TIMETABLE_H

#include "import/stardew/walking/walks.h"

/* Gives each stop but the first its walk. */
void tc_sdv_time_day(SdvMod *mod, SdvDay *day, const SdvGameState *state);

#endif
