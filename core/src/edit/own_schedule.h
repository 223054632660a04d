/* Finds where an NPC's own blocks, variants and omissions go, which for one that follows a routine may be nowhere yet.
 * Each call ends with a new reading, and returns false after refusing. */
#ifndef TC_EDIT_OWN_SCHEDULE_H
#define TC_EDIT_OWN_SCHEDULE_H

#include "edit/block_list.h"

/* Adds a block, in the standard spelling, after the one of the list that starts last before it. */
bool tc_add_to_blocks(TcDraft *draft, const TcBlockList *list, const TcJson *block, int start);
/* Gives the NPC a copy of one of its routine's base blocks, or of a whole variant, which takes that one's place. */
bool tc_override_block(TcDraft *draft, const TcBlockList *list, const TcBlock *block);
bool tc_override_variant(TcDraft *draft, const TcNpc *npc, const TcVariant *variant);
/* Adds an id to the NPC's "without", or takes it out. */
bool tc_set_left_out(TcDraft *draft, const TcNpc *npc, const char *id, bool is_left_out);

/* The last table of blocks that can be written and has a column for the NPC, and for a variant if need be; or NULL. */
const TcWrittenPart *tc_table_for_blocks(TcDraft *draft, bool needs_variant);
/* Adds an NPC, or a part of one, to the root's list. */
bool tc_add_to_cast_list(TcDraft *draft, const TcJson *npc);

#endif
