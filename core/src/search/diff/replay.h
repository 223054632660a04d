/* Plays a case on both versions of an NPC, and gives a change the scenario that shows it. */
#ifndef TC_SEARCH_DIFF_REPLAY_H
#define TC_SEARCH_DIFF_REPLAY_H

#include "search/cases/scenario.h"
#include "search/diff/behavior.h"
#include "search/diff/comparison.h"

typedef struct TcPairReplay {
  const TcDiffing *comparison;
  const TcPair *pair;
  bool has_own_draws; /* One version has a chance or a pick that the other lacks, so no pin can serve both. */
} TcPairReplay;

TcPairReplay tc_pair_replay(const TcDiffing *comparison, const TcPair *pair);
/* Stops the seed from deciding anything for either version. */
void tc_pin_pair(const TcPairReplay *replay, TcCase *run);
/* In the search's `replay_arena`. It plays a day more than the case has, to see where its last difference ends. */
TcRuns tc_play_pair(const TcPairReplay *replay, const TcCase *run, TcAudience audience);
/* Sets the change's `scenario`, `start` and `end`, for a difference that starts at this minute of the case. */
void tc_give_witness(const TcPairReplay *replay, TcNpcChange *change, const TcCase *run, int minute);

#endif
