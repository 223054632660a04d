/* Finds what differs between two versions of an NPC. The product lists the causes of a difference, and each is then
 * played on each day on which it can show, in the plainest conditions that day allows. */
#ifndef TC_SEARCH_DIFF_CAUSES_H
#define TC_SEARCH_DIFF_CAUSES_H

#include "search/diff/comparison.h"

void tc_compare_pair(TcDiffing *comparison, TcPair *pair);

#endif
