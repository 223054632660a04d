/* The last step of a call's checks: drops the warnings that are ignored, and makes one issue of a fault that was found
 * for each NPC that shares its cause, as those with one routine do. */
#ifndef TC_CHECKS_SETTLE_H
#define TC_CHECKS_SETTLE_H

#include "checks/ignore.h"

void tc_settle_issues(TcIssues *issues, TcArena *scratch, const TcContract *contract, TcIgnoreScope scope);
/* Only the second of those. */
void tc_merge_repeated_issues(TcIssues *issues, TcArena *scratch, const TcContract *contract);

#endif
