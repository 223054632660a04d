/* Checks for blocks of one list and one priority that share a minute. A week's worth of blocks is sorted by start, and
 * each is compared with the one before it that ends last.
 *
 * Two blocks whose conditions go beyond the weekday are not compared, as they may never happen on one day. */
#ifndef TC_CHECKS_OVERLAPS_H
#define TC_CHECKS_OVERLAPS_H

#include "base/issues.h"
#include "contract/contract.h"

void tc_check_overlaps(TcIssues *issues, TcArena *scratch, const TcContract *contract, const TcNpc *npc);

#endif
