/* What a search can claim to have covered, in words. */
#ifndef TC_SEARCH_SPACE_COVERAGE_H
#define TC_SEARCH_SPACE_COVERAGE_H

#include "search/common/search.h"
#include "search/space/side.h"

#define TC_BLANK_SEARCH                                                                                                \
  ",\"exhaustive\":false,\"cases\":0,\"budget\":0,\"outOfBudget\":false,\"covered\":[],\"notCovered\":[]"

bool tc_is_exhaustive(const TcSearch *search, const TcSide *sides, int side_count);
/* Writes the fields of TC_BLANK_SEARCH. */
void tc_put_coverage(TcText *out, const TcSearch *search, const TcSide *sides, int side_count);

#endif
