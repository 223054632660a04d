/* Reads the loose files: those outside every content pack. Nothing says what they are, so their contents decide. One
 * with Changes is read as patches, one of keys and scripts as a whole schedule, and the rest are passed over. */
#ifndef TC_STARDEW_LOOSE_FILES_H
#define TC_STARDEW_LOOSE_FILES_H

#include "import/stardew/mod.h"

/* Call it after the packs have been read. */
void tc_sdv_read_loose_files(SdvMod *mod);

#endif
