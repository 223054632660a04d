/* The NPCs of the game and of other mods whose schedules the mod does not touch. They matter only where they could meet
 * one of its points, so the rest are left out of the contract, which keeps it small enough to search. */
#ifndef TC_STARDEW_OUTSIDERS_H
#define TC_STARDEW_OUTSIDERS_H

#include "import/stardew/npc.h"

/* Where the mod itself first gives the NPC an entry. It is 0 for an outsider. */
TcSourceOffset tc_sdv_first_own_entry(const SdvMod *mod, const SdvNpc *npc);
/* Call it once every NPC has its variants. */
void tc_sdv_drop_distant_outsiders(SdvMod *mod);

#endif
