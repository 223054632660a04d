/* A case in a designer's words, for the end of a message. */
#ifndef TC_SEARCH_CASES_CIRCUMSTANCES_H
#define TC_SEARCH_CASES_CIRCUMSTANCES_H

#include "search/cases/case.h"

/* As in `, in rain, with flag "wed"`; nothing for a plain day. `day` is that of the run which the message is about. */
const char *tc_circumstances(TcArena *arena, const TcCalendar *calendar, const TcCase *run, int day);
const char *tc_in_scenario(TcArena *arena, const TcScenario *scenario);

#endif
