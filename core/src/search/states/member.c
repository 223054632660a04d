#include "search/states/member.h"

#include "search/space/guards.h"
#include "search/space/own_weather.h"

/* Minutes, kinds of weather and runs. It stands for the moves of a phase that count, or for an expectation's `when`. */
typedef struct TcTerm {
  const TcPhase *phase;
  TcWindow minutes;
  TcBdd weather, guard;
} TcTerm;

/* What the state graph says of a member. */
typedef struct TcBound {
  TC_LIST(TcTerm) terms; /* Phase by phase. */
  TcMayCount may;
} Bound;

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
    TcTerm *term = &bound->terms.items[i];
    if (term->weather != move->weather || term->guard != move->guard || minutes.start > term->minutes.end ||
        minutes.end < term->minutes.start)
      continue;
    term->minutes.start = tc_min(term->minutes.start, minutes.start);
    term->minutes.end = tc_max(term->minutes.end, minutes.end);
    return;
  }
  tc_hold(question->space->budget, 64);
  *TC_PUSH(question->space->arena, bound->terms) =
      (TcTerm){.phase = possible->phase, .minutes = minutes, .weather = move->weather, .guard = move->guard};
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

bool tc_may_count_at(const TcMayCount *may, TcProbe probe) {
  return tc_has_minute(probe.model == TC_NO_WEATHER ? &may->without_weather : &may->ever, probe.minute);
}

static TcBdd term_guard(const TcQuestion *question, TcProbe probe, TcBdd weather, TcBdd guard) {
  return tc_and(&question->space->bdds, guard, tc_weather_guard(question->space, probe.model, probe.minute, weather));
}

/* The runs in which the weather, in a spell of TC_OWN_WEATHER, is of some kinds and the expectation applies. */
static TcBdd own_weather_guard(const TcQuestion *question, int minute, int spell, TcBdd kinds) {
  TcBdd applies = question->expectation ? TC_FALSE : tc_spell_guard(question->space, minute / TC_DAY, spell, kinds);
  TC_EACH (const TcTerm, term, question->applicability) {
    if (!is_within(term->minutes, minute)) continue;
    TcBdd weather =
        tc_spell_guard(question->space, minute / TC_DAY, spell, tc_and(&question->space->bdds, kinds, term->weather));
    applies = tc_or(&question->space->bdds, applies, tc_and(&question->space->bdds, weather, term->guard));
  }
  return applies;
}

/* The runs in which a member's move from a state counts. */
static TcBdd moves_that_count(const TcQuestion *question, const TcMember *member, TcProbe probe, const TcPhase *phase,
                              int state, int spell) {
  TcBdd lasts = tc_lasts_past(&question->space->bdds, phase->node, probe.minute), counts = TC_FALSE;
  TcMoves moves = lasts == TC_FALSE ? (TcMoves){0} : tc_moves_in(phase, state);
  tc_spend(question->space->budget, 1 + 2 * moves.count);
  TC_EACH (const TcMove, move, moves) {
    if (!question->counts(question, member, phase, move)) continue;
    TcBdd weather = tc_has_own_spells(probe.model)
                        ? own_weather_guard(question, probe.minute, spell, move->weather)
                        : tc_weather_guard(question->space, probe.model, probe.minute, move->weather);
    counts = tc_or(&question->space->bdds, counts, tc_and(&question->space->bdds, weather, move->guard));
  }
  return tc_and(&question->space->bdds, lasts, counts);
}

/* The same for those that bring it there, in TC_OWN_WEATHER, with this minute in a spell. */
static TcBdd counts_in_spell(const TcQuestion *question, const TcMember *member, TcProbe probe, const TcPhase *phase,
                             TcReached reached, int spell) {
  TcBdd counts = moves_that_count(question, member, probe, phase, reached.state, spell);
  if (counts == TC_FALSE) return counts;
  TcWeatherStep step = tc_weather_step(question->space, probe.model, probe.minute, reached.spell, spell);
  return tc_and(&question->space->bdds, counts, tc_take_step(question->space, step, reached.runs));
}

static TcBdd counts_from(const TcQuestion *question, const TcMember *member, TcProbe probe, const TcPhase *phase,
                         TcReached reached) {
  if (!tc_has_own_spells(probe.model))
    return tc_and(&question->space->bdds, reached.runs,
                  moves_that_count(question, member, probe, phase, reached.state, 0));
  TcBdd runs = TC_FALSE;
  for (int spell = 0; spell < TC_SPELLS; spell++) {
    TcBdd counts = counts_in_spell(question, member, probe, phase, reached, spell);
    runs = tc_or(
        &question->space->bdds, runs,
        tc_take_step(question->space, tc_last_weather_step(question->space, probe.model, probe.minute, spell), counts));
  }
  return runs;
}

static TcReachability *exact_for(const TcMember *member, TcProbe probe) {
  return tc_reachability(member->graph, probe.model, probe.focus, NULL);
}

bool tc_surely_counts(const TcMember *member, TcProbe probe) {
  return member->may_not && !tc_may_count_at(member->may_not, probe);
}

static TcBdd runs_in_model(const TcQuestion *question, TcMember *member, TcProbe probe) {
  if (tc_surely_counts(member, probe)) return TC_TRUE;
  if (!tc_may_count_at(member->may, probe)) return TC_FALSE;
  find_bound(question, member);
  tc_spend(question->space->budget, 1 + member->bound->terms.count / 8);
  TcBdd runs = TC_FALSE;
  const TcPhase *done = NULL;
  TC_EACH (const TcTerm, term, member->bound->terms) {
    if (!is_within(term->minutes, probe.minute) || term->phase == done) continue;
    TcBdd guard = term_guard(question, probe, term->weather, term->guard);
    if (guard == TC_FALSE) continue;
    if (!probe.is_exact) {
      runs = tc_or(&question->space->bdds, runs, tc_and(&question->space->bdds, term->phase->node->guard, guard));
      continue;
    }
    done = term->phase;
    TcReachedStates states = tc_states_at(exact_for(member, probe), done->node, probe.minute);
    TC_EACH (const TcReached, reached, states)
      runs = tc_or(&question->space->bdds, runs, counts_from(question, member, probe, done, *reached));
  }
  return runs;
}

TcBdd tc_runs_that_count(const TcQuestion *question, TcMember *member, TcProbe probe) {
  TcBdd runs = runs_in_model(question, member, probe);
  if (probe.model != TC_ANY_WEATHER || !probe.is_exact) return runs;
  /* If there is no weather now, there has been none. */
  probe.model = TC_NO_WEATHER;
  TcBdd without_weather = runs_in_model(question, member, probe);
  return tc_if_else(&question->space->bdds, tc_only_kind(question->space, 0), without_weather, runs);
}

void tc_prepare_question(TcQuestion *question) {
  TC_EACH (TcMember, member, question->members) {
    if (!member->may) find_bound(question, member);
  }
  question->applicability.count = 0;
  TcSpace *space = question->space;
  const TcExpectation *expectation = question->expectation;
  for (int day = -1; expectation && day < TC_RUN_DAYS; day++) {
    TcWindow minutes = {.start = day * TC_DAY + expectation->window.start,
                        .end = day * TC_DAY + expectation->window.end};
    for (int kind = 0; minutes.end > 0 && kind < space->weather.kinds.count; kind++) {
      TcBdd guard = tc_minute_guard(space, 0, &expectation->when, day, kind);
      TcTerm *same = NULL;
      for (int i = 0; i < question->applicability.count; i++) {
        TcTerm *term = &question->applicability.items[i];
        if (term->guard == guard && term->minutes.start == minutes.start) same = term;
      }
      if (!same)
        *(same = TC_PUSH(space->arena, question->applicability)) = (TcTerm){.minutes = minutes, .guard = guard};
      same->weather = tc_or(&question->space->bdds, same->weather, tc_only_kind(space, kind));
    }
  }
}

TcBdd tc_runs_asked_about(const TcQuestion *question, TcProbe probe) {
  TcBdd applies = question->expectation ? TC_FALSE : TC_TRUE;
  TC_EACH (const TcTerm, term, question->applicability) {
    if (is_within(term->minutes, probe.minute))
      applies = tc_or(&question->space->bdds, applies, term_guard(question, probe, term->weather, term->guard));
  }
  return tc_and(&question->space->bdds, tc_and(&question->space->bdds, applies, question->runs), probe.focus);
}

/* Returns false if it cannot count from there in this run. Otherwise, in TC_OWN_WEATHER, it has filled in the run's
 * weather from that minute on. */
static bool counts_in_run(const TcQuestion *question, const TcMember *member, TcProbe probe, const TcPhase *phase,
                          TcReached reached, bool *run) {
  TcSpace *space = question->space;
  if (!tc_has_own_spells(probe.model))
    return tc_bdd_holds(&question->space->bdds, counts_from(question, member, probe, phase, reached), run);
  for (int spell = 0; spell < TC_SPELLS; spell++) {
    TcBdd counts = counts_in_spell(question, member, probe, phase, reached, spell);
    if (tc_undo_step(space, tc_last_weather_step(space, probe.model, probe.minute, spell), counts, run))
      return tc_undo_step(space, tc_weather_step(space, probe.model, probe.minute, reached.spell, spell), reached.runs,
                          run);
  }
  return false;
}

void tc_trace_member(const TcQuestion *question, TcMember *member, TcProbe probe, bool *run, TcCase *found) {
  if (question->members.count > 1)
    tc_bdd_satisfy(&question->space->bdds, tc_runs_that_count(question, member, probe), TC_OWN_DRAWS, run);
  TC_EACH (const TcTerm, term, member->bound->terms) {
    if (!is_within(term->minutes, probe.minute)) continue;
    TcPlanNode *node = term->phase->node;
    TcReachedStates states = tc_states_at(exact_for(member, probe), node, probe.minute);
    TC_EACH (const TcReached, reached, states) {
      if (!counts_in_run(question, member, probe, term->phase, *reached, run)) continue;
      TcMoment moment = {.node = node, .minute = probe.minute, .state = reached->state, .spell = reached->spell};
      tc_trace_back(exact_for(member, probe), run, moment, found);
      return;
    }
  }
}
