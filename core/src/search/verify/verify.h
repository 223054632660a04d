/* The search for a contract's faults, as a list of parts: each NPC, each place with a capacity, each expectation about
 * a group, each shared weather rule, and the authored scenarios. */
#ifndef TC_SEARCH_VERIFY_VERIFY_H
#define TC_SEARCH_VERIFY_VERIFY_H

#include "search/verify/verification.h"

/* This one has a budget of its own, so that a search which runs out has still tried them all. Without
 * `plays_whole_town`, it plays only the NPCs in scope, for the faults that each has by itself. */
void tc_verify_plain_dates(TcVerification *verification, bool plays_whole_town);
/* Searches what is in scope, with one of `shares` of the budget that is left. */
void tc_verify_scope(TcVerification *verification, int shares);
/* Applies the contract's `ignore`. With `is_whole`, an unused entry is reported. */
void tc_finish_verification(TcVerification *verification, bool is_whole);

#endif
