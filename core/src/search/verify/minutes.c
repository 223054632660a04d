#include "search/verify/minutes.h"

#include "search/space/guards.h"
#include "search/space/own_weather.h"
#include "search/verify/minutes_paths.h"

static bool may_fail(TcArena *arena, const TcMinutesTest *test, TcWeatherModel model) {
  TcBudget *budget = test->graph->space->budget;
  int64_t bytes_held = budget->bytes_held;
  bool may = tc_most_minutes(tc_bound_minutes(arena, test, model, test->window.start)) > test->limit;
  tc_arena_free(arena);
  budget->bytes_held = bytes_held;
  return may;
}

typedef struct {
  TcScorer scorer;
  const TcMinutesTest *test;
  const TcMinutesBound *bound;
  int limit;
  TcBdd applies[TC_RUN_DAYS][TC_SPELLS];
} Scoring;

static TcBdd scores(const TcScorer *scorer, const TcMove *move, int minute, int spell, int points) {
  const Scoring *scoring = (const Scoring *)scorer;
  TcBdd applies = scoring->applies[minute / TC_DAY][spell];
  int score = tc_score_if_applies(scoring->test, move);
  if (scoring->test->is_minimum) return score == points ? applies : TC_FALSE;
  if (!score) return !points;
  return points ? applies : tc_not(applies);
}

static bool is_worth_following(const TcScorer *scorer, TcMoment moment) {
  const Scoring *scoring = (const Scoring *)scorer;
  int most = TC_NO_WAY;
  for (int kind = 0; kind < scoring->test->graph->space->weather.kinds.count; kind++) {
    TcWeatherSoFar weather = {.kind = kind, .changes_left = TC_MOST_CHANGES - moment.spell};
    most = tc_max(most, tc_most_minutes_from(scoring->bound, moment, weather));
  }
  return moment.score + most > scoring->limit;
}

static bool make_case(const Scoring *scoring, const TcReachability *exact, TcMoment end, TcBdd runs, TcCase *found) {
  TcSpace *space = scoring->test->graph->space;
  TcWeatherStep last = tc_last_weather_step(space, TC_OWN_WEATHER, end.minute - 1, end.spell);
  TcBdd whole = tc_and(&space->bdds, tc_take_step(space, last, runs), scoring->test->runs);
  if (whole == TC_FALSE) return false;
  bool *run = TC_NEW(space->arena, bool, space->bdds.variables.count);
  tc_bdd_satisfy(&space->bdds, whole, TC_EVERY_GROUP, run);
  tc_undo_step(space, last, runs, run);
  *found = (TcCase){.arena = space->arena};
  tc_trace_back(exact, run, end, found);
  unsigned history = end.minute <= TC_DAY ? TC_EARLY_SPELLS | TC_LAST_SPELL : TC_WEATHER_HISTORY;
  TcBdd settled = tc_bdd_exactly(&space->bdds, TC_DATE_AND_STORY | TC_OWN_DRAWS | TC_DAY_TYPES | history, run);
  tc_add_run(found, space, TC_TWO_CHANGES, tc_plainest_run(space, TC_TWO_CHANGES, settled));
  return true;
}

/* Only TC_OWN_WEATHER gives a case. */
static bool scores_past_limit(const Scoring *scoring, TcWeatherModel model, TcCase *found) {
  const TcMinutesTest *test = scoring->test;
  TcReachability *exact = tc_reachability(test->graph, model, test->runs, &scoring->scorer);
  for (int i = 0; i < test->graph->plan.count; i++) {
    TcMoment end = {.node = test->graph->plan.items[i], .minute = test->window.end};
    TcReachedStates states = end.minute < end.node->earliest_start || end.minute > end.node->latest_end
                                 ? (TcReachedStates){0}
                                 : tc_states_at(exact, end.node, end.minute);
    TC_EACH (const TcReached, reached, states) {
      end = (TcMoment){.node = end.node,
                       .minute = end.minute,
                       .state = reached->state,
                       .spell = reached->spell,
                       .score = reached->score};
      if (model == TC_OWN_WEATHER ? make_case(scoring, exact, end, reached->runs, found)
                                  : tc_can_both_hold(&test->graph->space->bdds, reached->runs, test->runs))
        return true;
    }
  }
  return false;
}

/* The exact answer, which follows every path at once. The fewer that is the quicker, so it lowers its limit by degrees.
 */
static bool fails_exactly(const TcMinutesTest *test, const TcMinutesBound *bound, TcCase *found) {
  TcSpace *space = test->graph->space;
  Scoring scoring = {.scorer = {.window = test->window, .scores = scores, .is_worth_following = is_worth_following},
                     .test = test,
                     .bound = bound,
                     .limit = tc_most_minutes(bound)};
  for (int day = 0; day < TC_RUN_DAYS; day++) {
    for (int spell = 0; spell < TC_SPELLS; spell++) {
      for (int kind = 0; kind < space->weather.kinds.count; kind++) {
        TcBdd applies =
            tc_and(&space->bdds, tc_spell_guard(space, day, spell, tc_only_kind(space, kind)), test->applies[kind]);
        scoring.applies[day][spell] = tc_or(&space->bdds, scoring.applies[day][spell], applies);
      }
    }
  }
  static const int steps[] = {1, 32, TC_RUN_MINUTES};
  bool needs_times = false;
  for (int i = 0; i < TC_COUNT(steps) && scoring.limit > test->limit; i++) {
    scoring.limit = tc_max(scoring.limit - steps[i], test->limit);
    needs_times = needs_times || scores_past_limit(&scoring, TC_UNTIMED_WEATHER, found);
    if (needs_times && scores_past_limit(&scoring, TC_OWN_WEATHER, found)) return true;
  }
  return false;
}

static bool fails_in(TcArena *arena, const TcMinutesTest *test, TcWeatherModel model, TcCase *found) {
  TcSpace *space = test->graph->space;
  int64_t bytes_held = space->budget->bytes_held - tc_bdd_bytes(&space->bdds);
  const TcMinutesBound *bound = tc_bound_minutes(arena, test, model, 0);
  TcPathOutcome outcome = tc_search_paths(arena, test, bound, model, found);
  bool fails = outcome == TC_PATH_FOUND;
  int64_t bytes_freed = space->budget->bytes_held - tc_bdd_bytes(&space->bdds) - bytes_held;
  if (outcome == TC_PATHS_UNSETTLED && model == TC_TWO_CHANGES) fails = fails_exactly(test, bound, found);
  tc_arena_free(arena);
  space->budget->bytes_held -= bytes_freed;
  return fails;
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
  test.limit = tc_max(end - start - expectation->least, -1);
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
  if (splitting->found != TC_FALSE || possible->minutes.end <= test->window.start ||
      possible->minutes.start >= test->window.end)
    return;
  if (tc_can_both_hold(bdds, test->runs, guard) && tc_can_both_hold(bdds, test->runs, tc_not(guard)))
    splitting->found = guard;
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
