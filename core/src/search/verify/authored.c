#include "search/verify/authored.h"

#include "search/cases/circumstances.h"
#include "search/cases/scenario.h"
#include "search/verify/judge.h"
#include "search/verify/winners.h"

static TcPlayed play(TcVerification *verification, const TcScenario *scenario) {
  TcSearch *search = verification->search;
  tc_arena_free(search->replay_arena);
  TcCompiledScenario *compiled =
      tc_compile_scenario(search->replay_arena, search->scratch, verification->world, scenario);
  compiled->circumstances = tc_in_scenario(search->replay_arena, scenario);
  return tc_play_actors(verification, compiled, NULL);
}

static void keep(TcVerification *verification, TcIssues *issues, const TcScenario *scenario) {
  if (!issues->list.count) return;
  const char *text = tc_scenario_text(verification->search->arena, verification->world->contract, scenario);
  for (int i = 0; i < issues->list.count; i++) {
    tc_keep_finding(verification, issues->list.items[i], text);
    verification->authored_findings += tc_text_key(issues->list.items[i]->message);
  }
  issues->list.count = 0;
}

static void judge_npcs_and_places(TcVerification *verification, TcIssues *issues, const TcPlayed *played) {
  for (int npc = 0; npc < played->count; npc++) {
    tc_note_timeline_winners(verification, played->compiled, &played->timelines[npc]);
    if (verification->authored_scope.npcs[npc]) tc_judge_npc(verification, issues, played, npc);
  }
  TC_EACH (const TcPlaceOccupancy, there, played->occupancy.places) {
    if (verification->authored_scope.places[there->place]) tc_judge_place(verification, issues, played, there->place);
  }
}

/* Sheltering counts, as the NPC would be doing it anyway. Another event is judged by itself. */
static bool is_back(const TcSegment *segment) {
  const TcDecision *decision = &segment->decision;
  return !decision->place_block || decision->state == TC_STATE_INTERRUPTED ||
         (decision->state != TC_STATE_HELD && tc_segment_place(segment) == decision->target);
}

static void judge_returns(const TcCalendar *calendar, TcIssues *issues, const TcTimeline *timeline) {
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

/* With a day to spare after the last event. */
static void judge_events(TcVerification *verification, TcIssues *issues, TcScenario scenario) {
  const TcCalendar *calendar = &verification->world->contract->calendar;
  TC_EACH (const TcEvent, event, scenario.events) {
    if (tc_is_playable(event))
      scenario.days = tc_max(scenario.days, tc_min(event->end_minute / TC_DAY + 2, TC_MAX_SCENARIO_DAYS));
  }
  TcPlayed played = play(verification, &scenario);
  for (int npc = 0; npc < played.count; npc++)
    if (verification->authored_scope.npcs[npc]) judge_returns(calendar, issues, &played.timelines[npc]);
  tc_say_days(issues, 0, calendar, played.compiled);
  keep(verification, issues, &scenario);
}

static void play_scenario(TcVerification *verification, const TcScenario *scenario) {
  const TcContract *contract = verification->world->contract;
  TcIssues issues = tc_draft_issues(verification, verification->search->arena);
  TcPlayed played = play(verification, scenario);
  judge_npcs_and_places(verification, &issues, &played);
  keep(verification, &issues, scenario);

  TcScenario uneventful = *scenario;
  uneventful.events.count = 0;
  if (scenario->events.count && contract->expectations.count) played = play(verification, &uneventful);
  for (int i = 0; i < contract->expectations.count; i++) {
    tc_judge_in_scope(verification, &issues, &played, &verification->authored_scope, i);
    keep(verification, &issues, &uneventful);
    tc_spend(&verification->search->budget, 1);
  }
  if (scenario->events.count) judge_events(verification, &issues, *scenario);
}

void tc_play_scenarios(TcVerification *verification) {
  TC_EACH (const TcScenario, scenario, verification->world->contract->scenarios) {
    if (!scenario->record.is_invalid) play_scenario(verification, scenario);
  }
  verification->has_played_scenarios = true;
}
