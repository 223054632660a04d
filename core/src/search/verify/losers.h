/* Reports the variants, blocks and weather rules that win on no day. */
#ifndef TC_SEARCH_VERIFY_LOSERS_H
#define TC_SEARCH_VERIFY_LOSERS_H

#include "search/verify/verification.h"

/* Only of the NPCs that have been explored, and of the rules that only they follow. */
void tc_report_losers(TcVerification *verification);

#endif
