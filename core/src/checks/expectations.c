#include "checks/expectations.h"

#include "checks/when_phrase.h"

static void report_failure(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                           const TcExpectationSpan *first, int times) {
  const TcExpectation *expectation = first->expectation;
  const TcSymbol *npc = expectation->npc.symbol;
  TcSourceOffset at = expectation->id.at ? expectation->id.at : expectation->record.at;
  const char *who = npc ? tc_arena_format(issues->arena, "%s is not", TC_ID(npc)) : "nobody is";
  TcIssue *issue =
      tc_report_once(issues, tc_issue_key(TC_EXPECTATION_FAILED, NULL, expectation->record.at), TC_EXPECTATION_FAILED,
                     at, npc, "Expectation %s fails: %s at %s %s", TC_QUOTE_ID(expectation->id.symbol), who,
                     TC_QUOTE_ID(expectation->location_id.symbol),
                     tc_describe_when(issues->arena, &contract->calendar, compiled, first->start, first->end, times));
  if (issue) issue->minute = first->start;
}

void tc_check_expectations(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                           const TcExpectationSpans *spans) {
  for (int i = 0; i < spans->count;) {
    const TcExpectation *expectation = spans->items[i].expectation;
    const TcExpectationSpan *first_failure = NULL;
    int failures = 0;
    for (; i < spans->count && spans->items[i].expectation == expectation; i++) {
      if (spans->items[i].is_kept) continue;
      if (!first_failure) first_failure = &spans->items[i];
      failures++;
    }
    if (first_failure) report_failure(issues, contract, compiled, first_failure, failures);
  }
}
