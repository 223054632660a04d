/* From the JSON of a schedule, or of a patch to one, to an NPC's entries. */
#ifndef TC_STARDEW_ENTRIES_H
#define TC_STARDEW_ENTRIES_H

#include "import/stardew/tokens.h"

/* Both add to the NPC that the mod is turned to. */
void tc_sdv_add_load(SdvMod *mod, const TcJson *schedule, SdvLoad load);
void tc_sdv_add_edits(SdvScope *scope, const TcJson *patch, const SdvCondition *when, int priority);

/* Parses a whole script for the key of this entry. */
const SdvScript *tc_sdv_parse_entry(SdvMod *mod, const SdvEntry *entry, SdvMappedText text);
/* What an entry that changes a script, rather than setting it, makes of `text`. */
SdvMappedText tc_sdv_apply_edit(SdvMod *mod, const SdvEntry *edit, SdvMappedText text);

#endif
