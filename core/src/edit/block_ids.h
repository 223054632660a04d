/* Ids for blocks that an edit makes or moves. A block with none is known by its start, and a routine's blocks are
 * overridden and left out by id, so moving one can change what other files mean. */
#ifndef TC_EDIT_BLOCK_IDS_H
#define TC_EDIT_BLOCK_IDS_H

#include "edit/block_list.h"

/* Whether something beyond the list would take a block of this id to be meant: a routine, or one that follows it. */
bool tc_is_block_id_shared(TcDraft *draft, const TcBlockList *list, const char *id);
/* Wants each block that is known by its start to keep that id, if it is shared. */
void tc_keep_shared_ids(TcDraft *draft, TcBlockList *list);
/* Whether a copy of such a block, which would be known as "07:30#2", needs an id of its own. */
bool tc_would_copy_be_mistaken(TcDraft *draft, const TcBlockList *list, const TcBlock *block);
/* `stem` if no block that could be confused with the list's has that id, or else `stem` with a number. It outlasts the
 * reading. */
const char *tc_unused_block_id(TcDraft *draft, const TcBlockList *list, const char *stem);
static inline bool tc_is_named_by_start(const TcBlock *block) { return block->id.at == block->start.at; }

#endif
