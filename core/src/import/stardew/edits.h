/* Applies Content Patcher's Fields and TextOperations, which change a script that is already there. */
#ifndef TC_STARDEW_EDITS_H
#define TC_STARDEW_EDITS_H

#include "import/stardew/npc.h"

/* What the edit makes of `text`, with its source map. If the budget runs out, the text is returned unchanged. */
SdvMappedText tc_sdv_apply_edit(SdvMod *mod, const SdvEntry *edit, SdvMappedText text);

#endif
