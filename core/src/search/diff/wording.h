/* A difference between two timelines, for a reviewer. */
#ifndef TC_SEARCH_DIFF_WORDING_H
#define TC_SEARCH_DIFF_WORDING_H

#include "search/diff/behavior.h"
#include "search/diff/comparison.h"

/* Sets `before`, `after` and `what`. */
void tc_word_difference(TcArena *arena, TcNpcChange *change, const TcRuns *runs, TcDifference difference);
/* Each sets `what` to something more exact, if it can: that a variant's chance differs, or the length of a walk that
 * one version ends at this minute. */
bool tc_word_chance(TcArena *arena, TcNpcChange *change, const TcSide *sides, const TcRuns *runs, int minute);
bool tc_word_walk(TcArena *arena, TcNpcChange *change, const TcRuns *runs, int minute);

#endif
