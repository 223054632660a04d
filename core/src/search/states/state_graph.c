#include "search/states/state_graph.h"

typedef TC_LIST(TcPresence) Presences;

/* Widens the presences of one phase at a time, until none changes. */
typedef struct {
  TcStateGraph *graph;
  TcArena *arena;
  int start, last;     /* The phase's minutes. */
  Presences presences; /* Its own so far. */
  TcIndexes index_by_state, waiting;
  TC_LIST(bool) is_waiting; /* By state. */
  TcIndexes carried;        /* The states that a move in its last minute leads to. */
} Explorer;

static void make_room_for_states(Explorer *explorer) {
  while (explorer->index_by_state.count < explorer->graph->mover->state_count) {
    *TC_PUSH(explorer->arena, explorer->index_by_state) = TC_NONE;
    *TC_PUSH(explorer->arena, explorer->is_waiting) = false;
  }
}

static inline void reach(Explorer *explorer, int state, int first, int last) {
  first = tc_max(first, explorer->start);
  last = tc_min(last, explorer->last);
  if (first > last) return;
  int *index = &explorer->index_by_state.items[state];
  if (*index == TC_NONE) {
    *index = explorer->presences.count;
    *TC_PUSH(explorer->arena, explorer->presences) = (TcPresence){.state = state, .first = first, .last = last};
  } else {
    TcPresence *presence = &explorer->presences.items[*index];
    if (presence->first <= first && presence->last >= last) return;
    presence->first = tc_min(presence->first, first);
    presence->last = tc_max(presence->last, last);
  }
  if (!explorer->is_waiting.items[state]) *TC_PUSH(explorer->arena, explorer->waiting) = state;
  explorer->is_waiting.items[state] = true;
}

static void cross(Explorer *explorer, const TcPlanEdge *edge) {
  const TcStateGraph *graph = explorer->graph;
  int first = tc_max(tc_first_crossing(edge), explorer->start), last = tc_min(tc_last_crossing(edge), explorer->last);
  const TcNodeStates *from = &graph->nodes[edge->from->index];
  for (int i = from->first_phase; graph->phases.items && first <= last && i < from->end_phase; i++) {
    const TcPhase *phase = &graph->phases.items[i];
    if (phase->end <= first || phase->start > last) continue;
    tc_spend(graph->space->budget, 1 + phase->presences.count / 4);
    TC_EACH (const TcPresence, presence, phase->presences)
      reach(explorer, presence->state, tc_max(presence->first, first), tc_min(presence->last, last));
  }
}

static void move_on(Explorer *explorer, const TcPhase *phase, int state) {
  explorer->is_waiting.items[state] = false;
  TcWindow minutes = tc_moving_minutes(phase, &explorer->presences.items[explorer->index_by_state.items[state]]);
  if (minutes.start >= minutes.end) return;
  TcMoves moves = tc_moves_from(explorer->graph->mover, phase->table, state);
  make_room_for_states(explorer);
  tc_spend(explorer->graph->space->budget, moves.count);
  TC_EACH (const TcMove, move, moves)
    reach(explorer, move->next, minutes.start + 1, move->next == state ? explorer->last : minutes.end);
}

static void close_phase(Explorer *explorer, TcPhase *phase) {
  for (int i = 0; i < explorer->waiting.count; i++) move_on(explorer, phase, explorer->waiting.items[i]);
  explorer->waiting.count = explorer->carried.count = 0;
  TC_EACH (const TcPresence, presence, explorer->presences) {
    explorer->index_by_state.items[presence->state] = TC_NONE;
    if (tc_moving_minutes(phase, presence).end < phase->end) continue;
    TcMoves moves = tc_moves_in(phase, presence->state);
    TC_EACH (const TcMove, move, moves) *TC_PUSH(explorer->arena, explorer->carried) = move->next;
  }
  int count = phase->presences.count = explorer->presences.count;
  tc_hold(explorer->graph->space->budget, 64 + 12 * count);
  phase->presences.items = tc_copy(explorer->arena, explorer->presences.items, (size_t)count * sizeof(TcPresence));
  explorer->presences.count = 0;
}

static void find_settled_state(const TcStateGraph *graph, const TcPlanNode *node, TcNodeStates *states) {
  states->settled_at = node->latest_start + 1;
  states->settled_state = TC_NONE;
  for (int i = states->end_phase - 1; i >= states->first_phase; i--) {
    const TcPhase *phase = &graph->phases.items[i];
    TC_EACH (const TcPresence, presence, phase->presences) {
      if (states->settled_state == TC_NONE && presence->last == phase->end - 1) states->settled_state = presence->state;
      if (presence->state != states->settled_state) states->settled_at = tc_max(states->settled_at, presence->last + 1);
    }
  }
  if (states->settled_state == TC_NONE) states->settled_at = TC_NEVER;
}

static void explore_node(Explorer *explorer, TcPlanNode *node) {
  TcStateGraph *graph = explorer->graph;
  TcNodeStates *states = &graph->nodes[node->index];
  int end = tc_min(node->latest_end + 1, TC_RUN_MINUTES);
  states->first_phase = graph->phases.count;
  explorer->carried.count = 0;
  if (!node->in.count) *TC_PUSH(explorer->arena, explorer->carried) = TC_START_STATE;
  for (int minute = node->earliest_start; minute < end; minute = explorer->last + 1) {
    TcPhase phase = {.node = node, .start = minute, .end = end};
    phase.table = graph->mover->table_for(graph->mover, node, minute, &phase.end);
    explorer->start = minute;
    explorer->last = phase.end - 1;
    TC_EACH (const int, state, explorer->carried) reach(explorer, *state, minute, minute);
    for (int i = 0; i < node->in.count; i++) cross(explorer, node->in.items[i]);
    close_phase(explorer, &phase);
    *TC_PUSH(explorer->arena, graph->phases) = phase;
  }
  states->end_phase = graph->phases.count;
  find_settled_state(graph, node, states);
}

TcStateGraph *tc_explore_states(TcMover *mover, const TcActor *actor, TcPlanGraph plan) {
  TcArena *arena = mover->space->arena;
  TcStateGraph *graph = TC_NEW(arena, TcStateGraph, 1);
  *graph = (TcStateGraph){.space = mover->space,
                          .actor = actor,
                          .mover = mover,
                          .plan = plan,
                          .nodes = TC_NEW(arena, TcNodeStates, plan.count)};
  Explorer explorer = {.graph = graph, .arena = arena};
  make_room_for_states(&explorer);
  for (int i = 0; i < plan.count; i++) explore_node(&explorer, plan.items[i]);
  return graph;
}

TcStateGraph *tc_explore_npc(TcSpace *space, int side, const TcActor *actor) {
  TcPlanGraph plan = tc_build_plan_graph(space, side, actor);
  return tc_explore_states(tc_new_mover(space, side, actor), actor, plan);
}

const TcPhase *tc_phase_at(const TcStateGraph *graph, const TcPlanNode *node, int minute) {
  const TcNodeStates *states = &graph->nodes[node->index];
  const TcPhase *first = &graph->phases.items[states->first_phase];
  int index = tc_upper_bound(&first->end, states->end_phase - states->first_phase, sizeof *first, minute);
  TC_ASSERT(minute >= first->start && index < states->end_phase - states->first_phase);
  return first + index;
}

void tc_visit_moves(const TcStateGraph *graph, TcMoveVisitor *visit, void *context) {
  TC_EACH (const TcPhase, phase, graph->phases) {
    tc_spend(graph->space->budget, 1 + phase->presences.count);
    TC_EACH (const TcPresence, presence, phase->presences) {
      TcPossibleMove possible = {.phase = phase, .minutes = tc_moving_minutes(phase, presence)};
      if (possible.minutes.start >= possible.minutes.end) continue;
      TcMoves moves = tc_moves_in(phase, presence->state);
      for (possible.move = moves.items; possible.move < moves.items + moves.count; possible.move++)
        visit(context, &possible);
    }
  }
}
