#include "checks/expectations.h"

#include "checks/when_phrase.h"
#include "sim/explain_expectation.h"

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
  TcSourceOffset at = expectation->id.at ? expectation->id.at : expectation->record.at;
  const TcBreach *breach = first->breach;
  TcIssueKey key = tc_issue_key(TC_EXPECTATION_FAILED, NULL, expectation->record.at);
  if (tc_was_seen(issues, key)) return;
  TcText text = {.arena = issues->arena};
  tc_describe_breach(&text, contract, first);
  tc_format(&text, " %s",
            tc_describe_when(issues->arena, &contract->calendar, compiled, first->start, first->end, times));
  tc_explain_breach(&text, contract, first);
  const TcSymbol *npc = breach->culprit_count ? tc_actor_id(breach->culprits[0]->actor) : expectation->npc.symbol;
  TcIssue *issue = tc_report_once(issues, key, TC_EXPECTATION_FAILED, at, npc, "Expectation %s fails: %s",
                                  TC_QUOTE_ID(expectation->id.symbol), tc_text_string(&text));
  issue->minute = first->start;
  issue->duration = first->end - first->start;
  if (tc_defined_place(contract, expectation->location_id.symbol) != TC_NONE)
    issue->location = expectation->location_id.symbol;
  for (int i = 0; breach->culprit_count > 1 && i < tc_min(breach->culprit_count, TC_MOST_CULPRITS); i++)
    tc_involve(issues, issue, tc_actor_id(breach->culprits[i]->actor));
  if (!npc && expectation->is_staffing)
    involve_absent(issues, issue, tc_occupancy_of(occupancy, issue->location->place), first->start);
}

void tc_check_expectations(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                           const TcOccupancy *occupancy, const TcExpectationSpans *spans) {
  for (int i = 0; i < spans->count;) {
    const TcExpectation *expectation = spans->items[i].expectation;
    const TcExpectationSpan *first_failure = NULL;
    int failures = 0;
    for (; i < spans->count && spans->items[i].expectation == expectation; i++) {
      const TcExpectationSpan *span = &spans->items[i];
      if (!span->breach) continue;
      /* A failure goes on while those to blame for it change. */
      bool goes_on =
          first_failure && expectation->test != TC_TEST_MINUTES && span[-1].breach && span[-1].end == span->start;
      if (!first_failure) first_failure = span;
      failures += !goes_on;
    }
    if (first_failure) report_failure(issues, contract, compiled, occupancy, first_failure, failures);
  }
}
