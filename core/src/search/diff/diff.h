/* How behaviour, and the faults that `verify` finds, differ between two contracts. */
#ifndef TC_SEARCH_DIFF_DIFF_H
#define TC_SEARCH_DIFF_DIFF_H

#include "search/diff/comparison.h"

/* `sides` and `issues` are by side. The issues hold validation's, and get the findings of the search. */
TcDiffing tc_compare_sides(TcSearch *search, const TcSide *sides, TcIssues *issues);
/* Writes `changes` and `changed`. */
void tc_put_changes(TcText *out, const TcDiffing *comparison);

#endif
