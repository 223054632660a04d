#include "search/states/question.h"

#include "search/space/guards.h"
#include "search/space/own_weather.h"

/* The moves of one phase that count and have the same conditions. */
typedef struct {
  const TcPhase *phase;
  TcWindow minutes;
  TcBdd weather, guard;
} Term;

/* What the state graph says of a member. */
typedef struct TcBound {
  TC_LIST(Term) terms; /* Phase by phase. */
  TcMayCount may;
} Bound;

/* The kinds of weather in which an expectation's `when` is the same guard. */
typedef TC_LIST(Term) Applicability;

/* One minute, by the state graph alone or exactly in a model of the weather. */
typedef struct {
  int minute;
  TcWeatherModel model;
  bool is_exact;
  TcBdd focus; /* As for tc_reachability. */
} Probe;

typedef struct {
  TcQuestion *question;
  TcSpace *space;
  TcBdds *bdds;
  Applicability applicability;
  TcBdd *can_count; /* By member, in the last probe. */
  TcBdd *at_least;
  int guesses;
  TcMinuteSet open;
  TcMap answers; /* By a hash of what the members can do, for probes that were answered no. */
} Asking;

TcQuestion tc_new_question(TcSpace *space, int needed, TcCounts *counts, const void *subject) {
  return (TcQuestion){.space = space,
                      .needed = needed,
                      .counts = counts,
                      .subject = subject,
                      .minutes = tc_minutes_between(0, TC_RUN_MINUTES),
                      .runs = TC_TRUE,
                      .effort = TC_TRY_EVERYTHING};
}

TcQuestion tc_question_about(TcStateGraph *graph, TcCounts *counts, const void *subject) {
  TcQuestion question = tc_new_question(graph->space, 1, counts, subject);
  *TC_PUSH(graph->space->arena, question.members) = (TcMember){.actor = graph->actor, .graph = graph};
  return question;
}

void tc_note_move(TcSpace *space, TcMayCount *may, const TcPossibleMove *possible) {
  tc_add_minutes(&may->ever, possible->minutes.start, possible->minutes.end);
  if (tc_has_kind(space, possible->move->weather, 0))
    tc_add_minutes(&may->without_weather, possible->minutes.start, possible->minutes.end);
}

typedef struct {
  const TcQuestion *question;
  const TcMember *member;
} Bounding;

static void add_term(void *context, const TcPossibleMove *possible) {
  const Bounding *bounding = context;
  const TcQuestion *question = bounding->question;
  Bound *bound = bounding->member->bound;
  const TcMove *move = possible->move;
  TcWindow minutes = possible->minutes;
  if (!question->counts(question, bounding->member, possible->phase, move)) return;
  tc_note_move(question->space, &bound->may, possible);
  for (int i = bound->terms.count - 1; i >= 0 && bound->terms.items[i].phase == possible->phase; i--) {
    Term *term = &bound->terms.items[i];
    if (term->weather != move->weather || term->guard != move->guard || minutes.start > term->minutes.end ||
        minutes.end < term->minutes.start)
      continue;
    term->minutes.start = tc_min(term->minutes.start, minutes.start);
    term->minutes.end = tc_max(term->minutes.end, minutes.end);
    return;
  }
  tc_hold(question->space->budget, 64);
  *TC_PUSH(question->space->arena, bound->terms) =
      (Term){.phase = possible->phase, .minutes = minutes, .weather = move->weather, .guard = move->guard};
}

static void find_bound(const TcQuestion *question, TcMember *member) {
  if (member->bound) return;
  if (!member->graph) member->graph = tc_explore_npc(question->space, 0, member->actor);
  tc_hold(question->space->budget, 1024);
  member->bound = TC_NEW(question->space->arena, Bound, 1);
  tc_visit_moves(member->graph, add_term, &(Bounding){.question = question, .member = member});
  if (!member->may) member->may = &member->bound->may;
}

static bool is_within(TcWindow window, int minute) { return minute >= window.start && minute < window.end; }

static bool may_at(const TcMayCount *may, Probe probe) {
  return tc_has_minute(probe.model == TC_NO_WEATHER ? &may->without_weather : &may->ever, probe.minute);
}

static TcBdd term_guard(const Asking *asking, Probe probe, TcBdd weather, TcBdd guard) {
  return tc_and(asking->bdds, guard, tc_weather_guard(asking->space, probe.model, probe.minute, weather));
}

/* The runs in which the weather, in a spell of TC_OWN_WEATHER, is of some kinds and the expectation applies. */
static TcBdd own_weather_guard(const Asking *asking, int minute, int spell, TcBdd kinds) {
  TcBdd applies =
      asking->question->expectation ? TC_FALSE : tc_spell_guard(asking->space, minute / TC_DAY, spell, kinds);
  TC_EACH (const Term, term, asking->applicability) {
    if (!is_within(term->minutes, minute)) continue;
    TcBdd weather = tc_spell_guard(asking->space, minute / TC_DAY, spell, tc_and(asking->bdds, kinds, term->weather));
    applies = tc_or(asking->bdds, applies, tc_and(asking->bdds, weather, term->guard));
  }
  return applies;
}

/* The runs in which a member's move from a state counts. */
static TcBdd moves_that_count(const Asking *asking, const TcMember *member, Probe probe, const TcPhase *phase,
                              int state, int spell) {
  TcBdd lasts = tc_lasts_past(asking->bdds, phase->node, probe.minute), counts = TC_FALSE;
  TcMoves moves = lasts == TC_FALSE ? (TcMoves){0} : tc_moves_in(phase, state);
  tc_spend(asking->space->budget, 1 + 2 * moves.count);
  TC_EACH (const TcMove, move, moves) {
    if (!asking->question->counts(asking->question, member, phase, move)) continue;
    TcBdd weather = probe.model == TC_OWN_WEATHER
                        ? own_weather_guard(asking, probe.minute, spell, move->weather)
                        : tc_weather_guard(asking->space, probe.model, probe.minute, move->weather);
    counts = tc_or(asking->bdds, counts, tc_and(asking->bdds, weather, move->guard));
  }
  return tc_and(asking->bdds, lasts, counts);
}

/* The same for those that bring it there, in TC_OWN_WEATHER, with this minute in a spell. */
static TcBdd counts_in_spell(const Asking *asking, const TcMember *member, Probe probe, const TcPhase *phase,
                             TcReached reached, int spell) {
  TcBdd counts = moves_that_count(asking, member, probe, phase, reached.state, spell);
  if (counts == TC_FALSE) return counts;
  TcWeatherStep step = tc_weather_step(asking->space, probe.minute, reached.spell, spell);
  return tc_and(asking->bdds, counts, tc_take_step(asking->space, step, reached.runs));
}

static TcBdd counts_from(const Asking *asking, const TcMember *member, Probe probe, const TcPhase *phase,
                         TcReached reached) {
  if (probe.model != TC_OWN_WEATHER)
    return tc_and(asking->bdds, reached.runs, moves_that_count(asking, member, probe, phase, reached.state, 0));
  TcBdd runs = TC_FALSE;
  for (int spell = 0; spell < TC_SPELLS; spell++) {
    TcBdd counts = counts_in_spell(asking, member, probe, phase, reached, spell);
    runs = tc_or(asking->bdds, runs,
                 tc_take_step(asking->space, tc_last_weather_step(asking->space, probe.minute, spell), counts));
  }
  return runs;
}

static TcReachability *exact_for(const TcMember *member, Probe probe) {
  return tc_reachability(member->graph, probe.model, probe.focus, NULL);
}

static bool surely_counts(const TcMember *member, Probe probe) {
  return member->may_not && !may_at(member->may_not, probe);
}

static TcBdd runs_that_count(const Asking *asking, TcMember *member, Probe probe) {
  if (surely_counts(member, probe)) return TC_TRUE;
  if (!may_at(member->may, probe)) return TC_FALSE;
  find_bound(asking->question, member);
  tc_spend(asking->space->budget, 1 + member->bound->terms.count / 8);
  TcBdd runs = TC_FALSE;
  const TcPhase *done = NULL;
  TC_EACH (const Term, term, member->bound->terms) {
    if (!is_within(term->minutes, probe.minute) || term->phase == done) continue;
    TcBdd guard = term_guard(asking, probe, term->weather, term->guard);
    if (guard == TC_FALSE) continue;
    if (!probe.is_exact) {
      runs = tc_or(asking->bdds, runs, tc_and(asking->bdds, term->phase->node->guard, guard));
      continue;
    }
    done = term->phase;
    TcReachedStates states = tc_states_at(exact_for(member, probe), done->node, probe.minute);
    TC_EACH (const TcReached, reached, states)
      runs = tc_or(asking->bdds, runs, counts_from(asking, member, probe, done, *reached));
  }
  return runs;
}

static void find_applicability(Asking *asking) {
  TcSpace *space = asking->space;
  const TcExpectation *expectation = asking->question->expectation;
  Applicability *terms = &asking->applicability;
  for (int day = -1; expectation && day < TC_RUN_DAYS; day++) {
    TcWindow minutes = {.start = day * TC_DAY + expectation->window.start,
                        .end = day * TC_DAY + expectation->window.end};
    for (int kind = 0; minutes.end > 0 && kind < space->weather.kinds.count; kind++) {
      TcBdd guard = tc_minute_guard(space, 0, &expectation->when, day, kind);
      Term *same = NULL;
      TC_EACH (Term, term, *terms) {
        if (term->guard == guard && term->minutes.start == minutes.start) same = term;
      }
      if (!same) *(same = TC_PUSH(space->arena, *terms)) = (Term){.minutes = minutes, .guard = guard};
      same->weather = tc_or(asking->bdds, same->weather, tc_only_kind(space, kind));
    }
  }
}

static TcBdd runs_asked_about(const Asking *asking, Probe probe) {
  TcBdd applies = asking->question->expectation ? TC_FALSE : TC_TRUE;
  TC_EACH (const Term, term, asking->applicability) {
    if (is_within(term->minutes, probe.minute))
      applies = tc_or(asking->bdds, applies, term_guard(asking, probe, term->weather, term->guard));
  }
  return tc_and(asking->bdds, tc_and(asking->bdds, applies, asking->question->runs), probe.focus);
}

static bool are_enough_at(const TcQuestion *question, Probe probe) {
  int count = 0;
  tc_spend(question->space->budget, 1 + question->members.count / 8);
  TC_EACH (const TcMember, member, question->members) count += may_at(member->may, probe);
  return count >= question->needed;
}

/* Takes each member that agrees with those before it. Where there is a fault this mostly finds it, and without having
 * explored the rest. If it fails, it has filled in `can_count`. */
static TcBdd pick_greedily(Asking *asking, Probe probe, TcBdd runs) {
  TcQuestion *question = asking->question;
  int count = 0;
  memset(asking->can_count, 0, (size_t)question->members.count * sizeof(TcBdd));
  for (int i = 0; i < question->members.count; i++) {
    TcBdd counts = runs_that_count(asking, &question->members.items[i], probe);
    /* One NPC's draws are nothing to the others. */
    asking->can_count[i] = question->members.count > 1 ? tc_bdd_exists(asking->bdds, counts, TC_OWN_DRAWS) : counts;
    if (count >= question->needed || !tc_can_both_hold(asking->bdds, runs, asking->can_count[i])) continue;
    runs = tc_and(asking->bdds, runs, asking->can_count[i]);
    if (++count == question->needed && tc_is_possible(asking->space, probe.model, runs)) return runs;
  }
  return TC_FALSE;
}

/* Works out the runs in which at least 1, 2 and so on of the members so far can count. */
static TcBdd count_members(Asking *asking, Probe probe, TcBdd runs) {
  int needed = asking->question->needed, members = asking->question->members.count, left = 0, seen = 0;
  uint64_t key = tc_mix(probe.model, (uint64_t)runs);
  for (int i = 0; i < members; i++) {
    left += asking->can_count[i] != TC_FALSE;
    key = tc_mix(key, (uint64_t)asking->can_count[i]);
  }
  if (left < needed || tc_map_get(&asking->answers, key) != TC_NONE) return TC_FALSE;
  TcBdd *at_least = memset(asking->at_least, 0, (size_t)(needed + 1) * sizeof(TcBdd));
  at_least[0] = runs;
  for (int i = 0; i < members; i++) {
    if (asking->can_count[i] == TC_FALSE) continue;
    left--;
    for (int count = tc_min(++seen, needed); count >= tc_max(1, needed - left); count--) {
      tc_spend(asking->space->budget, 1);
      at_least[count] =
          tc_or(asking->bdds, at_least[count], tc_and(asking->bdds, at_least[count - 1], asking->can_count[i]));
    }
    if (tc_is_possible(asking->space, probe.model, at_least[needed])) return at_least[needed];
  }
  tc_map_add(&asking->answers, key, 0);
  return TC_FALSE;
}

/* Some of the runs in which the answer is yes, or none if there are none. */
static TcBdd ask(Asking *asking, Probe probe) {
  if (!are_enough_at(asking->question, probe)) return TC_FALSE;
  TcBdd runs = runs_asked_about(asking, probe);
  if (runs == TC_FALSE) return runs;
  if (asking->question->needed <= 0) return tc_is_possible(asking->space, probe.model, runs) ? runs : TC_FALSE;
  TcBdd found = pick_greedily(asking, probe, runs);
  return found != TC_FALSE ? found : count_members(asking, probe, runs);
}

/* Returns false if it cannot count from there in this run. Otherwise, in TC_OWN_WEATHER, it has filled in the run's
 * weather from that minute on. */
static bool counts_in_run(const Asking *asking, const TcMember *member, Probe probe, const TcPhase *phase,
                          TcReached reached, bool *run) {
  TcSpace *space = asking->space;
  if (probe.model != TC_OWN_WEATHER)
    return tc_bdd_holds(asking->bdds, counts_from(asking, member, probe, phase, reached), run);
  for (int spell = 0; spell < TC_SPELLS; spell++) {
    TcBdd counts = counts_in_spell(asking, member, probe, phase, reached, spell);
    if (tc_undo_step(space, tc_last_weather_step(space, probe.minute, spell), counts, run))
      return tc_undo_step(space, tc_weather_step(space, probe.minute, reached.spell, spell), reached.runs, run);
  }
  return false;
}

/* `run` must be one in which the member can count, but for its own draws. */
static void trace_member(const Asking *asking, TcMember *member, Probe probe, bool *run, TcCase *found) {
  if (asking->question->members.count > 1)
    tc_bdd_satisfy(asking->bdds, runs_that_count(asking, member, probe), TC_OWN_DRAWS, run);
  TC_EACH (const Term, term, member->bound->terms) {
    if (!is_within(term->minutes, probe.minute)) continue;
    TcPlanNode *node = term->phase->node;
    TcReachedStates states = tc_states_at(exact_for(member, probe), node, probe.minute);
    TC_EACH (const TcReached, reached, states) {
      if (!counts_in_run(asking, member, probe, term->phase, *reached, run)) continue;
      TcMoment moment = {.node = node, .minute = probe.minute, .state = reached->state, .spell = reached->spell};
      tc_trace_back(exact_for(member, probe), run, moment, found);
      return;
    }
  }
}

static TcCase case_among(const Asking *asking, Probe probe, TcBdd runs) {
  const TcQuestion *question = asking->question;
  bool *run = tc_plainest_run(asking->space, probe.model, runs);
  TcCase found = {.arena = asking->space->arena};
  int left = question->needed;
  for (int i = 0; i < question->members.count; i++) left -= asking->can_count[i] == TC_TRUE;
  for (int i = 0; i < question->members.count; i++) {
    TcMember *member = &question->members.items[i];
    if (surely_counts(member, probe) || !tc_bdd_holds(asking->bdds, asking->can_count[i], run)) continue;
    if (asking->can_count[i] == TC_TRUE || left-- > 0) trace_member(asking, member, probe, run, &found);
  }
  tc_add_run(&found, asking->space, probe.model, run);
  return found;
}

static bool try_probe(Asking *asking, Probe probe, TcCase *found) {
  TcBdd runs = ask(asking, probe);
  if (runs != TC_FALSE) *found = case_among(asking, probe, runs);
  return runs != TC_FALSE;
}

static bool *plainest_among(TcSpace *space, TcBdd runs) {
  runs = tc_and(&space->bdds, runs, tc_allowed_stories(space));
  tc_hold(space->budget, space->bdds.variables.count);
  bool *run = TC_NEW(space->arena, bool, space->bdds.variables.count);
  tc_bdd_satisfy(&space->bdds, runs, TC_EVERY_GROUP, run);
  return run;
}

enum { MOST_FOCUSES = 3, MOST_GUESSES = 24, MOST_GUESSES_A_MINUTE = 3 };

/* Tries on all the members a weather in which one of them counts. If there is only one, that cannot fail. */
static bool try_guesses(Asking *asking, Probe own, TcCase *found) {
  TcQuestion *question = asking->question;
  TcBdd runs = ask(asking, own);
  for (int i = 0, guesses = 0; i < question->members.count && runs != TC_FALSE && guesses < MOST_GUESSES_A_MINUTE;
       i++) {
    TcMember *member = &question->members.items[i];
    if (surely_counts(member, own) || !member->bound) continue;
    TcBdd counts = tc_bdd_exists(asking->bdds, runs_that_count(asking, member, own),
                                 question->members.count > 1 ? TC_OWN_DRAWS : 0);
    if (!tc_is_possible(asking->space, own.model, tc_and(asking->bdds, runs, counts))) continue;
    bool *run = plainest_among(asking->space, tc_and(asking->bdds, runs, counts));
    trace_member(asking, member, own, run, &(TcCase){.arena = asking->space->arena});
    /* The next day's weather is left open, as the trace does not reach it. */
    unsigned history = own.minute < TC_DAY ? TC_EARLY_SPELLS | TC_LAST_SPELL : TC_WEATHER_HISTORY;
    Probe fixed = {.minute = own.minute, .model = TC_TWO_CHANGES, .is_exact = true};
    fixed.focus = tc_bdd_exactly(asking->bdds, TC_DATE_AND_STORY | history, run);
    if (try_probe(asking, fixed, found)) return true;
    guesses++;
    asking->guesses++;
  }
  return false;
}

/* A pass tries each minute that is still open in a model that allows only what can happen, and so may give a case.
 * Before that a filter, which allows more, may close the minute for good. TC_OWN_WEATHER is tried by guesses. */
typedef enum { NO_FILTER, BY_STATE_GRAPH, BY_ANY_WEATHER, BY_OWN_WEATHER } Filter;

typedef struct {
  TcEffort effort;
  Filter filter;
  TcWeatherModel model;
  bool is_focused; /* On the plainest date and story that the filter leaves, which is far quicker. */
} Pass;

static const Pass PASSES[] = {
    {.effort = TC_TRY_STEADY_WEATHER, .filter = BY_STATE_GRAPH, .model = TC_NO_WEATHER},
    {.effort = TC_TRY_STEADY_WEATHER, .filter = NO_FILTER, .model = TC_STEADY_WEATHER},
    {.effort = TC_TRY_ONE_CHANGE, .filter = BY_ANY_WEATHER, .model = TC_ONE_CHANGE, .is_focused = true},
    {.effort = TC_TRY_EVERYTHING, .filter = BY_ANY_WEATHER, .model = TC_OWN_WEATHER, .is_focused = true},
    {.effort = TC_TRY_EVERYTHING, .filter = BY_OWN_WEATHER, .model = TC_OWN_WEATHER},
    {.effort = TC_TRY_EVERYTHING, .filter = NO_FILTER, .model = TC_ONE_CHANGE},
    {.effort = TC_TRY_EVERYTHING, .filter = NO_FILTER, .model = TC_TWO_CHANGES},
};

static TcBdd apply_filter(Asking *asking, Filter filter, int minute) {
  if (filter == NO_FILTER) return TC_TRUE;
  TcBdd left = ask(asking, (Probe){.minute = minute,
                                   .model = filter == BY_OWN_WEATHER ? TC_OWN_WEATHER : TC_ANY_WEATHER,
                                   .is_exact = filter != BY_STATE_GRAPH,
                                   .focus = TC_TRUE});
  if (left == TC_FALSE) tc_remove_minute(&asking->open, minute);
  return left;
}

static bool try_pass(Asking *asking, Pass pass, TcCase *found) {
  Probe probe = {.model = pass.model, .is_exact = true, .focus = pass.is_focused ? TC_FALSE : TC_TRUE};
  int focuses = 0;
  asking->guesses = 0;
  TC_EACH_MINUTE(minute, &asking->open) {
    TcBdd left = apply_filter(asking, pass.filter, minute);
    if (left == TC_FALSE || asking->guesses >= MOST_GUESSES) continue;
    if (!tc_can_both_hold(asking->bdds, left, probe.focus)) {
      if (focuses++ >= MOST_FOCUSES) continue;
      probe.focus = tc_bdd_exactly(asking->bdds, TC_DATE_AND_STORY, plainest_among(asking->space, left));
    }
    probe.minute = minute;
    if ((pass.model == TC_OWN_WEATHER ? try_guesses : try_probe)(asking, probe, found)) return true;
  }
  return false;
}

bool tc_find_case(TcQuestion *question, TcCase *found) {
  TcSpace *space = question->space;
  if (question->needed > question->members.count) return false;
  Asking asking = {.question = question,
                   .space = space,
                   .bdds = &space->bdds,
                   .can_count = TC_NEW(space->arena, TcBdd, question->members.count),
                   .at_least = TC_NEW(space->arena, TcBdd, tc_max(question->needed, 0) + 1),
                   .open = question->minutes,
                   .answers = {.arena = space->arena}};
  TC_EACH (TcMember, member, question->members) {
    if (!member->may) find_bound(question, member);
  }
  find_applicability(&asking);
  for (const Pass *pass = PASSES; pass < PASSES + TC_COUNT(PASSES) && pass->effort <= question->effort; pass++)
    if (try_pass(&asking, *pass, found)) return true;
  return false;
}
