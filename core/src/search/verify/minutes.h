/* Searches for a run in which an NPC matches an expectation for too long or too briefly. Where the bound leaves that
 * open, A* follows the paths that could pass the limit, the most promising first, and carries the runs of each. */
#ifndef TC_SEARCH_VERIFY_MINUTES_H
#define TC_SEARCH_VERIFY_MINUTES_H

#include "search/states/reachability.h"

/* Returns false if there is none. */
bool tc_find_wrong_minutes(TcStateGraph *graph, const TcExpectation *expectation, TcCase *found);

#endif
