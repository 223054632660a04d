#include "search/states/answer.h"

#include "search/space/story_facts.h"
#include "search/states/crowd.h"

typedef struct {
  TcCrowd crowd;
  TcMinuteSet open; /* The minutes that no filter has ruled out. */
  int guesses;      /* In the present pass. */
} Asking;

static bool *plainest_among(TcSpace *space, TcBdd runs) {
  runs = tc_and(&space->bdds, runs, tc_allowed_stories(space));
  tc_hold(space->budget, space->bdds.variables.count);
  bool *run = TC_NEW(space->arena, bool, space->bdds.variables.count);
  tc_bdd_satisfy(&space->bdds, runs, TC_EVERY_GROUP, run);
  return run;
}

enum { MOST_FOCUSES = 3, MOST_GUESSES = 24, MOST_GUESSES_A_MINUTE = 3 };

/* Tries on all the members a weather in which one of them counts. If there is only one, that cannot fail. */
static bool try_guesses(Asking *asking, TcProbe own, TcCase *found) {
  TcQuestion *question = asking->crowd.question;
  TcBdd runs = tc_probe(&asking->crowd, own);
  for (int i = 0, guesses = 0; i < question->members.count && runs != TC_FALSE && guesses < MOST_GUESSES_A_MINUTE;
       i++) {
    TcMember *member = &question->members.items[i];
    if (tc_surely_counts(member, own) || !member->bound) continue;
    TcBdd counts = tc_bdd_exists(asking->crowd.bdds, tc_runs_that_count(asking->crowd.question, member, own),
                                 question->members.count > 1 ? TC_OWN_DRAWS : 0);
    if (!tc_is_possible(asking->crowd.space, own.model, tc_and(asking->crowd.bdds, runs, counts))) continue;
    bool *run = plainest_among(asking->crowd.space, tc_and(asking->crowd.bdds, runs, counts));
    tc_trace_member(asking->crowd.question, member, own, run, &(TcCase){.arena = asking->crowd.space->arena});
    /* The next day's weather is left open, as the trace does not reach it. */
    unsigned history = own.minute < TC_DAY ? TC_EARLY_SPELLS | TC_LAST_SPELL : TC_WEATHER_HISTORY;
    TcProbe fixed = {.minute = own.minute, .model = TC_TWO_CHANGES, .is_exact = true};
    fixed.focus = tc_bdd_exactly(asking->crowd.bdds, TC_DATE_AND_STORY | history, run);
    if (tc_try_probe(&asking->crowd, fixed, found)) return true;
    guesses++;
    asking->guesses++;
  }
  return false;
}

/* A pass goes through the minutes that are still open. Its filter allows more than can happen, and so may close a
 * minute for good. Its `model` allows only what can, and so may give a case. TC_OWN_WEATHER gives one by guesses. */
typedef struct {
  TcEffort effort;
  int filter, model; /* Each is a TcWeatherModel, or one of the two below. */
  bool is_focused;   /* On the plainest date and story that the filter leaves, which is far quicker. */
} Pass;

enum { SKIPPED = -1, STATE_GRAPH = -2 };

static const Pass PASSES[] = {
    {.effort = TC_TRY_STEADY_WEATHER, .filter = STATE_GRAPH, .model = TC_NO_WEATHER},
    {.effort = TC_TRY_STEADY_WEATHER, .filter = SKIPPED, .model = TC_STEADY_WEATHER},
    {.effort = TC_TRY_ONE_CHANGE, .filter = TC_ANY_WEATHER, .model = TC_ONE_CHANGE, .is_focused = true},
    {.effort = TC_TRY_EVERYTHING, .filter = TC_UNTIMED_WEATHER, .model = TC_OWN_WEATHER, .is_focused = true},
    {.effort = TC_TRY_EVERYTHING, .filter = TC_OWN_WEATHER, .model = TC_OWN_WEATHER},
    {.effort = TC_TRY_EVERYTHING, .filter = SKIPPED, .model = TC_ONE_CHANGE},
    {.effort = TC_TRY_EVERYTHING, .filter = SKIPPED, .model = TC_TWO_CHANGES},
};

static TcBdd apply_filter(Asking *asking, int filter, int minute) {
  if (filter == SKIPPED) return TC_TRUE;
  TcProbe probe = {.minute = minute,
                   .model = filter == STATE_GRAPH ? TC_ANY_WEATHER : filter,
                   .is_exact = filter != STATE_GRAPH,
                   .focus = TC_TRUE};
  TcBdd left = tc_probe(&asking->crowd, probe);
  if (left == TC_FALSE) tc_remove_minute(&asking->open, minute);
  return left;
}

static bool try_pass(Asking *asking, Pass pass, TcCase *found) {
  TcSpace *space = asking->crowd.space;
  TcProbe probe = {.model = pass.model, .is_exact = true, .focus = pass.is_focused ? TC_FALSE : TC_TRUE};
  int focuses = 0;
  asking->guesses = 0;
  TC_EACH_MINUTE(minute, &asking->open) {
    TcBdd left = apply_filter(asking, pass.filter, minute);
    if (left == TC_FALSE || asking->guesses >= MOST_GUESSES) continue;
    if (!tc_can_both_hold(&space->bdds, left, probe.focus)) {
      if (focuses++ >= MOST_FOCUSES) continue;
      probe.focus = tc_bdd_exactly(&space->bdds, TC_DATE_AND_STORY, plainest_among(space, left));
    }
    probe.minute = minute;
    if (pass.model == TC_OWN_WEATHER ? try_guesses(asking, probe, found) : tc_try_probe(&asking->crowd, probe, found))
      return true;
  }
  return false;
}

bool tc_find_case(TcQuestion *question, TcCase *found) {
  if (question->needed > question->members.count) return false;
  Asking asking = {.crowd = tc_new_crowd(question), .open = question->minutes};
  for (const Pass *pass = PASSES; pass < PASSES + TC_COUNT(PASSES) && pass->effort <= question->effort; pass++)
    if (try_pass(&asking, *pass, found)) return true;
  return false;
}
