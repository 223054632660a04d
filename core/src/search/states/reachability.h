/* The exact answer: for a state at a minute, the runs in which some jitter brings the NPC there. Histories that reach
 * one state are merged, so they add and do not multiply.
 *
 * It is worked out minute by minute, only as far as it is asked, and only back to where the NPC's state is settled. */
#ifndef TC_SEARCH_STATES_REACHABILITY_H
#define TC_SEARCH_STATES_REACHABILITY_H

#include "search/states/jitter_pins.h"

/* A node, a minute, and how the NPC enters that. */
typedef struct TcMoment {
  TcPlanNode *node;
  int minute, state;
  int spell; /* That of the minute before, in TC_OWN_WEATHER. Otherwise 0. */
  int score; /* So far, if there is a scorer. */
} TcMoment;

typedef struct TcReached {
  int state;
  int16_t spell, score;
  TcBdd runs;
} TcReached;

typedef struct TcReachedStates {
  const TcReached *items;
  int count;
} TcReachedStates;

/* Counts some of the minutes of a window, and keeps the highest count of each run. */
typedef struct TcScorer {
  TcWindow window;
  /* The runs in which a move in the window, in a spell of TC_OWN_WEATHER, gets 0 or 1 `points`. */
  TcBdd (*scores)(const struct TcScorer *scorer, const TcMove *move, int minute, int spell, int points);
  bool (*is_worth_following)(const struct TcScorer *scorer, TcMoment moment);
} TcScorer;

typedef struct TcReachability TcReachability;

/* Its answers are right only for the runs of `focus`, and the fewer those are the quicker it is. `scorer` may be NULL.
 */
TcReachability *tc_reachability(TcStateGraph *graph, TcWeatherModel model, TcBdd focus, const TcScorer *scorer);
/* The ways in which the NPC can enter a minute at a node. They are good until this is next called. */
TcReachedStates tc_states_at(TcReachability *exact, TcPlanNode *node, int minute);

/* Follows one of a moment's runs back, and adds to a case the jitter that brings the NPC there and keeps it at that
 * node for the minute. In TC_OWN_WEATHER, it fills in the run's earlier weather as it goes. */
void tc_trace_back(const TcReachability *exact, bool *run, TcMoment moment, TcCase *found);

#endif
