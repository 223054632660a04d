/* The days on which an NPC is in town: those on which Data/Characters has it, and its UnlockConditions hold. */
#ifndef TC_STARDEW_PRESENCE_H
#define TC_STARDEW_PRESENCE_H

#include "import/stardew/npc.h"
#include "import/stardew/pack.h"

/* Notes what an EditData of Data/Characters does to who is in town. */
void tc_sdv_read_presence(SdvScope *scope, const TcJson *patch, const SdvCondition *given, int priority);
/* Fills in each NPC's `present_when`. Call it with tc_sdv_separate_values, before any condition is written. */
void tc_sdv_find_presence(SdvMod *mod);
/* Whether the current NPC is in town on some day that `when` allows and its first `count` variants do not cover. */
bool tc_sdv_is_ever_present(SdvMod *mod, const SdvCondition *when, int count);
/* Writes the current NPC's presentWhen, unless it is always in town. */
void tc_sdv_put_presence(SdvMod *mod, TcText *out);

#endif
