/* Sorts the differences that a case shows into an NPC's changes. */
#ifndef TC_SEARCH_DIFF_CHANGES_H
#define TC_SEARCH_DIFF_CHANGES_H

#include "search/diff/replay.h"

/* Those that start on the case's second day, which is `day` of the pair's period. */
void tc_tell_changes(TcDiffing *comparison, TcPair *pair, const TcPairReplay *replay, const TcCase *run, int day);
/* These two need a case that shows a difference. One keeps the first, in case the NPC has no other. */
void tc_keep_side_effect(TcPair *pair, const TcPairReplay *replay, const TcCase *run);
/* The other makes it the change that says how jitter differs. */
void tc_tell_jitter(TcPair *pair, const TcPairReplay *replay, const TcCase *run);

#endif
