#include "search/states/reachability.h"

#include "search/space/own_weather.h"

/* One node's states, in a row for each minute from its earliest start. */
typedef struct {
  TC_LIST(TcReached) reached;
  TcIndexes row_ends;
  int settled_at;
  bool is_left_out;
  TcReached settled[TC_SPELLS];
} Rows;

struct TcReachability {
  TcStateGraph *graph;
  TcSpace *space;
  TcBdds *bdds;
  TcWeatherModel model;
  TcBdd focus;
  const TcScorer *scorer;
  int spells;
  Rows *rows; /* By node. */
  /* The row that is being made, as a hash table with chains: the first entry by bucket, and the next by entry. Each is
   * plus one. */
  int *buckets, bucket_count;
  TcIndexes next_by_entry;
  int depth;
};

/* A node's rows need those of the nodes before it, and the stack is small. */
enum { DEEPEST = 3000 };
enum { BUCKETS_FOR_SCORES = 4099 };

static TcReachedStates settled_row(const TcReachability *exact, TcPlanNode *node, int minute) {
  Rows *rows = &exact->rows[node->index];
  TcBdd lasts = tc_and(exact->bdds, node->guard, tc_lasts_past(exact->bdds, node, minute - 1));
  int count = 0;
  for (int spell = 0; spell < exact->spells; spell++) {
    TcBdd history = TC_TRUE;
    if (exact->spells > 1)
      history =
          tc_take_step(exact->space, tc_first_weather_step(exact->space, exact->model, minute - 1, spell), TC_TRUE);
    rows->settled[count] = (TcReached){.state = exact->graph->nodes[node->index].settled_state,
                                       .spell = (int16_t)spell,
                                       .runs = tc_and(exact->bdds, lasts, history)};
    count += rows->settled[count].runs != TC_FALSE;
  }
  return (TcReachedStates){.items = rows->settled, .count = count};
}

static TcReachedStates row_at(const TcReachability *exact, TcPlanNode *node, int minute) {
  const Rows *rows = &exact->rows[node->index];
  if (rows->is_left_out || minute < node->earliest_start || minute > node->latest_end) return (TcReachedStates){0};
  if (minute >= rows->settled_at) return settled_row(exact, node, minute);
  int row = minute - node->earliest_start, first = row ? rows->row_ends.items[row - 1] : 0;
  int count = rows->row_ends.items[row] - first;
  return (TcReachedStates){.items = count ? rows->reached.items + first : NULL, .count = count};
}

static TcMoment moment_of(TcPlanNode *node, int minute, TcReached reached) {
  return (TcMoment){
      .node = node, .minute = minute, .state = reached.state, .spell = reached.spell, .score = reached.score};
}

static int *bucket_for(const TcReachability *exact, int state, int score) {
  return &exact->buckets[(state + score * exact->graph->mover->state_count) % exact->bucket_count];
}

static void add_runs(TcReachability *exact, TcMoment moment, TcBdd runs) {
  if (runs == TC_FALSE || (exact->scorer && !exact->scorer->is_worth_following(exact->scorer, moment))) return;
  Rows *rows = &exact->rows[moment.node->index];
  int row_start = rows->reached.count - exact->next_by_entry.count;
  int *bucket = bucket_for(exact, moment.state, moment.score);
  for (int entry = *bucket; entry; entry = exact->next_by_entry.items[entry - 1]) {
    TcReached *known = &rows->reached.items[row_start + entry - 1];
    if (known->state != moment.state || known->spell != moment.spell || known->score != moment.score) continue;
    known->runs = tc_or(exact->bdds, known->runs, runs);
    return;
  }
  *TC_PUSH(exact->space->arena, rows->reached) =
      (TcReached){.state = moment.state, .spell = (int16_t)moment.spell, .score = (int16_t)moment.score, .runs = runs};
  *TC_PUSH(exact->space->arena, exact->next_by_entry) = *bucket;
  *bucket = exact->next_by_entry.count;
}

static TcBdd weather_guard(const TcReachability *exact, TcBdd kinds, int minute, int spell) {
  if (exact->model == TC_ANY_WEATHER || kinds == TC_TRUE) return TC_TRUE;
  if (tc_has_own_spells(exact->model)) return tc_spell_guard(exact->space, minute / TC_DAY, spell, kinds);
  TcBdd guard = tc_weather_guard(exact->space, exact->model, minute, kinds);
  /* A focus may have fixed the weather. */
  if (!tc_can_both_hold(exact->bdds, guard, exact->focus)) return TC_FALSE;
  return tc_can_both_hold(exact->bdds, tc_not(guard), exact->focus) ? guard : TC_TRUE;
}

static TcBdd move_guard(const TcReachability *exact, const TcMove *move, int minute, int spell, int points) {
  const TcScorer *scorer = exact->scorer;
  bool is_scored = scorer && minute >= scorer->window.start;
  TcBdd guard = is_scored ? scorer->scores(scorer, move, minute, spell, points) : !points;
  if (guard == TC_FALSE) return guard;
  guard = tc_and(exact->bdds, guard, move->guard);
  return tc_and(exact->bdds, guard, weather_guard(exact, move->weather, minute, spell));
}

static TcWeatherStep weather_step(const TcReachability *exact, int minute, int from_spell, int to_spell) {
  return exact->spells > 1 ? tc_weather_step(exact->space, exact->model, minute, from_spell, to_spell)
                           : (TcWeatherStep){.condition = TC_TRUE};
}

/* `before` has the spell of its own minute. */
static void add_moves_from(TcReachability *exact, TcMoment before, TcBdd runs) {
  if (runs == TC_FALSE) return;
  TcMoves moves = tc_moves_in(tc_phase_at(exact->graph, before.node, before.minute), before.state);
  tc_spend(exact->space->budget, 3 * moves.count);
  TC_EACH (const TcMove, move, moves) {
    for (int points = 0; points <= (exact->scorer != NULL); points++) {
      TcMoment after = {.node = before.node,
                        .minute = before.minute + 1,
                        .state = move->next,
                        .spell = before.spell,
                        .score = before.score + points};
      add_runs(exact, after, tc_and(exact->bdds, runs, move_guard(exact, move, before.minute, before.spell, points)));
    }
  }
}

static void add_moves(TcReachability *exact, TcPlanNode *node, int minute) {
  const Rows *rows = &exact->rows[node->index];
  int end = rows->reached.count, first = end - row_at(exact, node, minute).count;
  TcBdd lasts = tc_lasts_past(exact->bdds, node, minute);
  for (int i = first; i < end; i++) {
    TcReached reached = rows->reached.items[i];
    TcMoment before = moment_of(node, minute, reached);
    TcBdd runs = tc_and(exact->bdds, reached.runs, lasts);
    for (before.spell = 0; before.spell < exact->spells && runs != TC_FALSE; before.spell++)
      add_moves_from(exact, before,
                     tc_take_step(exact->space, weather_step(exact, minute, reached.spell, before.spell), runs));
  }
}

static int compare_entries(const void *a, const void *b) {
  const TcReached *x = a, *y = b;
  if (x->state != y->state) return tc_compare(x->state, y->state);
  return x->spell != y->spell ? tc_compare(x->spell, y->spell) : tc_compare(y->score, x->score);
}

/* Of the ways in which one run reaches a state, only that with the highest score can matter. */
static void keep_highest_scores(const TcReachability *exact, Rows *rows, int first) {
  int kept = first, end = rows->reached.count;
  if (end - first < 2) return;
  tc_spend(exact->space->budget, 2 * (end - first));
  tc_sort(exact->space->search->scratch, rows->reached.items + first, end - first, sizeof(TcReached), compare_entries);
  TcReached higher = {.state = TC_NONE};
  for (int i = first; i < end; i++) {
    TcReached entry = rows->reached.items[i];
    if (entry.state != higher.state || entry.spell != higher.spell)
      higher = (TcReached){.state = entry.state, .spell = entry.spell};
    entry.runs = tc_and_not(exact->bdds, entry.runs, higher.runs);
    /* In the middle spell, runs with other scores mostly differ in when it began, and their union is large. */
    if (exact->model != TC_OWN_WEATHER || entry.spell != 1) higher.runs = tc_or(exact->bdds, higher.runs, entry.runs);
    if (entry.runs != TC_FALSE) rows->reached.items[kept++] = entry;
  }
  rows->reached.count = kept;
}

static void add_row(TcReachability *exact, TcPlanNode *node, int minute) {
  Rows *rows = &exact->rows[node->index];
  int first = rows->reached.count;
  if (minute > node->earliest_start) add_moves(exact, node, minute - 1);
  if (!node->in.count && !minute) add_runs(exact, (TcMoment){.node = node, .state = TC_START_STATE}, node->guard);
  for (int i = 0; minute <= node->latest_start && i < node->in.count; i++) {
    const TcPlanEdge *edge = node->in.items[i];
    TcReachedStates before = tc_can_cross(edge, minute) ? row_at(exact, edge->from, minute) : (TcReachedStates){0};
    tc_spend(exact->space->budget, 1 + 2 * before.count);
    TC_EACH (const TcReached, reached, before)
      add_runs(exact, moment_of(node, minute, *reached), tc_and(exact->bdds, reached->runs, edge->guard));
  }
  for (int i = first; i < rows->reached.count; i++)
    *bucket_for(exact, rows->reached.items[i].state, rows->reached.items[i].score) = 0;
  exact->next_by_entry.count = 0;
  if (exact->scorer) keep_highest_scores(exact, rows, first);
  tc_hold(exact->space->budget, 8 + 18 * (rows->reached.count - first));
  *TC_PUSH(exact->space->arena, rows->row_ends) = rows->reached.count;
}

/* Makes the rows that row_at needs for the minutes from `first` to `last`. */
static void make_rows(TcReachability *exact, TcPlanNode *node, int first, int last) {
  const Rows *rows = &exact->rows[node->index];
  last = tc_min(tc_min(last, node->latest_end), rows->settled_at - 1);
  int next = node->earliest_start + rows->row_ends.count;
  if (first > last || next > last || rows->is_left_out) return;
  if (++exact->depth > DEEPEST) tc_halt(exact->space->budget, TC_TOO_LARGE);
  for (int i = 0; next <= node->latest_start && i < node->in.count; i++) {
    const TcPlanEdge *edge = node->in.items[i];
    make_rows(exact, edge->from, tc_first_crossing(edge), tc_min(tc_last_crossing(edge), last));
  }
  exact->depth--;
  for (int minute = next; minute <= last; minute++) add_row(exact, node, minute);
}

TcReachability *tc_reachability(TcStateGraph *graph, TcWeatherModel model, TcBdd focus, const TcScorer *scorer) {
  TcSpace *space = graph->space;
  for (int i = graph->exact.count - 1; i >= 0 && !scorer; i--)
    if (graph->exact.items[i]->model == model && graph->exact.items[i]->focus == focus) return graph->exact.items[i];
  tc_hold(space->budget, 96 * graph->plan.count);
  TcReachability *exact = TC_NEW(space->arena, TcReachability, 1);
  *exact = (TcReachability){.graph = graph,
                            .space = space,
                            .bdds = &space->bdds,
                            .model = model,
                            .focus = focus,
                            .scorer = scorer,
                            .spells = tc_has_own_spells(model) ? TC_SPELLS : 1,
                            .rows = TC_NEW(space->arena, Rows, graph->plan.count),
                            .bucket_count = graph->mover->state_count + (scorer ? BUCKETS_FOR_SCORES : 0)};
  exact->buckets = TC_NEW(space->arena, int, exact->bucket_count);
  for (int i = 0; i < graph->plan.count; i++) {
    const TcPlanNode *node = graph->plan.items[i];
    exact->rows[i].is_left_out = !tc_can_both_hold(&space->bdds, node->guard, focus);
    /* A score depends on what came before, even where the state does not. */
    exact->rows[i].settled_at =
        scorer && node->latest_end > scorer->window.start ? TC_NEVER : graph->nodes[i].settled_at;
  }
  if (!scorer) *TC_PUSH(space->arena, graph->exact) = exact;
  return exact;
}

TcReachedStates tc_states_at(TcReachability *exact, TcPlanNode *node, int minute) {
  make_rows(exact, node, minute, minute);
  return row_at(exact, node, minute);
}

static bool is_reached(const TcReachability *exact, const bool *run, TcMoment moment) {
  TcReachedStates states = row_at(exact, moment.node, moment.minute);
  TC_EACH (const TcReached, reached, states) {
    if (reached->state == moment.state && reached->spell == moment.spell && reached->score == moment.score)
      return tc_bdd_holds(exact->bdds, reached->runs, run);
  }
  return false;
}

static const TcPlanEdge *edge_to(const TcReachability *exact, const bool *run, TcMoment moment) {
  const TcPlanEdges *in = &moment.node->in;
  for (int i = 0; i < in->count; i++) {
    const TcPlanEdge *edge = in->items[i];
    moment.node = edge->from;
    if (tc_can_cross(edge, moment.minute) && tc_bdd_holds(exact->bdds, edge->guard, run) &&
        is_reached(exact, run, moment))
      return edge;
  }
  return NULL;
}

static bool has_move_to(const TcReachability *exact, const bool *run, TcMoment before, TcMoment after) {
  int points = after.score - before.score;
  TcMoves moves = tc_moves_in(tc_phase_at(exact->graph, before.node, before.minute), before.state);
  for (int i = 0; i < moves.count && (points == 0 || points == 1); i++)
    if (moves.items[i].next == after.state &&
        tc_bdd_holds(exact->bdds, move_guard(exact, &moves.items[i], before.minute, after.spell, points), run))
      return true;
  return false;
}

/* Goes back over a move, if one leads to the moment. */
static bool undo_move(const TcReachability *exact, bool *run, TcMoment *moment) {
  int minute = moment->minute - 1;
  TcReachedStates states = row_at(exact, moment->node, minute);
  if (!states.count || !tc_bdd_holds(exact->bdds, tc_lasts_past(exact->bdds, moment->node, minute), run)) return false;
  TC_EACH (const TcReached, reached, states) {
    TcMoment before = moment_of(moment->node, minute, *reached);
    if (!has_move_to(exact, run, before, *moment) ||
        !tc_undo_step(exact->space, weather_step(exact, minute, reached->spell, moment->spell), reached->runs, run))
      continue;
    *moment = before;
    return true;
  }
  return false;
}

/* It crosses each edge as near to its time as it can. */
void tc_trace_back(const TcReachability *exact, bool *run, TcMoment moment, TcCase *found) {
  tc_pin_staying(exact->graph, moment.node, moment.minute, run, found);
  while (moment.minute < exact->rows[moment.node->index].settled_at) {
    const TcPlanEdge *edge = edge_to(exact, run, moment);
    if (!(edge && moment.minute <= edge->on_time) && undo_move(exact, run, &moment)) continue;
    TC_ASSERT(edge || (!moment.minute && !moment.node->in.count));
    if (!edge) return;
    tc_pin_crossing(exact->graph, edge, moment.minute, found);
    moment.node = edge->from;
  }
  if (exact->spells > 1)
    tc_undo_step(exact->space, tc_first_weather_step(exact->space, exact->model, moment.minute - 1, moment.spell),
                 TC_TRUE, run);
}
