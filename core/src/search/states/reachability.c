#include "search/states/reachability.h"

/* One node's states, in a row for each minute from its earliest start. */
typedef struct {
  TC_LIST(TcReached) reached;
  TcIndexes row_ends;
  TcReached settled;
  bool is_left_out;
} Rows;

struct TcReachability {
  TcStateGraph *graph;
  TcBdds *bdds;
  TcWeatherModel model;
  TcBdd focus;
  Rows *rows;          /* By node. */
  int *index_by_state; /* In the row that is being made, plus one; or 0. */
  int depth;
};

/* A node's rows need those of the nodes before it, and the stack is small. */
enum { DEEPEST = 3000 };

static TcReachedStates row_at(const TcReachability *exact, TcPlanNode *node, int minute) {
  const TcNodeStates *states = &exact->graph->nodes[node->index];
  Rows *rows = &exact->rows[node->index];
  if (rows->is_left_out || minute < node->earliest_start || minute > node->latest_end) return (TcReachedStates){0};
  if (minute >= states->settled_at) {
    TcBdd runs = tc_and(exact->bdds, node->guard, tc_lasts_past(exact->bdds, node, minute - 1));
    rows->settled = (TcReached){.state = states->settled_state, .runs = runs};
    return (TcReachedStates){.items = &rows->settled, .count = runs != TC_FALSE};
  }
  int row = minute - node->earliest_start, first = row ? rows->row_ends.items[row - 1] : 0;
  int count = rows->row_ends.items[row] - first;
  return (TcReachedStates){.items = count ? rows->reached.items + first : NULL, .count = count};
}

static void add_runs(const TcReachability *exact, Rows *rows, int state, TcBdd runs) {
  if (runs == TC_FALSE) return;
  int *index = &exact->index_by_state[state];
  if (*index) {
    rows->reached.items[*index - 1].runs = tc_or(exact->bdds, rows->reached.items[*index - 1].runs, runs);
    return;
  }
  *TC_PUSH(exact->graph->space->arena, rows->reached) = (TcReached){.state = state, .runs = runs};
  *index = rows->reached.count;
}

static TcBdd move_guard(const TcReachability *exact, const TcMove *move, int minute) {
  if (exact->model == TC_ANY_WEATHER) return move->guard;
  return tc_and(exact->bdds, move->guard, tc_weather_guard(exact->graph->space, exact->model, minute, move->weather));
}

static void add_moves(const TcReachability *exact, TcPlanNode *node, Rows *rows, int minute) {
  int end = rows->reached.count, first = end - row_at(exact, node, minute).count;
  const TcPhase *phase = tc_phase_at(exact->graph, node, minute);
  TcBdd lasts = tc_lasts_past(exact->bdds, node, minute);
  for (int i = first; i < end; i++) {
    TcBdd runs = tc_and(exact->bdds, rows->reached.items[i].runs, lasts);
    if (runs == TC_FALSE) continue;
    TcMoves moves = tc_moves_in(phase, rows->reached.items[i].state);
    tc_spend(exact->graph->space->budget, 2 * moves.count);
    TC_EACH (const TcMove, move, moves)
      add_runs(exact, rows, move->next, tc_and(exact->bdds, runs, move_guard(exact, move, minute)));
  }
}

static void add_row(const TcReachability *exact, TcPlanNode *node, int minute) {
  TcSpace *space = exact->graph->space;
  Rows *rows = &exact->rows[node->index];
  int first = rows->reached.count;
  if (minute > node->earliest_start) add_moves(exact, node, rows, minute - 1);
  if (!node->in.count && !minute) add_runs(exact, rows, TC_START_STATE, node->guard);
  for (int i = 0; minute <= node->latest_start && i < node->in.count; i++) {
    const TcPlanEdge *edge = node->in.items[i];
    TcReachedStates before = tc_can_cross(edge, minute) ? row_at(exact, edge->from, minute) : (TcReachedStates){0};
    tc_spend(space->budget, 1 + 2 * before.count);
    TC_EACH (const TcReached, reached, before)
      add_runs(exact, rows, reached->state, tc_and(exact->bdds, reached->runs, edge->guard));
  }
  for (int i = first; i < rows->reached.count; i++) exact->index_by_state[rows->reached.items[i].state] = 0;
  tc_hold(space->budget, 8 + 16 * (rows->reached.count - first));
  *TC_PUSH(space->arena, rows->row_ends) = rows->reached.count;
}

/* Makes the rows that row_at needs for the minutes from `first` to `last`. */
static void make_rows(TcReachability *exact, TcPlanNode *node, int first, int last) {
  last = tc_min(tc_min(last, node->latest_end), exact->graph->nodes[node->index].settled_at - 1);
  int next = node->earliest_start + exact->rows[node->index].row_ends.count;
  if (first > last || next > last || exact->rows[node->index].is_left_out) return;
  if (++exact->depth > DEEPEST) tc_halt(exact->graph->space->budget, TC_TOO_LARGE);
  for (int i = 0; next <= node->latest_start && i < node->in.count; i++) {
    const TcPlanEdge *edge = node->in.items[i];
    make_rows(exact, edge->from, tc_first_crossing(edge), tc_min(tc_last_crossing(edge), last));
  }
  exact->depth--;
  for (int minute = next; minute <= last; minute++) add_row(exact, node, minute);
}

TcReachability *tc_reachability(TcStateGraph *graph, TcWeatherModel model, TcBdd focus) {
  TcSpace *space = graph->space;
  TC_EACH (TcReachability *, known, graph->exact) {
    if ((*known)->model == model && (*known)->focus == focus) return *known;
  }
  tc_hold(space->budget, 64 * graph->plan.count);
  TcReachability exact = {.graph = graph,
                          .bdds = &space->bdds,
                          .model = model,
                          .focus = focus,
                          .rows = TC_NEW(space->arena, Rows, graph->plan.count),
                          .index_by_state = TC_NEW(space->arena, int, graph->mover->state_count)};
  for (int i = 0; i < graph->plan.count; i++)
    exact.rows[i].is_left_out = !tc_can_both_hold(&space->bdds, graph->plan.items[i]->guard, focus);
  return *TC_PUSH(space->arena, graph->exact) = tc_copy(space->arena, &exact, sizeof exact);
}

TcReachedStates tc_states_at(TcReachability *exact, TcPlanNode *node, int minute) {
  make_rows(exact, node, minute, minute);
  return row_at(exact, node, minute);
}

void tc_pin_crossing(const TcStateGraph *graph, const TcPlanEdge *edge, int minute, TcCase *found) {
  /* Every boundary before the run counts as crossed at its first minute. */
  int boundary = tc_max(edge->earliest, tc_min(minute ? minute : tc_min(edge->on_time, 0), edge->latest));
  if (boundary == edge->on_time) return;
  TcChoice choice = {.kind = TC_CHOICE_JITTER, .npc = graph->actor->npc, .minute = edge->authored};
  choice.shift = boundary == edge->earliest ? TC_SHIFT_EARLIEST
                 : boundary == edge->latest ? TC_SHIFT_LATEST
                                            : TC_SHIFT_EXACT;
  choice.shift_minutes = boundary - edge->on_time;
  tc_add_choice(found, choice);
}

void tc_pin_staying(const TcStateGraph *graph, const TcPlanNode *node, int minute, const bool *run, TcCase *found) {
  for (int i = 0; i < node->out.count; i++) {
    const TcPlanEdge *edge = node->out.items[i];
    if (edge->on_time <= minute && tc_bdd_holds(&graph->space->bdds, edge->guard, run))
      tc_pin_crossing(graph, edge, edge->latest, found);
  }
}

static bool is_reached(const TcReachability *exact, const bool *run, TcMoment moment) {
  TcReachedStates states = row_at(exact, moment.node, moment.minute);
  TC_EACH (const TcReached, reached, states) {
    if (reached->state == moment.state) return tc_bdd_holds(exact->bdds, reached->runs, run);
  }
  return false;
}

static const TcPlanEdge *edge_to(const TcReachability *exact, const bool *run, TcMoment moment) {
  for (int i = 0; i < moment.node->in.count; i++) {
    const TcPlanEdge *edge = moment.node->in.items[i];
    TcMoment before = {.node = edge->from, .minute = moment.minute, .state = moment.state};
    if (tc_can_cross(edge, moment.minute) && tc_bdd_holds(exact->bdds, edge->guard, run) &&
        is_reached(exact, run, before))
      return edge;
  }
  return NULL;
}

/* A state in the minute before from which a move leads here; or TC_NONE. */
static int state_before(const TcReachability *exact, const bool *run, TcMoment moment) {
  int minute = moment.minute - 1;
  TcReachedStates states = row_at(exact, moment.node, minute);
  if (!states.count || !tc_bdd_holds(exact->bdds, tc_lasts_past(exact->bdds, moment.node, minute), run)) return TC_NONE;
  TC_EACH (const TcReached, reached, states) {
    if (!tc_bdd_holds(exact->bdds, reached->runs, run)) continue;
    TcMoves moves = tc_moves_in(tc_phase_at(exact->graph, moment.node, minute), reached->state);
    TC_EACH (const TcMove, move, moves) {
      if (move->next == moment.state && tc_bdd_holds(exact->bdds, move_guard(exact, move, minute), run))
        return reached->state;
    }
  }
  return TC_NONE;
}

/* Goes back a minute or an edge at a time, and crosses each edge as near to its time as it can. */
void tc_trace_jitter(const TcReachability *exact, const bool *run, TcMoment moment, TcCase *found) {
  const TcStateGraph *graph = exact->graph;
  tc_pin_staying(graph, moment.node, moment.minute, run, found);
  while (moment.node->in.count && moment.minute < graph->nodes[moment.node->index].settled_at) {
    const TcPlanEdge *edge = edge_to(exact, run, moment);
    int state = edge && moment.minute <= edge->on_time ? TC_NONE : state_before(exact, run, moment);
    if (state != TC_NONE) {
      moment = (TcMoment){.node = moment.node, .minute = moment.minute - 1, .state = state};
      continue;
    }
    TC_ASSERT(edge);
    if (!edge) return;
    tc_pin_crossing(graph, edge, moment.minute, found);
    moment.node = edge->from;
  }
}
