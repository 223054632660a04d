/* Searches for a run in which an NPC matches an expectation for too long or too briefly: by a bound, then along the
 * paths that the bound leaves, and last by exact reachability with a count. */
#ifndef TC_SEARCH_VERIFY_MINUTES_H
#define TC_SEARCH_VERIFY_MINUTES_H

#include "search/states/reachability.h"

/* Returns false if there is none. */
bool tc_find_wrong_minutes(TcStateGraph *graph, const TcExpectation *expectation, TcCase *found);

#endif
