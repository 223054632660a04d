/* Changes to an NPC that no day of its own shows: its entity type, and the seats that it can take. */
#ifndef TC_SEARCH_DIFF_TRAITS_H
#define TC_SEARCH_DIFF_TRAITS_H

#include "search/diff/comparison.h"
#include "search/space/footprint.h"

void tc_compare_entities(const TcDiffing *comparison, TcPair *pair);
/* `footprint` is the newer version's. */
void tc_compare_seats(const TcDiffing *comparison, TcPair *pair, const TcFootprint *footprint);

#endif
