/* The contract's own scenarios, each played as it is written. */
#include "search/verify/verify.h"

typedef struct {
  TcVerification *verification;
  const TcScenario *scenario;
  TcCompiledScenario *script;
  TcTimeline *timelines;
} Run;

/* Returns false if the budget ran out, or `simulate` would refuse a run so large. */
static bool play(Run *run, const TcScenario *scenario) {
  TcSearch *search = run->verification->search;
  TcWorld *world = run->verification->side.world;
  tc_arena_free(search->played);
  run->scenario = scenario;
  run->script = tc_compile_scenario(search->played, search->scratch, world, scenario);
  run->script->circumstances = tc_in_scenario(search->played, scenario);
  run->timelines = TC_NEW(search->played, TcTimeline, world->contract->npcs.count);
  for (int i = 0, segments = 0; i < world->contract->npcs.count; i++) {
    run->timelines[i] = tc_play(search, world, &world->actors[i], run->script, scenario->days);
    segments += run->timelines[i].count;
    search->is_partial |= segments > TC_MAX_SEGMENTS;
    if (segments > TC_MAX_SEGMENTS || !tc_spend(search, 0)) return false;
  }
  return true;
}

static void keep(const Run *run, TcIssues *issues) {
  for (int i = 0; i < issues->list.count; i++) tc_keep_finding(run->verification, issues->list.items[i], run->scenario);
  issues->list.count = 0;
}

static void judge_npcs_and_places(const Run *run, TcIssues *issues) {
  TcVerification *verification = run->verification;
  const TcContract *contract = verification->side.world->contract;
  for (int i = 0; i < contract->npcs.count; i++) {
    tc_note_winners(verification, run->script, &run->timelines[i]);
    if (tc_is_in_shard(verification->search, i)) tc_judge_npc(verification, issues, run->script, &run->timelines[i]);
  }
  TcOccupancy occupancy = tc_count_occupancy(verification->search->played, contract, run->timelines,
                                             contract->npcs.count, TC_CHECKED_PLACES);
  TC_EACH (const TcPlaceOccupancy, log, occupancy.places) {
    if (tc_is_in_shard(verification->search, log->place))
      tc_judge_place(issues, contract, run->script, &occupancy, log->place);
  }
  keep(run, issues);
}

static void judge_expectations(const Run *run, TcIssues *issues) {
  TcSearch *search = run->verification->search;
  const TcContract *contract = run->verification->side.world->contract;
  TcOccupancy occupancy =
      tc_count_occupancy(search->played, contract, run->timelines, contract->npcs.count, TC_CHECKED_PLACES);
  for (int i = 0; i < contract->expectations.count && tc_spend(search, run->scenario->days); i++)
    if (tc_is_in_shard(search, i))
      tc_judge_expectation(run->verification, issues, run->script, &occupancy, &contract->expectations.items[i]);
  keep(run, issues);
}

/* Sheltering counts, as the NPC would be doing it anyway. Another event is judged by itself. */
static bool is_back(const TcSegment *segment) {
  const TcDecision *decision = &segment->decision;
  return !decision->place_block || decision->state == TC_STATE_INTERRUPTED ||
         (decision->state != TC_STATE_HELD && tc_segment_place(segment) == decision->target);
}

static void judge_returns(const Run *run, TcIssues *issues, const TcTimeline *timeline) {
  const TcCalendar *calendar = &run->verification->side.world->contract->calendar;
  const TcSymbol *npc = tc_actor_id(timeline->actor);
  const TcSegment *last = NULL; /* Of an event from which it is not yet back. */
  TC_EACH (const TcSegment, segment, *timeline) {
    if (is_back(segment)) last = segment->decision.event ? segment : NULL;
    if (!last || last == segment || segment->end <= last->end + TC_DAY) continue;
    const TcEvent *event = last->decision.event;
    TcIssueKey key = tc_issue_key(TC_EVENT_STRANDS_NPC, npc, event->record.at);
    const char *cause = segment->decision.state == TC_STATE_HELD
                            ? "it has no \"returnToSchedule\", and the plan does not change"
                        : tc_has_no_route(&segment->decision) ? "no route leads back"
                                                              : "the way back is too long";
    TcIssue *issue = tc_report_once(issues, key, TC_EVENT_STRANDS_NPC, event->record.at, npc,
                                    "A day after the event %s ends at %s, %s is still not back on the plan: %s.",
                                    TC_QUOTE_ID(event->id.symbol), TC_TIME_AT(calendar, last->end), TC_ID(npc), cause);
    if (issue) issue->minute = last->end;
  }
}

static bool play_scenario(TcVerification *verification, const TcScenario *scenario) {
  const TcContract *contract = verification->side.world->contract;
  TcIssues issues = tc_draft_issues(verification, verification->search->arena);
  Run run = {.verification = verification};
  if (!play(&run, scenario)) return false;
  judge_npcs_and_places(&run, &issues);

  TcScenario uneventful = *scenario;
  uneventful.events.count = 0;
  if (scenario->events.count && contract->expectations.count && !play(&run, &uneventful)) return false;
  judge_expectations(&run, &issues);
  if (!scenario->events.count) return true;

  TcScenario longer = *scenario;
  TC_EACH (const TcEvent, event, scenario->events) {
    if (tc_is_playable(event))
      longer.days = tc_max(longer.days, tc_min(event->end_minute / TC_DAY + 2, TC_MAX_SCENARIO_DAYS));
  }
  if (!play(&run, &longer)) return false;
  for (int i = 0; i < contract->npcs.count; i++)
    if (tc_is_in_shard(verification->search, i)) judge_returns(&run, &issues, &run.timelines[i]);
  tc_say_days(&issues, 0, &contract->calendar, run.script);
  keep(&run, &issues);
  return true;
}

void tc_play_scenarios(TcVerification *verification) {
  verification->has_played_scenarios = true;
  TC_EACH (const TcScenario, scenario, verification->side.world->contract->scenarios) {
    if (!scenario->record.is_invalid) verification->has_played_scenarios &= play_scenario(verification, scenario);
  }
  tc_arena_free(verification->search->played);
}
