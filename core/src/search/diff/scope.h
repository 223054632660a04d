/* What an edit can touch. An NPC, a place or an expectation that it cannot has the same faults in both contracts, so
 * neither is searched for them. */
#ifndef TC_SEARCH_DIFF_SCOPE_H
#define TC_SEARCH_DIFF_SCOPE_H

#include "search/diff/comparison.h"
#include "search/verify/verification.h"

/* Sets `has_same_terrain`, each pair's `is_touched`, and the scope of each side's verification. */
void tc_find_scope(TcDiffing *comparison, TcVerification *const *verifications);

#endif
