/* Turns the JSON of a loaded schedule, or of an EditData patch, into entries of the current NPC. A key or a script with
 * tokens gives an entry for each of its expansions. Nothing is applied yet: lookup.h does that for each day. */
#ifndef TC_STARDEW_ENTRIES_H
#define TC_STARDEW_ENTRIES_H

#include "import/stardew/npc.h"
#include "import/stardew/pack.h"

/* `schedule` is an object of keys and scripts. */
void tc_sdv_add_load(SdvMod *mod, const TcJson *schedule, SdvLoad load);
/* Adds the patch's Entries, Fields and TextOperations. */
void tc_sdv_add_edits(SdvScope *scope, const TcJson *patch, const SdvCondition *when, int priority);

#endif
