/* Adds to a case the jitter with which an NPC crosses an edge of its plan when a search has it do so. */
#ifndef TC_SEARCH_STATES_JITTER_PINS_H
#define TC_SEARCH_STATES_JITTER_PINS_H

#include "search/cases/case.h"
#include "search/states/state_graph.h"

/* So that it crosses at a minute; and so that it does not leave a node by one, in a run. */
void tc_pin_crossing(const TcStateGraph *graph, const TcPlanEdge *edge, int minute, TcCase *found);
void tc_pin_staying(const TcStateGraph *graph, const TcPlanNode *node, int minute, const bool *run, TcCase *found);

#endif
