/* Reads off a timeline the gaps and the long trips that validation could not foresee, as it takes one variant at a
 * time. */
#ifndef TC_SEARCH_VERIFY_STRETCHES_H
#define TC_SEARCH_VERIFY_STRETCHES_H

#include "search/verify/verification.h"
#include "sim/timeline.h"

void tc_check_stretches(TcVerification *verification, TcIssues *issues, const TcCompiledScenario *compiled,
                        const TcTimeline *timeline);

#endif
