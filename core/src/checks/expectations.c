#include "checks/expectations.h"

#include "checks/binding.h"
#include "checks/when_phrase.h"
#include "rules/binding.h"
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

typedef struct {
  TcIssues *issues;
  TcArena *scratch;
  TcWorld *world;
  const TcCompiledScenario *compiled;
  const TcOccupancy *occupancy;
} Checker;

/* `alone` is the NPC that was traced by itself, or NULL. */
static void report_failure(const Checker *checker, const TcExpectationSpan *first, int times, const TcSymbol *alone) {
  TcIssues *issues = checker->issues;
  const TcContract *contract = checker->world->contract;
  const TcExpectation *expectation = first->expectation;
  const TcBreach *breach = first->breach;
  TcIssueKey key = tc_issue_key(TC_EXPECTATION_FAILED, alone, expectation->record.at);
  if (tc_was_seen(issues, key)) return;
  TcText text = {.arena = issues->arena};
  tc_describe_breach(&text, contract, first);
  tc_format(&text, " %s",
            tc_describe_when(issues->arena, &contract->calendar, checker->compiled, first->start, first->end, times));
  tc_explain_breach(&text, contract, first);
  const TcSymbol *npc = alone ? alone : expectation->npc.symbol;
  TcSourceOffset at = expectation->id.at ? expectation->id.at : expectation->record.at;
  TcIssue *issue = tc_report_once(issues, key, TC_EXPECTATION_FAILED, at, npc, "Expectation %s fails: %s",
                                  TC_QUOTE_ID(expectation->id.symbol), tc_text_string(&text));
  issue->minute = first->start;
  issue->duration = first->end - first->start;
  if (tc_defined_place(contract, expectation->location_id.symbol) != TC_NONE)
    issue->location = expectation->location_id.symbol;
  if (npc) return;
  for (int i = 0; i < tc_min(breach->culprit_count, TC_MOST_CULPRITS); i++)
    tc_involve(issues, issue, tc_actor_id(breach->culprits[i]->actor));
  if (expectation->is_staffing)
    involve_absent(issues, issue, tc_occupancy_of(checker->occupancy, issue->location->place), first->start);
}

/* Returns how many times the spans, which are of one expectation, fail. */
static int count_failures(TcExpectationSpans spans, const TcExpectationSpan **first) {
  int failures = 0;
  TC_EACH (const TcExpectationSpan, span, spans) {
    if (!span->breach) continue;
    if (!failures) *first = span;
    /* A failure goes on while those to blame for it change. */
    bool goes_on =
        failures && span->expectation->test != TC_TEST_MINUTES && span[-1].breach && span[-1].end == span->start;
    failures += !goes_on;
  }
  return failures;
}

static void check_npc(const Checker *checker, TcArena *arena, const TcExpectation *expectation, int npc) {
  int index = tc_map_get(&checker->occupancy->timeline_by_npc, (uint64_t)npc);
  if (index == TC_NONE) return;
  TcTimeline timeline =
      tc_whole_timeline(checker->scratch, checker->world, checker->compiled, &checker->occupancy->timelines[index]);
  TcExpectationSpans spans = {0};
  const TcExpectationSpan *first = NULL;
  tc_trace_npc(arena, checker->scratch, &spans, checker->world, checker->compiled, &timeline, expectation);
  int failures = count_failures(spans, &first);
  if (failures) report_failure(checker, first, failures, tc_actor_id(timeline.actor));
  tc_arena_rewind(arena, (TcArenaMark){0});
}

static void check_each_npc(const Checker *checker, const TcExpectation *expectation) {
  TcArena *arena = tc_arena_child(checker->issues->arena);
  TcNames named = tc_expected_npcs(expectation);
  TC_EACH (const TcName, id, named) check_npc(checker, arena, expectation, id->symbol->npc);
  for (int npc = 0; !named.count && npc < checker->world->contract->npcs.count; npc++)
    if (tc_is_in_group(expectation, &checker->world->actors[npc])) check_npc(checker, arena, expectation, npc);
  tc_arena_free(arena);
}

void tc_check_expectations(TcIssues *issues, TcArena *scratch, TcWorld *world, const TcCompiledScenario *compiled,
                           const TcOccupancy *occupancy, const TcExpectationSpans *spans) {
  const Checker checker = {
      .issues = issues, .scratch = scratch, .world = world, .compiled = compiled, .occupancy = occupancy};
  for (int start = 0, end = 0; start < spans->count; start = end) {
    const TcExpectation *expectation = spans->items[start].expectation;
    while (end < spans->count && spans->items[end].expectation == expectation) end++;
    const TcExpectationSpan *first = NULL;
    int failures = count_failures((TcExpectationSpans){.items = spans->items + start, .count = end - start}, &first);
    if (failures && tc_is_asked_of_each(expectation))
      check_each_npc(&checker, expectation);
    else if (failures)
      report_failure(&checker, first, failures, NULL);
  }
}

static void check_own_place(TcIssues *issues, const TcWorld *world, const TcActor *actor,
                            const TcExpectation *expectation) {
  TcName name = expectation->location_id;
  if (!tc_find_location(world->contract, actor->npc, name.symbol) && !tc_has_unreadable_location(world, actor))
    tc_report_unknown_own_place(issues, world->contract, actor->npc,
                                (TcLocationRef){.noun = "Expectation", .id = expectation->id.symbol, .at = name.at},
                                name.symbol);
}

void tc_check_expected_places(TcIssues *issues, const TcWorld *world, const TcExpectation *expectation) {
  if (expectation->record.is_invalid || !tc_is_own_place_name(expectation->location_id.symbol)) return;
  TcNames named = tc_expected_npcs(expectation);
  TC_EACH (const TcName, id, named) check_own_place(issues, world, &world->actors[id->symbol->npc], expectation);
  bool needs_everyone = expectation->every || expectation->together || expectation->min_minutes != TC_UNSET;
  for (int npc = 0; needs_everyone && !named.count && npc < world->contract->npcs.count; npc++)
    if (tc_is_in_group(expectation, &world->actors[npc]))
      check_own_place(issues, world, &world->actors[npc], expectation);
}
