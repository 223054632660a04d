/* The exact answer: for a state at a minute, the runs in which some jitter brings the NPC there. Histories that reach
 * one state are merged, so they add and do not multiply.
 *
 * It is worked out minute by minute, only as far as it is asked, and only back to where the NPC's state is settled. */
#ifndef TC_SEARCH_STATES_REACHABILITY_H
#define TC_SEARCH_STATES_REACHABILITY_H

#include "search/cases/case.h"
#include "search/states/state_graph.h"

typedef struct TcReached {
  int state;
  TcBdd runs;
} TcReached;

typedef struct TcReachedStates {
  const TcReached *items;
  int count;
} TcReachedStates;

typedef struct TcReachability TcReachability;

/* It leaves out the nodes that are in none of the runs of `focus`, which is quicker but may lose other runs. */
TcReachability *tc_reachability(TcStateGraph *graph, TcWeatherModel model, TcBdd focus);
/* The states in which the NPC can enter a minute at a node. They are good until this is next called. */
TcReachedStates tc_states_at(TcReachability *exact, TcPlanNode *node, int minute);

/* A node, a minute and a state. */
typedef struct TcMoment {
  TcPlanNode *node;
  int minute, state;
} TcMoment;

/* Adds to a case the jitter that brings the NPC to a moment in one of its runs, and keeps it at that node for the
 * minute. */
void tc_trace_jitter(const TcReachability *exact, const bool *run, TcMoment moment, TcCase *found);
/* Each adds one boundary's: so that it is crossed at a minute, or that it is not crossed by then. */
void tc_pin_crossing(const TcStateGraph *graph, const TcPlanEdge *edge, int minute, TcCase *found);
void tc_pin_staying(const TcStateGraph *graph, const TcPlanNode *node, int minute, const bool *run, TcCase *found);

#endif
