/* What an NPC can do in one minute. A state is what it carries from minute to minute, as a number, and a move leads
 * from one state to the next in some weather and in some runs.
 *
 * Each move is found by letting the simulation play that minute, so no rule is written again here. Stretches that the
 * rules cannot tell apart share a table of them. */
#ifndef TC_SEARCH_STATES_MOVES_H
#define TC_SEARCH_STATES_MOVES_H

#include "search/states/plan_graph.h"
#include "sim/matching.h"

/* Away, with no exit. An NPC that starts a run behaves just as one that comes back. */
enum { TC_START_STATE = 0 };

/* A minute's decision, with all that a check can see of it. */
typedef struct TcAction {
  TcSighting sighting;
  TcState state;
  bool is_day_away;
  int from, target;          /* `from` is where it is, or the end of its leg. */
  const TcWeatherRule *rule; /* The one that wins, or NULL. */
  bool has_no_route;
  uint64_t fault; /* A hash of what `simulate` would report about this minute, or 0. */
} TcAction;

typedef struct TcMove {
  int next;
  TcBdd weather; /* A set of kinds. */
  TcBdd guard;
  const TcAction *action;
  const TcAction *older; /* In a product, the other version's action if the two differ. */
} TcMove;

typedef TC_LIST(TcMove) TcMoves;

typedef struct TcMoveTable {
  TC_LIST(TcMoves) by_state; /* Each is empty until it has been found. */
  TC_LIST(const TcWeatherRule *) matching_rules;
} TcMoveTable;

/* A source of moves: one NPC, or two versions of one side by side. */
typedef struct TcMover {
  TcSpace *space;
  /* The table for a node at a minute. Lowers `*until` to the next minute at which that could change. */
  TcMoveTable *(*table_for)(struct TcMover *mover, const TcPlanNode *node, int minute, int *until);
  TcMoves (*find_moves)(struct TcMover *mover, TcMoveTable *table, int state);
  int state_count;
} TcMover;

TcMover *tc_new_mover(TcSpace *space, int side, const TcActor *actor);
/* The rare half of tc_moves_from. */
TcMoves tc_add_moves(TcMover *mover, TcMoveTable *table, int state);
static inline TcMoves tc_moves_from(TcMover *mover, TcMoveTable *table, int state) {
  bool is_known = state < table->by_state.count && table->by_state.items[state].count;
  return is_known ? table->by_state.items[state] : tc_add_moves(mover, table, state);
}
/* Of two movers that tc_new_mover made: the state in which one's NPC is where the other's is in `state`. It is
 * TC_START_STATE if there is no such place or leg. */
int tc_matching_state(TcMover *mover, const TcMover *other, int state);

#endif
