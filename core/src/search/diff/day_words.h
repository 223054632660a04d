/* A set of the calendar's days, for a reviewer. */
#ifndef TC_SEARCH_DIFF_DAY_WORDS_H
#define TC_SEARCH_DIFF_DAY_WORDS_H

#include "search/space/side.h"

/* As in ", Saturdays in Winter"; nothing for every day. `days` count from 1, and repeat after `period`. */
const char *tc_word_days(TcArena *arena, const TcCalendar *calendar, TcIndexes days, int period);

#endif
