#include "search/verify/minutes_bound.h"

/* A phase's bounds: for each presence and each of its minutes, one for each state of the weather. */
typedef struct {
  int16_t **by_state; /* NULL for a state with none. */
  TcWindow *minutes;  /* By state. */
} PhaseBounds;

/* A move in one kind of weather. */
typedef struct {
  int next, kind, score;
} Step;

struct TcMinutesBound {
  TcArena *arena;
  const TcMinutesTest *test;
  const TcStateGraph *graph;
  TcWeatherModel model;
  int start;
  int kinds, layers; /* The states of the weather: its kind, by the number of changes left. */
  PhaseBounds *phases;
  TC_LIST(Step) steps; /* Those of the present phase, presence by presence. */
  TcIndexes step_ends;
  int *after_move; /* By state of the weather. */
  int most;
};

int tc_score_if_applies(const TcMinutesTest *test, const TcMove *move) {
  TcMatch match = tc_match_sighting(tc_contract_of(test->graph->space, 0), test->expectation, test->graph->actor->npc,
                                    &move->action->sighting);
  if (!test->is_minimum) return match.matches;
  return match.is_away ? TC_NO_WAY : !match.matches;
}

int tc_minute_score(const TcMinutesTest *test, const TcMove *move, int kind) {
  if (tc_can_both_hold(&test->graph->space->bdds, test->applies[kind], test->runs))
    return tc_score_if_applies(test, move);
  return test->is_minimum ? TC_NO_WAY : 0;
}

static inline int16_t *bounds_in(const TcMinutesBound *bound, const TcPhase *phase, int minute, int state) {
  const PhaseBounds *bounds = &bound->phases[phase - bound->graph->phases.items];
  if (!bounds->by_state || !bounds->by_state[state]) return NULL;
  TcWindow minutes = bounds->minutes[state];
  if (minute < minutes.start || minute >= minutes.end) return NULL;
  return bounds->by_state[state] + (minute - minutes.start) * bound->kinds * bound->layers;
}

static const TcPhase *phase_or_none(const TcStateGraph *graph, const TcPlanNode *node, int minute) {
  bool is_there = node->index != TC_NONE && minute >= node->earliest_start && minute <= node->latest_end;
  return is_there ? tc_phase_at(graph, node, minute) : NULL;
}

int tc_most_minutes_from(const TcMinutesBound *bound, TcMoment moment, TcWeatherSoFar weather) {
  if (moment.minute == bound->test->window.end) return 0;
  const TcPhase *phase = phase_or_none(bound->graph, moment.node, moment.minute);
  const int16_t *bounds = phase ? bounds_in(bound, phase, moment.minute, moment.state) : NULL;
  return bounds ? bounds[weather.changes_left * bound->kinds + weather.kind] : TC_NO_WAY;
}

int tc_most_minutes(const TcMinutesBound *bound) { return bound->most; }

static void list_steps(TcMinutesBound *bound, const TcPhase *phase, const TcPresence *presence) {
  TcSpace *space = bound->graph->space;
  TcWindow minutes = tc_moving_minutes(phase, presence);
  TcMoves moves = minutes.start < minutes.end ? tc_moves_in(phase, presence->state) : (TcMoves){0};
  int kinds = bound->model == TC_NO_WEATHER ? 1 : space->weather.kinds.count;
  TC_EACH (const TcMove, move, moves) {
    if (!tc_can_both_hold(&space->bdds, move->guard, bound->test->runs)) continue;
    int first = bound->steps.count;
    tc_spend(space->budget, 2 * kinds);
    for (int kind = 0; kind < kinds; kind++) {
      if (!tc_has_kind(space, move->weather, kind)) continue;
      Step step = {
          .next = move->next, .kind = bound->kinds > 1 ? kind : 0, .score = tc_minute_score(bound->test, move, kind)};
      if (bound->kinds == 1 && bound->steps.count > first)
        bound->steps.items[first].score = tc_max(bound->steps.items[first].score, step.score);
      else
        *TC_PUSH(bound->arena, bound->steps) = step;
    }
  }
  *TC_PUSH(bound->arena, bound->step_ends) = bound->steps.count;
}

static void open_phase(TcMinutesBound *bound, const TcPhase *phase) {
  PhaseBounds *bounds = &bound->phases[phase - bound->graph->phases.items];
  int states = bound->graph->mover->state_count;
  tc_hold(bound->graph->space->budget, 16 * states);
  bounds->by_state = TC_NEW(bound->arena, int16_t *, states);
  bounds->minutes = TC_NEW(bound->arena, TcWindow, states);
  bound->steps.count = bound->step_ends.count = 0;
  TC_EACH (const TcPresence, presence, phase->presences) {
    TcWindow minutes = {.start = tc_max(presence->first, bound->start),
                        .end = tc_min(presence->last + 1, bound->test->window.end)};
    int64_t count = (int64_t)(minutes.end - minutes.start) * bound->kinds * bound->layers;
    list_steps(bound, phase, presence);
    if (count <= 0) continue;
    tc_hold(bound->graph->space->budget, 2 * count);
    tc_spend(bound->graph->space->budget, minutes.end - minutes.start + count / 4);
    bounds->minutes[presence->state] = minutes;
    bounds->by_state[presence->state] = tc_allocate(bound->arena, (size_t)count * sizeof(int16_t));
  }
}

/* Sets `after_move` to the best of a presence's moves, for each state in which they leave the weather. */
static void try_moves(const TcMinutesBound *bound, const TcPhase *phase, int presence, int minute) {
  int kinds = bound->kinds, *best = bound->after_move;
  for (int i = 0; i < kinds * bound->layers; i++) best[i] = TC_NO_WAY;
  if (minute >= phase->node->latest_end) return;
  bool is_last = minute + 1 == bound->test->window.end, is_in_window = minute >= bound->test->window.start;
  const TcPhase *next_phase = minute + 1 < phase->end ? phase : phase + 1;
  for (int i = presence ? bound->step_ends.items[presence - 1] : 0; i < bound->step_ends.items[presence]; i++) {
    Step step = bound->steps.items[i];
    const int16_t *after = is_last ? NULL : bounds_in(bound, next_phase, minute + 1, step.next);
    int score = is_in_window ? step.score : 0;
    if (score < 0 || (!after && !is_last)) continue;
    for (int at = step.kind; at < kinds * bound->layers; at += kinds)
      best[at] = tc_max(best[at], score + (after ? after[at] : 0));
  }
}

/* A day starts in any weather, with all its changes left. Later, a change uses one. */
static void choose_weather(const TcMinutesBound *bound, int minute, int16_t *bounds) {
  int kinds = bound->kinds, after_change = TC_NO_WAY;
  for (int layer = 0; layer < bound->layers; layer++) {
    int best_of_layer = TC_NO_WAY;
    for (int at = layer * kinds; at < (layer + 1) * kinds; at++) {
      bounds[at] = (int16_t)tc_max(bound->after_move[at], after_change);
      best_of_layer = tc_max(best_of_layer, bound->after_move[at]);
    }
    after_change = best_of_layer;
  }
  for (int at = 0; minute % TC_DAY == 0 && at < kinds * bound->layers; at++) bounds[at] = (int16_t)after_change;
}

static void try_crossing(const TcMinutesBound *bound, const TcPhase *phase, const TcPlanEdge *edge, int minute) {
  const TcPhase *next = tc_can_cross(edge, minute) ? phase_or_none(bound->graph, edge->to, minute) : NULL;
  if (!next) return;
  tc_spend(bound->graph->space->budget, phase->presences.count);
  TC_EACH (const TcPresence, presence, phase->presences) {
    int16_t *bounds = bounds_in(bound, phase, minute, presence->state);
    const int16_t *beyond = bounds ? bounds_in(bound, next, minute, presence->state) : NULL;
    for (int at = 0; beyond && at < bound->kinds * bound->layers; at++)
      bounds[at] = (int16_t)tc_max(bounds[at], beyond[at]);
  }
}

static void bound_phase(TcMinutesBound *bound, const TcPhase *phase) {
  open_phase(bound, phase);
  for (int minute = tc_min(phase->end, bound->test->window.end) - 1; minute >= tc_max(phase->start, bound->start);
       minute--) {
    for (int i = 0; i < phase->presences.count; i++) {
      int16_t *bounds = bounds_in(bound, phase, minute, phase->presences.items[i].state);
      if (!bounds) continue;
      try_moves(bound, phase, i, minute);
      choose_weather(bound, minute, bounds);
      for (int at = 0; minute == bound->start && at < bound->kinds * bound->layers; at++)
        bound->most = tc_max(bound->most, bounds[at]);
    }
    for (int i = 0; i < phase->node->out.count; i++) try_crossing(bound, phase, phase->node->out.items[i], minute);
  }
}

TcMinutesBound *tc_bound_minutes(TcArena *arena, const TcMinutesTest *test, TcWeatherModel model, int start) {
  const TcStateGraph *graph = test->graph;
  bool has_history = model <= TC_TWO_CHANGES;
  TcMinutesBound *bound = TC_NEW(arena, TcMinutesBound, 1);
  *bound = (TcMinutesBound){.arena = arena,
                            .test = test,
                            .graph = graph,
                            .model = model,
                            .start = start,
                            .kinds = has_history ? graph->space->weather.kinds.count : 1,
                            .layers = has_history ? (int)model + 1 : 1,
                            .phases = TC_NEW(arena, PhaseBounds, graph->phases.count),
                            .most = TC_NO_WAY};
  bound->after_move = TC_NEW(arena, int, bound->kinds * bound->layers);
  for (int i = graph->phases.count - 1; i >= 0; i--) {
    const TcPhase *phase = &graph->phases.items[i];
    if (phase->end > start && phase->start < test->window.end &&
        tc_can_both_hold(&graph->space->bdds, phase->node->guard, test->runs))
      bound_phase(bound, phase);
  }
  return bound;
}
