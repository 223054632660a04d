/* Finds every day that the current NPC can have. It picks a key as the game does each morning and plays it, which gives
 * one variant and the condition for it. It does that again until the variants cover every state of the game. */
#ifndef TC_STARDEW_VARIANTS_H
#define TC_STARDEW_VARIANTS_H

#include "import/stardew/mod.h"

/* Gives the NPC at least one variant, even if the budget runs out. */
void tc_sdv_find_variants(SdvMod *mod);

#endif
