/* Finds the content packs among the files, and puts them in the order in which SMAPI comes to them. */
#ifndef TC_STARDEW_FIND_PACKS_H
#define TC_STARDEW_FIND_PACKS_H

#include "import/stardew/mod.h"

/* Fills in the mod's packs. Another mod that has only a manifest counts as a pack with no patches. */
void tc_sdv_find_packs(SdvMod *mod);

#endif
