/* Puts an expectation's test to its NPCs as they stand, and says who breaks it. */
#ifndef TC_SIM_VERDICT_H
#define TC_SIM_VERDICT_H

#include "sim/matching.h"

enum { TC_MOST_CULPRITS = 8 };

/* How an expectation is broken. */
typedef struct TcBreach {
  bool is_too_much; /* Too many match, or one does for too long. Otherwise, too few or too briefly. */
  int amount; /* How many match, or are in the largest group; or for how many minutes the first culprit matches. */
  const TcSymbol *zone; /* Where the largest group is, or NULL. */
  bool zone_is_area;
  int culprit_count; /* Of whom only the first few are kept. */
  const TcTimeline *culprits[TC_MOST_CULPRITS];
} TcBreach;

/* An NPC that an expectation is about. */
typedef struct TcPickedNpc {
  const TcTimeline *timeline;
  TcMatch now;
  int minutes;   /* For which it has matched in this window. */
  bool was_away; /* In any of this window. */
} TcPickedNpc;

typedef TC_LIST(TcPickedNpc) TcPickedNpcs;

/* Each returns whether the test is kept, and otherwise fills in a zeroed breach. */
bool tc_judge_minute(TcArena *scratch, const TcExpectation *expectation, TcPickedNpcs picked, TcBreach *breach);
/* For a test of minutes. `is_whole` says that all of the window was played, with its `when` holding. */
bool tc_judge_window(const TcExpectation *expectation, TcPickedNpcs picked, bool is_whole, TcBreach *breach);

bool tc_same_breach(const TcBreach *a, const TcBreach *b);

#endif
