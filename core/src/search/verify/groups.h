/* The parts of the search that take several NPCs: a place's capacity, and an expectation about a group. */
#ifndef TC_SEARCH_VERIFY_GROUPS_H
#define TC_SEARCH_VERIFY_GROUPS_H

#include "search/verify/verification.h"

void tc_verify_place(TcVerification *verification, int place);
void tc_verify_expectation(TcVerification *verification, int index);

#endif
