/* Answers a question in passes, from the cheapest model of the weather to the exact one. Each pass has only the minutes
 * that those before it left open, and most questions never get past the first. */
#ifndef TC_SEARCH_STATES_ANSWER_H
#define TC_SEARCH_STATES_ANSWER_H

#include "search/states/question.h"

/* Returns false if the answer is no. The case has no weather if it needs none. */
bool tc_find_case(TcQuestion *question, TcCase *found);

#endif
