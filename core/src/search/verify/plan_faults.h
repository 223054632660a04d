/* Looks in an NPC's plan graph for gaps, and for stretches that are too short for the walk to them. */
#ifndef TC_SEARCH_VERIFY_PLAN_FAULTS_H
#define TC_SEARCH_VERIFY_PLAN_FAULTS_H

#include "search/states/state_graph.h"
#include "search/verify/verification.h"

void tc_find_plan_faults(TcVerification *verification, const TcStateGraph *graph);

#endif
