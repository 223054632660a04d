/* Issues about blocks that an importer wrote. Their author edits the imported files and not the contract, so each such
 * issue is related to its lines there, and one line's fault is reported once, however many variants repeat it. */
#ifndef TC_CHECKS_IMPORTED_H
#define TC_CHECKS_IMPORTED_H

#include "base/issues.h"
#include "contract/contract.h"

static inline bool tc_is_external(const TcBlock *block) {
  return block && block->imported_from && block->imported_from->is_external;
}
static inline bool tc_is_unseen(const TcBlock *block) {
  return block && block->imported_from && block->imported_from->is_unseen;
}
/* The same for all the blocks that were imported from one entry. */
uint64_t tc_entry_key(const TcBlock *block);

/* Adds the place that the block was imported from, if it has one, to those related. */
void tc_relate_imported(TcIssues *issues, TcIssue *issue, const TcContract *contract, const TcSymbol *npc,
                        const TcBlock *block);
/* Relates each issue that is at an imported block, drops those at external ones, and merges the repeats. */
void tc_settle_imported_issues(TcIssues *issues, TcArena *scratch, const TcContract *contract);

#endif
