/* Content Patcher's Changes: Include, Load and EditData. */
#ifndef TC_STARDEW_PATCHES_H
#define TC_STARDEW_PATCHES_H

#include "import/stardew/tokens.h"

/* Reads the patches of the file that a pack starts from, and of all that it includes. */
void tc_sdv_read_patches(SdvMod *mod, SdvPack *pack);

#endif
