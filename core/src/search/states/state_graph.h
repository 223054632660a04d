/* The cheap bound: for each stretch, the states that an NPC may be in and between which minutes. It lets the weather do
 * anything and forgets how the NPC came there, so it holds every state that a run can reach, and some more. What it
 * rules out is proved, and states/reachability.h settles the rest. */
#ifndef TC_SEARCH_STATES_STATE_GRAPH_H
#define TC_SEARCH_STATES_STATE_GRAPH_H

#include "search/space/weather_history.h"
#include "search/states/moves.h"

/* The NPC may enter any minute from `first` to `last` in this state. It then either moves or crosses an edge. */
typedef struct TcPresence {
  int state, first, last;
} TcPresence;

/* The minutes of a node that have one table of moves. */
typedef struct TcPhase {
  TcPlanNode *node;
  int start, end;
  TcMoveTable *table;
  struct {
    TcPresence *items;
    int count;
  } presences;
} TcPhase;

typedef struct TcNodeStates {
  int first_phase, end_phase;
  /* From this minute on it has begun, and only one state is possible. What came before then no longer matters. */
  int settled_at, settled_state;
} TcNodeStates;

typedef struct TcStateGraph {
  TcSpace *space;
  const TcActor *actor;
  TcMover *mover;
  TcPlanGraph plan;
  TcNodeStates *nodes; /* By index in the plan. */
  TC_LIST(TcPhase) phases;
  TC_LIST(struct TcReachability *) exact; /* Each is made when it is first needed. */
} TcStateGraph;

TcStateGraph *tc_explore_states(TcMover *mover, const TcActor *actor, TcPlanGraph plan);
/* The same for one NPC by itself. */
TcStateGraph *tc_explore_npc(TcSpace *space, int side, const TcActor *actor);

/* The minutes in which it may make a move from there. */
static inline TcWindow tc_moving_minutes(const TcPhase *phase, const TcPresence *presence) {
  return (TcWindow){.start = presence->first, .end = tc_min(presence->last + 1, phase->node->latest_end)};
}
/* Only for a state in which the NPC may make a move. */
static inline TcMoves tc_moves_in(const TcPhase *phase, int state) { return phase->table->by_state.items[state]; }
/* For a minute from the node's earliest start to its latest end. */
const TcPhase *tc_phase_at(const TcStateGraph *graph, const TcPlanNode *node, int minute);

/* A move that an NPC may make, and when. */
typedef struct TcPossibleMove {
  const TcPhase *phase;
  TcWindow minutes;
  const TcMove *move;
} TcPossibleMove;

typedef void TcMoveVisitor(void *context, const TcPossibleMove *possible);
/* Phase by phase. */
void tc_visit_moves(const TcStateGraph *graph, TcMoveVisitor *visit, void *context);

#endif
