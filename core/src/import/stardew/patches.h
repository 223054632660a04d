/* Reads Content Patcher's Changes: Include, Load and EditData. A patch is read once for each expansion of its Target,
 * its FromFile and its When, in that order, since each may have tokens for those before it. */
#ifndef TC_STARDEW_PATCHES_H
#define TC_STARDEW_PATCHES_H

#include "import/stardew/pack.h"

/* Reads the patches of the file that a pack starts from, and of all that it includes. */
void tc_sdv_read_patches(SdvMod *mod, SdvPack *pack);

#endif
