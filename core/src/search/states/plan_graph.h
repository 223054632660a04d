/* Every plan that one NPC can have, as one graph. A node is a stretch, and an edge is a boundary between two, with the
 * minutes to which jitter and `arriveBy` can move it. A run follows one path. This is the counterpart of rules/plan.h.
 *
 * Runs that differ in the morning and agree in the afternoon share the afternoon's nodes. */
#ifndef TC_SEARCH_STATES_PLAN_GRAPH_H
#define TC_SEARCH_STATES_PLAN_GRAPH_H

#include "search/states/plan_table.h"

typedef struct TcPlanEdge {
  struct TcPlanNode *from, *to;
  TcBdd guard;  /* Of a node's edges, exactly one holds in each of its runs. */
  int authored; /* The minute by which a jitter pin finds it. */
  /* It may be at any minute from `earliest` to `latest`, but is never before the stretch that it ends has begun. */
  int earliest, on_time, latest;
} TcPlanEdge;

typedef TC_LIST(TcPlanEdge *) TcPlanEdges;

typedef struct TcPlanNode {
  int index;
  TcPlanned planned;
  int start, end; /* As authored. */
  TcBdd guard;
  TcPlanEdges in, out; /* A run starts at a node with none in. One with none out lasts past the run. */
  /* When it can become the NPC's stretch, and the last minute at which it can give way. All are within the run. */
  int earliest_start, latest_start, latest_end;
  const struct TcPlanNode *older; /* In a product of two plans, the other version's node. */

  /* The last answer of tc_lasts_past, and the minutes for which it holds. */
  TcBdd lasts;
  TcWindow lasts_for;
} TcPlanNode;

/* Only the nodes that a run can reach, each after all that lead to it. */
typedef TC_LIST(TcPlanNode *) TcPlanGraph;

TcPlanGraph tc_build_plan_graph(TcSpace *space, int side, const TcActor *actor);

/* These two build a graph. A node is added once it has all its edges in, and is dropped if no run reaches it. */
void tc_join_nodes(TcSpace *space, TcPlanEdge edge);
bool tc_add_plan_node(TcSpace *space, TcPlanGraph *graph, TcPlanNode *node);

/* The minutes at which an NPC can cross an edge. */
static inline int tc_first_crossing(const TcPlanEdge *edge) {
  return tc_max(edge->earliest, edge->from->earliest_start);
}
static inline int tc_last_crossing(const TcPlanEdge *edge) { return tc_max(edge->latest, edge->from->latest_start); }
static inline bool tc_can_cross(const TcPlanEdge *edge, int minute) {
  return minute >= tc_first_crossing(edge) && minute <= tc_last_crossing(edge);
}
/* Of a node's runs, those in which jitter can make it last through a minute. */
TcBdd tc_lasts_past(TcBdds *bdds, TcPlanNode *node, int minute);

#endif
