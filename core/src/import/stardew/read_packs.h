/* Finds the content packs among the files, and reads them in the order that SMAPI loads them: each after the packs that
 * it depends on, and otherwise by path. */
#ifndef TC_STARDEW_READ_PACKS_H
#define TC_STARDEW_READ_PACKS_H

#include "import/stardew/mod.h"

void tc_sdv_read_packs(SdvMod *mod);

#endif
