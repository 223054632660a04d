#include "checks/expectations.h"

#include "checks/when_phrase.h"

/* Those who leave a place empty at a minute: the last to go before it, and the first to come after. */
static void involve_absent(TcIssues *issues, TcIssue *issue, const TcPlaceOccupancy *place, int minute) {
  if (!place || issue == &issues->overflow) return;
  int next = TC_UPPER_BOUND(place->headcounts, minute, minute);
  int emptied = next ? place->headcounts.items[next - 1].minute : TC_NO_MINUTE;
  int filled = next < place->headcounts.count ? place->headcounts.items[next].minute : TC_NO_MINUTE;
  TC_EACH (const TcVisit, visit, place->visits) {
    if (visit->end == emptied || visit->start == filled) tc_involve(issues, issue, tc_actor_id(visit->actor));
  }
}

static void report_failure(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                           const TcOccupancy *occupancy, const TcExpectationSpan *first, int times) {
  const TcExpectation *expectation = first->expectation;
  const TcSymbol *npc = expectation->npc.symbol;
  TcSourceOffset at = expectation->id.at ? expectation->id.at : expectation->record.at;
  const char *who = npc ? tc_arena_format(issues->arena, "%s is not", TC_ID(npc)) : "nobody is";
  TcIssue *issue =
      tc_report_once(issues, tc_issue_key(TC_EXPECTATION_FAILED, NULL, expectation->record.at), TC_EXPECTATION_FAILED,
                     at, npc, "Expectation %s fails: %s at %s %s", TC_QUOTE_ID(expectation->id.symbol), who,
                     TC_QUOTE_ID(expectation->location_id.symbol),
                     tc_describe_when(issues->arena, &contract->calendar, compiled, first->start, first->end, times));
  if (!issue) return;
  issue->minute = first->start;
  issue->duration = first->end - first->start;
  issue->location = expectation->location_id.symbol;
  if (!npc) involve_absent(issues, issue, tc_occupancy_of(occupancy, issue->location->place), first->start);
}

void tc_check_expectations(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                           const TcOccupancy *occupancy, const TcExpectationSpans *spans) {
  for (int i = 0; i < spans->count;) {
    const TcExpectation *expectation = spans->items[i].expectation;
    const TcExpectationSpan *first_failure = NULL;
    int failures = 0;
    for (; i < spans->count && spans->items[i].expectation == expectation; i++) {
      if (spans->items[i].is_kept) continue;
      if (!first_failure) first_failure = &spans->items[i];
      failures++;
    }
    if (first_failure) report_failure(issues, contract, compiled, occupancy, first_failure, failures);
  }
}
