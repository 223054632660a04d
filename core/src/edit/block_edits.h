/* Sets, copies, splits, removes and adds blocks. */
#ifndef TC_EDIT_BLOCK_EDITS_H
#define TC_EDIT_BLOCK_EDITS_H

#include "edit/request.h"

static inline bool tc_is_block_edit(const TcEdit *edit) { return edit->kind <= TC_ADD_BLOCK; }
/* Does edits of blocks together, as one's end may be the next one's start. Sets each of `block_ids` to the id of the
 * block that its edit changed or made. Returns false after refusing. */
bool tc_edit_blocks(TcDraft *draft, const TcEdit *edits, int count, const char **block_ids);

#endif
