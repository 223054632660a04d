/* Decides what each given file is: the start of a content pack, part of one, a loose file, or nothing of ours. */
#ifndef TC_STARDEW_READ_PACKS_H
#define TC_STARDEW_READ_PACKS_H

#include "import/stardew/mod.h"

void tc_sdv_read_files(SdvMod *mod);

#endif
