/* What differs only in an authored scenario: mostly, how an NPC takes an event. */
#ifndef TC_SEARCH_DIFF_AUTHORED_H
#define TC_SEARCH_DIFF_AUTHORED_H

#include "search/diff/comparison.h"

void tc_compare_in_scenario(TcDiffing *comparison, const TcContract *contract, const TcScenario *authored);

#endif
