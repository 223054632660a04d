/* The contract's own scenarios, each played as it is written. */
#ifndef TC_SEARCH_VERIFY_AUTHORED_H
#define TC_SEARCH_VERIFY_AUTHORED_H

#include "search/verify/verification.h"

void tc_play_scenarios(TcVerification *verification);

#endif
