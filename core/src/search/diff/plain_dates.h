/* Plays both versions of each NPC that an edit can touch through each date, with no weather, flag, chance or jitter.
 * That is quick, and holds however the rest of the search goes. */
#ifndef TC_SEARCH_DIFF_PLAIN_DATES_H
#define TC_SEARCH_DIFF_PLAIN_DATES_H

#include "search/diff/comparison.h"

void tc_compare_plain_dates(TcDiffing *comparison);

#endif
