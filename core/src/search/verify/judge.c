#include "search/verify/judge.h"

#include "checks/capacity.h"
#include "checks/expectations.h"
#include "checks/timeline.h"
#include "rules/binding.h"
#include "search/cases/scenario.h"
#include "search/verify/stretches.h"

TcPlayed tc_play_actors(TcVerification *verification, const TcCompiledScenario *compiled, const TcActors *actors) {
  TcSearch *search = verification->search;
  TcWorld *world = verification->world;
  TcPlayed played = {.compiled = compiled, .count = actors ? actors->count : world->contract->npcs.count};
  played.timelines = TC_NEW(search->replay_arena, TcTimeline, played.count);
  for (int i = 0, segments = 0; i < played.count; i++) {
    const TcActor *actor = actors ? actors->items[i] : &world->actors[i];
    played.timelines[i] = tc_replay(search, world, actor, compiled, compiled->scenario->days);
    /* `simulate` would refuse it too. */
    if ((segments += played.timelines[i].count) > TC_MAX_SEGMENTS) tc_halt(&search->budget, TC_TOO_LARGE);
    if (!actors) tc_spend(&search->budget, 0);
  }
  played.occupancy =
      tc_count_occupancy(search->replay_arena, world->contract, played.timelines, played.count, TC_CHECKED_PLACES);
  return played;
}

void tc_say_days(TcIssues *issues, int first, const TcCalendar *calendar, const TcCompiledScenario *compiled) {
  for (int i = first; i < issues->list.count; i++) {
    TcIssue *issue = issues->list.items[i];
    TcDate date = tc_date_of(calendar, compiled->conditions.start_day + issue->minute / TC_DAY);
    issue->message = tc_arena_format(issues->arena, "%s It happens on %s, %s %d%s.", issue->message,
                                     calendar->weekdays[date.weekday], calendar->seasons[date.season], date.date,
                                     compiled->circumstances ? compiled->circumstances : "");
  }
}

static bool is_same_instance(const TcIssue *a, const TcIssue *b) {
  return a->npc == b->npc && a->location == b->location;
}

/* Whether it only follows from a fault that has been reported. */
static bool is_cascading_issue(TcVerification *verification, TcIssue *issue, const TcTimeline *timeline) {
  int npc = timeline->actor->npc->index, index = TC_UPPER_BOUND(*timeline, end, issue->minute);
  int validated = tc_map_get(&verification->validated, issue->key);
  /* It is to be the witness of validation's issue, so it must show what that says. */
  if (validated != TC_NONE) return !is_same_instance(verification->issues->list.items[validated], issue);
  /* `home-missing` stands for the lack of a shelter. */
  if (issue->code != TC_NO_ROUTE)
    return (issue->code == TC_SHELTER_TARGET_MISSING || issue->code == TC_INDOOR_TARGET_MISSING) &&
           tc_lacks_home(timeline->actor);
  /* From a place with no way out, every other is out of reach. If an interruption led there, the fault is known by that
   * place. */
  if (index && timeline->items[index - 1].decision.state == TC_STATE_INTERRUPTED &&
      timeline->items[index].decision.state != TC_STATE_INTERRUPTED)
    issue->key = tc_mix(TC_NO_ROUTE, tc_pair_key(npc, timeline->items[index - 1].decision.target));
  return verification->statuses[npc].lacks_route || tc_has_witness(verification, issue->key);
}

void tc_judge_npc(TcVerification *verification, TcIssues *issues, const TcPlayed *played, int index) {
  const TcTimeline *timeline = &played->timelines[index];
  int first = issues->list.count, kept = first;
  tc_check_timeline(issues, verification->world, played->compiled, timeline);
  if (!verification->statuses[timeline->actor->npc->index].has_faulty_plan)
    tc_check_stretches(verification, issues, played->compiled, timeline);
  for (int i = first; i < issues->list.count; i++) {
    TcIssue *issue = issues->list.items[i];
    if (!is_cascading_issue(verification, issue, timeline)) issues->list.items[kept++] = issue;
  }
  issues->list.count = kept;
  tc_say_days(issues, first, &verification->world->contract->calendar, played->compiled);
}

void tc_judge_place(TcVerification *verification, TcIssues *issues, const TcPlayed *played, int place) {
  const TcPlaceOccupancy *there = tc_occupancy_of(&played->occupancy, place);
  if (there) tc_check_capacity(issues, verification->world->contract, played->compiled, there);
}

void tc_judge_expectation(TcVerification *verification, TcIssues *issues, const TcPlayed *played,
                          const TcExpectation *expectation) {
  TcSearch *search = verification->search;
  TcExpectationSpans spans = {0};
  if (tc_was_seen(issues, tc_issue_key(TC_EXPECTATION_FAILED, NULL, expectation->record.at))) return;
  bool is_local = expectation->is_staffing || tc_expected_npcs(expectation).count;
  tc_charge(&search->budget,
            (int64_t)TC_STEPS_A_DECISION * played->compiled->scenario->days * (is_local ? 1 : played->count));
  tc_trace_expectation(search->replay_arena, search->scratch, &spans, verification->world, played->compiled,
                       &played->occupancy, expectation);
  tc_check_expectations(issues, search->scratch, verification->world, played->compiled, &played->occupancy, &spans);
}

void tc_judge_in_scope(TcVerification *verification, TcIssues *issues, const TcPlayed *played, const TcScope *scope,
                       int expectation) {
  const TcExpectation *judged = &verification->world->contract->expectations.items[expectation];
  bool is_asked_of_each = tc_is_asked_of_each(judged);
  if (!is_asked_of_each && !scope->expectations[expectation]) return;
  int first = issues->list.count, kept = first;
  tc_judge_expectation(verification, issues, played, judged);
  for (int i = first; i < issues->list.count; i++) {
    TcIssue *issue = issues->list.items[i];
    bool is_other_npcs = is_asked_of_each && issue->npc && !scope->npcs[issue->npc->npc];
    if (!is_other_npcs) issues->list.items[kept++] = issue;
  }
  issues->list.count = kept;
}
