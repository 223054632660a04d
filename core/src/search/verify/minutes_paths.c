#include "search/verify/minutes_paths.h"

/* A path so far. */
typedef struct {
  TcMoment moment;
  TcWeatherSoFar weather;
  int score;
  TcBdd runs; /* Until it is taken from the queue, only what its last step asks. */
  int parent;
  const TcPlanEdge *edge; /* Its last step, unless that was a move. */
  bool starts_spell;
} Path;

typedef struct {
  TcArena *arena;
  TcSpace *space;
  const TcMinutesTest *test;
  const TcMinutesBound *bound;
  TcWeatherModel model; /* No weather is searched as steady weather of one kind. */
  int kinds;
  TC_LIST(Path) paths;
  TcIndexes *queue; /* A stack for each number of minutes that a path could come to. */
  TcMap visit_by_key;
  TC_LIST(TcBdd) visits; /* The runs in which each moment has been reached, with as high a score. */
} PathSearch;

/* Past either of these, following all paths at once is quicker. */
enum { MOST_IMPOSSIBLE_PATHS = 32, MOST_PATHS = 200000 };

static void push(PathSearch *search, Path path) {
  int most = path.score + tc_most_minutes_from(search->bound, path.moment, path.weather);
  tc_spend(search->space->budget, 2);
  if (most <= search->test->limit || path.runs == TC_FALSE) return;
  tc_hold(search->space->budget, 96);
  *TC_PUSH(search->arena, search->queue[most]) = search->paths.count;
  *TC_PUSH(search->arena, search->paths) = path;
}

static void push_move(PathSearch *search, Path next, const TcMove *move) {
  const TcMinutesTest *test = search->test;
  TcBdds *bdds = &search->space->bdds;
  bool is_in_window = next.moment.minute > test->window.start;
  int score = is_in_window ? tc_minute_score(test, move, next.weather.kind) : 0;
  TcBdd runs = tc_and(bdds, next.runs, move->guard), applies = test->applies[next.weather.kind];
  if (score < 0) return;
  next.moment.state = move->next;
  if (score && !test->is_minimum) {
    next.runs = tc_and_not(bdds, runs, applies);
    push(search, next);
  }
  next.score += score;
  next.runs = is_in_window && (score || test->is_minimum) ? tc_and(bdds, runs, applies) : runs;
  push(search, next);
}

static void push_moves(PathSearch *search, int index, TcWeatherSoFar weather, bool starts_spell) {
  Path path = search->paths.items[index];
  TcMoment now = path.moment;
  if (!weather.kind && path.weather.kind) return;
  Path next = {.moment = {.node = now.node, .minute = now.minute + 1},
               .weather = weather,
               .score = path.score,
               .runs = tc_lasts_past(&search->space->bdds, now.node, now.minute),
               .parent = index,
               .starts_spell = starts_spell};
  TcMoves moves = tc_moves_in(tc_phase_at(search->test->graph, now.node, now.minute), now.state);
  TC_EACH (const TcMove, move, moves) {
    if (tc_has_kind(search->space, move->weather, weather.kind)) push_move(search, next, move);
  }
}

static void push_crossings(PathSearch *search, int index, bool are_due) {
  Path path = search->paths.items[index];
  TcMoment now = path.moment;
  for (int i = 0; i < now.node->out.count; i++) {
    const TcPlanEdge *edge = now.node->out.items[i];
    if (!tc_can_cross(edge, now.minute) || (now.minute >= edge->on_time) != are_due) continue;
    push(search, (Path){.moment = {.node = edge->to, .minute = now.minute, .state = now.state},
                        .weather = path.weather,
                        .score = path.score,
                        .runs = edge->guard,
                        .parent = index,
                        .edge = edge});
  }
}

/* What is pushed last is tried first, so the plainest steps come last. */
static void extend(PathSearch *search, int index) {
  Path path = search->paths.items[index];
  bool starts_day = path.moment.minute % TC_DAY == 0;
  push_crossings(search, index, false);
  if (path.moment.minute < path.moment.node->latest_end) {
    int changes_left = starts_day ? (int)search->model : path.weather.changes_left - 1;
    for (int kind = search->kinds - 1; kind >= 0 && changes_left >= 0; kind--)
      if (kind != path.weather.kind || starts_day)
        push_moves(search, index, (TcWeatherSoFar){.kind = kind, .changes_left = changes_left}, true);
    if (!starts_day) push_moves(search, index, path.weather, false);
  }
  push_crossings(search, index, true);
}

/* What a path says of the weather's history. */
static TcBdd history_of(const PathSearch *search, const Path *last) {
  TcSpace *space = search->space;
  TcBdd history = TC_TRUE;
  for (const Path *path = last; path->parent != TC_NONE; path = &search->paths.items[path->parent]) {
    int minute = path->moment.minute - 1, spell = (int)search->model - path->weather.changes_left;
    if (path->edge) continue;
    if (path->weather.changes_left && (path == last || minute == TC_DAY - 1))
      history = tc_and_not(&space->bdds, history, tc_spell_has_started(space, spell + 1, minute));
    if (!path->starts_spell) continue;
    history = tc_and(&space->bdds, history, tc_spell_starts(space, spell, minute));
    history = tc_and(&space->bdds, history,
                     tc_spell_guard(space, minute / TC_DAY, spell, tc_only_kind(space, path->weather.kind)));
  }
  return history;
}

/* Leaves a path only the runs in which no better one has come the same way. Returns whether there are any. */
static bool visit(PathSearch *search, Path *path) {
  TcBdds *bdds = &search->space->bdds;
  TcMoment moment = path->moment;
  uint64_t key = tc_mix(tc_pair_key(moment.node->index, moment.state),
                        tc_pair_key(moment.minute * TC_SPELLS + path->weather.changes_left, path->weather.kind));
  tc_spend(search->space->budget, 8);
  if (path->parent != TC_NONE) path->runs = tc_and(bdds, search->paths.items[path->parent].runs, path->runs);
  if (path->runs == TC_FALSE) return false;
  int index = tc_map_add(&search->visit_by_key, key, search->visits.count);
  if (index == TC_NONE) {
    *TC_PUSH(search->arena, search->visits) = path->runs;
    return true;
  }
  path->runs = tc_and_not(bdds, path->runs, search->visits.items[index]);
  search->visits.items[index] = tc_or(bdds, search->visits.items[index], path->runs);
  return path->runs != TC_FALSE;
}

static bool make_case(const PathSearch *search, const Path *last, TcCase *found) {
  TcSpace *space = search->space;
  TcBdd runs = tc_and(&space->bdds, last->runs, history_of(search, last));
  if (!tc_is_possible(space, search->model, runs)) return false;
  const bool *run = tc_plainest_run(space, search->model, runs);
  *found = (TcCase){.arena = space->arena};
  tc_add_run(found, space, search->model, run);
  tc_pin_staying(search->test->graph, last->moment.node, last->moment.minute - 1, run, found);
  for (const Path *path = last; path->parent != TC_NONE; path = &search->paths.items[path->parent])
    if (path->edge) tc_pin_crossing(search->test->graph, path->edge, path->moment.minute, found);
  return true;
}

static TcPathOutcome search_paths(PathSearch search, TcCase *found) {
  const TcPlanGraph *plan = &search.test->graph->plan;
  int most = search.test->window.end - search.test->window.start;
  int impossible = 0;
  search.queue = TC_NEW(search.arena, TcIndexes, most + 1);
  search.visit_by_key.arena = search.arena;
  for (int i = 0; i < plan->count; i++) {
    TcPlanNode *node = plan->items[i];
    if (node->in.count) continue;
    push(&search, (Path){.moment = {.node = node, .state = TC_START_STATE},
                         .runs = tc_and(&search.space->bdds, node->guard, search.test->runs),
                         .parent = TC_NONE});
  }
  for (; most > search.test->limit; most--) {
    while (search.paths.count && search.queue[most].count) {
      int index = search.queue[most].items[--search.queue[most].count];
      Path *path = &search.paths.items[index];
      if (search.paths.count > MOST_PATHS) return TC_PATHS_UNSETTLED;
      if (!visit(&search, path)) continue;
      if (path->moment.minute < search.test->window.end)
        extend(&search, index);
      else if (make_case(&search, path, found))
        return TC_PATH_FOUND;
      else if (++impossible == MOST_IMPOSSIBLE_PATHS)
        return TC_PATHS_UNSETTLED;
    }
  }
  return impossible ? TC_PATHS_UNSETTLED : TC_NO_PATH;
}

TcPathOutcome tc_search_paths(TcArena *arena, const TcMinutesTest *test, const TcMinutesBound *bound,
                              TcWeatherModel model, TcCase *found) {
  TcSpace *space = test->graph->space;
  return search_paths((PathSearch){.arena = arena,
                                   .space = space,
                                   .test = test,
                                   .bound = bound,
                                   .model = model == TC_NO_WEATHER ? TC_STEADY_WEATHER : model,
                                   .kinds = model == TC_NO_WEATHER ? 1 : space->weather.kinds.count},
                      found);
}
