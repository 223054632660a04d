/* Plays the whole town through each date, with no weather, flag, chance or jitter. That is quick, finds the commonest
 * faults with the plainest witnesses, and holds however the rest of the search goes. */
#ifndef TC_SEARCH_VERIFY_PLAIN_DATES_H
#define TC_SEARCH_VERIFY_PLAIN_DATES_H

#include "search/verify/verification.h"

void tc_play_plain_dates(TcVerification *verification, bool plays_whole_town);

#endif
