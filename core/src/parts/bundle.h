/* Writes a contract that has been read as one plain file, which needs no includes, tables, routines or reading options.
 * A name such as @home stays only where it is several NPCs', in a shared weather rule or an event, or in an NPC's own
 * rule. */
#ifndef TC_PARTS_BUNDLE_H
#define TC_PARTS_BUNDLE_H

#include "contract/reader.h"

/* A copy with nothing left to work out, for contract/write.h. It shares the rest with the original. */
TcContract *tc_plain_contract(TcArena *arena, const TcContract *contract);
/* Makes each part's "importedFrom" paths start from the root file's folder. The original contract changes too. */
void tc_rebase_imported_paths(TcArena *arena, TcContract *plain);
/* Its text, for people to read and keep. `notes` may be NULL. */
const char *tc_contract_text(TcArena *arena, const TcContract *plain, const TcNotes *notes);

#endif
