#include "search/verify/minutes.h"

#include "search/space/guards.h"
#include "search/verify/minutes_bound.h"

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
  /* Whether runs say when the weather changed, which decides the day's type. Without that, far more paths merge. */
  bool keeps_history;
  TC_LIST(Path) paths;
  TcIndexes *queue; /* A stack for each number of minutes that a path could come to. */
  TcMap visit_by_key;
  TC_LIST(TcBdd) visits; /* The runs in which each moment has been reached, with as high a score. */
} PathSearch;

typedef enum { NO_PATH, IMPOSSIBLE_PATH, PATH_FOUND } Outcome;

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
    /* A change of type within a kind can only alter the day's type. */
    for (int kind = search->kinds - 1; kind >= 0 && changes_left >= 0; kind--)
      if (kind != path.weather.kind || starts_day || search->keeps_history)
        push_moves(search, index, (TcWeatherSoFar){.kind = kind, .changes_left = changes_left}, true);
    if (!starts_day) push_moves(search, index, path.weather, false);
  }
  push_crossings(search, index, true);
}

/* That the next spell after a path's has not started in its last minute. */
static TcBdd spell_goes_on(const PathSearch *search, const Path *path) {
  if (!path->weather.changes_left) return TC_TRUE;
  return tc_spell_is_later(search->space, (int)search->model - path->weather.changes_left + 1, path->moment.minute - 1);
}

/* What a path's last step says of the weather's history. */
static TcBdd history_of_step(const PathSearch *search, const Path *path) {
  int minute = path->moment.minute;
  if (path->edge || path->parent == TC_NONE) return TC_TRUE;
  TcBdd history = minute % TC_DAY ? TC_TRUE : spell_goes_on(search, path);
  if (!path->starts_spell) return history;
  int spell = (int)search->model - path->weather.changes_left;
  return tc_and(&search->space->bdds, history, tc_spell_starts(search->space, spell, path->weather.kind, minute - 1));
}

static TcBdd runs_of(const PathSearch *search, const Path *path) {
  TcBdds *bdds = &search->space->bdds;
  TcBdd runs = path->parent == TC_NONE ? path->runs : tc_and(bdds, search->paths.items[path->parent].runs, path->runs);
  if (!search->keeps_history || path->edge || path->parent == TC_NONE) return runs;
  runs = tc_and(bdds, runs, history_of_step(search, path));
  bool is_day_decided = path->weather.changes_left ? path->moment.minute % TC_DAY == 0 : path->starts_spell;
  return is_day_decided ? tc_forget_history(search->space, search->model, (path->moment.minute - 1) / TC_DAY, runs)
                        : runs;
}

/* Leaves a path only the runs in which no better one has come the same way. Returns whether there are any. */
static bool visit(PathSearch *search, Path *path) {
  TcBdds *bdds = &search->space->bdds;
  TcMoment moment = path->moment;
  uint64_t key = tc_mix(tc_pair_key(moment.node->index, moment.state),
                        tc_pair_key(moment.minute * TC_SPELLS + path->weather.changes_left, path->weather.kind));
  tc_spend(search->space->budget, 8);
  path->runs = runs_of(search, path);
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
  TcBdd runs = tc_and(&space->bdds, last->runs, spell_goes_on(search, last));
  for (const Path *path = last; path->parent != TC_NONE; path = &search->paths.items[path->parent])
    runs = tc_and(&space->bdds, runs, history_of_step(search, path));
  if (!tc_is_possible(space, search->model, runs)) return false;
  const bool *run = tc_plainest_run(space, search->model, runs);
  *found = (TcCase){.arena = space->arena};
  tc_add_run(found, space, search->model, run);
  tc_pin_staying(search->test->graph, last->moment.node, last->moment.minute - 1, run, found);
  for (const Path *path = last; path->parent != TC_NONE; path = &search->paths.items[path->parent])
    if (path->edge) tc_pin_crossing(search->test->graph, path->edge, path->moment.minute, found);
  return true;
}

static Outcome search_paths(PathSearch search, TcCase *found) {
  const TcPlanGraph *plan = &search.test->graph->plan;
  int most = search.test->window.end - search.test->window.start;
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
    while (search.queue[most].count) {
      int index = search.queue[most].items[--search.queue[most].count];
      Path *path = &search.paths.items[index];
      if (!visit(&search, path)) continue;
      if (path->moment.minute < search.test->window.end)
        extend(&search, index);
      else if (make_case(&search, path, found))
        return PATH_FOUND;
      else if (!search.keeps_history)
        return IMPOSSIBLE_PATH;
    }
  }
  return NO_PATH;
}

/* Each use of the arena is given back before the next. */
static void release(TcBudget *budget, TcArena *arena, int64_t bytes_held) {
  tc_arena_free(arena);
  budget->bytes_held = bytes_held;
}

static bool may_fail(TcArena *arena, const TcMinutesTest *test, TcWeatherModel model) {
  TcBudget *budget = test->graph->space->budget;
  int64_t bytes_held = budget->bytes_held;
  bool may = tc_most_minutes(tc_bound_minutes(arena, test, model, test->window.start)) > test->limit;
  release(budget, arena, bytes_held);
  return may;
}

static bool fails_in(TcArena *arena, const TcMinutesTest *test, TcWeatherModel model, TcCase *found) {
  TcSpace *space = test->graph->space;
  int64_t bytes_held = space->budget->bytes_held - tc_bdd_bytes(&space->bdds);
  PathSearch search = {.arena = arena,
                       .space = space,
                       .test = test,
                       .bound = tc_bound_minutes(arena, test, model, 0),
                       .model = model == TC_NO_WEATHER ? TC_STEADY_WEATHER : model,
                       .kinds = model == TC_NO_WEATHER ? 1 : space->weather.kinds.count};
  Outcome outcome = search_paths(search, found);
  search.keeps_history = true;
  if (outcome == IMPOSSIBLE_PATH) outcome = search_paths(search, found);
  release(space->budget, arena, bytes_held + tc_bdd_bytes(&space->bdds));
  return outcome == PATH_FOUND;
}

typedef TC_LIST(TcMinutesTest) Tests;

static void add_tests(TcStateGraph *graph, const TcExpectation *expectation, int day, Tests *tests) {
  TcSpace *space = graph->space;
  int start = day * TC_DAY + expectation->window.start, end = day * TC_DAY + expectation->window.end;
  TcMinutesTest test = {.graph = graph,
                        .expectation = expectation,
                        .window = {.start = tc_max(start, 0), .end = tc_min(end, TC_RUN_MINUTES)},
                        .limit = expectation->most};
  if (test.window.start >= test.window.end) return;
  TcBdd *applies = TC_NEW(space->arena, TcBdd, space->weather.kinds.count);
  for (int kind = 0; kind < space->weather.kinds.count; kind++)
    applies[kind] = tc_minute_guard(space, 0, &expectation->when, day, kind);
  test.applies = applies;
  if (test.limit < test.window.end - test.window.start) *TC_PUSH(space->arena, *tests) = test;
  test.is_minimum = true;
  test.limit = end - start - expectation->least;
  if (expectation->least && start >= 0 && end <= TC_RUN_MINUTES) *TC_PUSH(space->arena, *tests) = test;
}

typedef struct {
  const TcMinutesTest *test;
  TcBdd found;
} Splitting;

static void find_undecided_guard(void *context, const TcPossibleMove *possible) {
  Splitting *splitting = context;
  const TcMinutesTest *test = splitting->test;
  TcBdds *bdds = &test->graph->space->bdds;
  TcBdd guard = possible->move->guard;
  if (splitting->found != TC_FALSE || possible->minutes.end <= test->window.start || possible->minutes.start >= test->window.end) return;
  if (tc_can_both_hold(bdds, test->runs, guard) && tc_can_both_hold(bdds, test->runs, tc_not(guard))) splitting->found = guard;
}

/* The bound would let a day away, or a closure, come and go by the minute. So each is decided both ways first. */
static bool fails(TcArena *arena, TcMinutesTest test, TcCase *found) {
  static const TcWeatherModel plainest_first[] = {TC_NO_WEATHER, TC_STEADY_WEATHER, TC_ONE_CHANGE, TC_TWO_CHANGES};
  TcBdds *bdds = &test.graph->space->bdds;
  if (!may_fail(arena, &test, TC_ANY_WEATHER)) return false;
  Splitting splitting = {.test = &test};
  tc_visit_moves(test.graph, find_undecided_guard, &splitting);
  if (splitting.found != TC_FALSE) {
    TcMinutesTest other = test;
    test.runs = tc_and(bdds, test.runs, splitting.found);
    other.runs = tc_and_not(bdds, other.runs, splitting.found);
    return fails(arena, test, found) || fails(arena, other, found);
  }
  if (!may_fail(arena, &test, TC_TWO_CHANGES)) return false;
  for (int i = 0; i < TC_COUNT(plainest_first); i++)
    if (fails_in(arena, &test, plainest_first[i], found)) return true;
  return false;
}

bool tc_find_wrong_minutes(TcStateGraph *graph, const TcExpectation *expectation, TcCase *found) {
  TcArena *arena = tc_arena_child(graph->space->arena);
  Tests tests = {0};
  for (int day = -1; day < TC_RUN_DAYS; day++) add_tests(graph, expectation, day, &tests);
  TC_EACH (TcMinutesTest, test, tests) {
    test->runs = tc_allowed_stories(graph->space);
    if (fails(arena, *test, found)) return true;
  }
  return false;
}
