/* Writes where each block comes from, so that an issue in the contract can lead to the mod's own line. */
#ifndef TC_STARDEW_IMPORTED_FROM_H
#define TC_STARDEW_IMPORTED_FROM_H

#include "import/stardew/npc.h"

/* Where a stop is written: at its point, or else at the NPC's home. Empty if the files do not say. */
SdvSpan tc_sdv_stop_span(const SdvNpc *npc, const SdvStop *stop);
/* For a stop of the current NPC. */
void tc_sdv_put_imported_from(SdvMod *mod, TcText *out, const SdvStop *stop);

#endif
