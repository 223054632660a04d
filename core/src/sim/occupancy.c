#include "sim/occupancy.h"

enum { MOST_NAMED = 6 };

static int capacity_of(const TcContract *contract, int place) {
  const TcLocation *location = contract->places.items[place].location;
  return location ? location->capacity : TC_UNSET;
}

static int compare_headcounts(const void *a, const void *b) {
  return tc_compare(((const TcHeadcount *)a)->minute, ((const TcHeadcount *)b)->minute);
}

static void count_heads(TcArena *arena, TcPlaceOccupancy *log) {
  TC_EACH (const TcVisit, visit, log->visits) {
    *TC_PUSH(arena, log->headcounts) = (TcHeadcount){visit->start, 1};
    *TC_PUSH(arena, log->headcounts) = (TcHeadcount){visit->end, -1};
  }
  TC_SORT(arena, log->headcounts, compare_headcounts);
  int kept = 0, count = 0;
  TC_EACH (const TcHeadcount, change, log->headcounts) {
    int minute = change->minute;
    count += change->count;
    if (kept && log->headcounts.items[kept - 1].minute == minute) kept--;
    log->headcounts.items[kept++] = (TcHeadcount){minute, count};
  }
  log->headcounts.count = kept;
}

static void log_visit(TcArena *arena, TcOccupancy *occupancy, int place, TcVisit visit) {
  int index = tc_map_add(&occupancy->log_by_place, (uint64_t)place, occupancy->logs.count);
  if (index == TC_NONE) *TC_PUSH(arena, occupancy->logs) = (TcPlaceOccupancy){.place = place};
  TcPlaceOccupancy *log = &occupancy->logs.items[index == TC_NONE ? occupancy->logs.count - 1 : index];
  int last = log->visits.count - 1;
  if (last >= 0 && log->visits.items[last].actor == visit.actor && log->visits.items[last].end == visit.start)
    log->visits.items[last].end = visit.end;
  else
    *TC_PUSH(arena, log->visits) = visit;
}

TcOccupancy tc_take_occupancy(TcArena *arena, const TcContract *contract, const TcTimeline *timelines, int count) {
  TcOccupancy occupancy = {
      .log_by_place = {.arena = arena}, .timelines = timelines, .timeline_by_npc = {.arena = arena}};
  TcMap expected = {.arena = arena};
  TC_EACH (const TcExpectation, expectation, contract->expectations) {
    if (!expectation->record.is_invalid) tc_map_add(&expected, (uint64_t)expectation->location_id.symbol->place, 0);
  }
  for (const TcTimeline *timeline = timelines; timeline < timelines + count; timeline++) {
    if (expected.count)
      tc_map_add(&occupancy.timeline_by_npc, (uint64_t)timeline->actor->npc->index, (int)(timeline - timelines));
    TC_EACH (const TcSegment, segment, *timeline) {
      int place = tc_segment_place(segment);
      if (place != TC_NONE && (capacity_of(contract, place) != TC_UNSET || tc_map_get(&expected, (uint64_t)place) == 0))
        log_visit(arena, &occupancy, place,
                  (TcVisit){.start = segment->start, .end = segment->end, .actor = timeline->actor});
    }
  }
  TC_EACH (TcPlaceOccupancy, log, occupancy.logs) count_heads(arena, log);
  return occupancy;
}

TcOccupancy tc_take_full_occupancy(TcArena *arena, const TcTimeline *timelines, int count) {
  TcOccupancy occupancy = {.log_by_place = {.arena = arena}};
  for (const TcTimeline *timeline = timelines; timeline < timelines + count; timeline++) {
    TC_EACH (const TcSegment, segment, *timeline) {
      int place = tc_segment_place(segment);
      if (place != TC_NONE)
        log_visit(arena, &occupancy, place,
                  (TcVisit){.start = segment->start, .end = segment->end, .actor = timeline->actor});
    }
  }
  TC_EACH (TcPlaceOccupancy, log, occupancy.logs) count_heads(arena, log);
  return occupancy;
}

static const char *when_in_run(TcArena *arena, const TcCalendar *calendar, const TcCompiledScenario *compiled,
                               int start, int end) {
  TcDate date = tc_date_of(calendar, compiled->conditions.start_day + start / TC_DAY);
  return tc_arena_format(arena,
                         end - start < TC_DAY ? "on %s, %s %d from %s to %s" : "from %s, %s %d at %s for a day or more",
                         calendar->weekdays[date.weekday], calendar->seasons[date.season], date.date,
                         TC_TIME_AT(calendar, start), TC_TIME_AT(calendar, end));
}

static const char *ending(TcArena *arena, const TcCompiledScenario *compiled, int times) {
  if (compiled->circumstances) return tc_arena_format(arena, "%s.", compiled->circumstances);
  return times > 1 ? tc_arena_format(arena, ". It happens %d more time%s in this run.", times - 1, tc_plural(times - 1))
                   : ".";
}

static void report_crowd(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                         const TcPlaceOccupancy *log, const TcHeadcount *crowd, int times) {
  TcText names = {.arena = issues->arena};
  const TcVisit *newcomer = NULL;
  int named = 0;
  TC_EACH (const TcVisit, visit, log->visits) {
    if (visit->start > crowd->minute || visit->end <= crowd->minute) continue;
    if (!newcomer || visit->start >= newcomer->start) newcomer = visit;
    if (named == MOST_NAMED) continue;
    tc_append_separator(&names, named++, crowd->count, "and");
    tc_format(&names, "%s", TC_ID(tc_actor_id(visit->actor)));
  }
  if (named < crowd->count) tc_format(&names, " and %d more", crowd->count - named);
  const TcLocation *location = contract->places.items[log->place].location;
  TcIssue *issue = tc_report_once(
      issues, tc_issue_key(TC_OVER_CAPACITY, NULL, (uint64_t)log->place), TC_OVER_CAPACITY, location->id.at,
      newcomer ? tc_actor_id(newcomer->actor) : NULL, "%s holds %d, but %s %s there %s%s",
      TC_QUOTE_ID(location->id.symbol), location->capacity, tc_text_string(&names), crowd->count == 1 ? "is" : "are",
      when_in_run(issues->arena, &contract->calendar, compiled, crowd->minute, crowd[1].minute),
      ending(issues->arena, compiled, times));
  if (issue) issue->minute = crowd->minute;
}

void tc_check_capacity(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                       const TcPlaceOccupancy *log) {
  int capacity = capacity_of(contract, log->place), times = 0;
  const TcHeadcount *first = NULL;
  TC_EACH (const TcHeadcount, headcount, log->headcounts) {
    if (capacity == TC_UNSET || headcount->count <= capacity || (first && headcount[-1].count > capacity)) continue;
    if (!times++) first = headcount;
  }
  if (first) report_crowd(issues, contract, compiled, log, first, times);
}

/* Lowers `*until` to the next minute at which the answer may change. */
static bool is_staffed(const TcOccupancy *occupancy, const TcExpectation *expectation, int minute, int *until) {
  int place = expectation->location_id.symbol->place;
  if (expectation->npc.symbol) {
    int index = tc_map_get(&occupancy->timeline_by_npc, (uint64_t)expectation->npc.symbol->npc);
    if (index == TC_NONE) return false;
    const TcTimeline *timeline = &occupancy->timelines[index];
    const TcSegment *segment = &timeline->items[TC_UPPER_BOUND(*timeline, end, minute)];
    *until = tc_min(*until, segment->end);
    return tc_segment_place(segment) == place;
  }
  int index = tc_map_get(&occupancy->log_by_place, (uint64_t)place);
  if (index == TC_NONE) return false;
  const TcPlaceOccupancy *log = &occupancy->logs.items[index];
  int next = TC_UPPER_BOUND(log->headcounts, minute, minute);
  if (next < log->headcounts.count) *until = tc_min(*until, log->headcounts.items[next].minute);
  return next && log->headcounts.items[next - 1].count;
}

static void add_span(TcArena *arena, TcExpectationSpans *spans, TcExpectationSpan span) {
  if (spans->count) {
    TcExpectationSpan *last = &spans->items[spans->count - 1];
    if (last->expectation == span.expectation && last->end == span.start && last->is_kept == span.is_kept) {
      last->end = span.end;
      return;
    }
  }
  *TC_PUSH(arena, *spans) = span;
}

void tc_trace_expectation(TcArena *arena, TcExpectationSpans *spans, const TcContract *contract,
                          const TcCompiledScenario *compiled, const TcOccupancy *occupancy,
                          const TcExpectation *expectation) {
  if (expectation->record.is_invalid) return;
  for (int index = -1; index < compiled->scenario->days; index++) {
    TcDay day = tc_day_of(&contract->calendar, &compiled->conditions, index);
    int end = tc_min(index * TC_DAY + expectation->window.end, tc_scenario_minutes(compiled));
    for (int minute = tc_max(0, index * TC_DAY + expectation->window.start), until; minute < end; minute = until) {
      until = end;
      const TcWeatherState *weather = tc_weather_at(compiled, minute, &until);
      day.weather = weather ? weather->type : TC_WEATHER_NONE;
      if (!tc_when_holds(&expectation->when, &day, compiled->conditions.flags)) continue;
      bool is_kept = is_staffed(occupancy, expectation, minute, &until);
      add_span(arena, spans,
               (TcExpectationSpan){.expectation = expectation, .start = minute, .end = until, .is_kept = is_kept});
    }
  }
}

void tc_check_expectations(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                           const TcExpectationSpans *spans) {
  for (int i = 0; i < spans->count;) {
    const TcExpectation *expectation = spans->items[i].expectation;
    const TcExpectationSpan *first = NULL;
    int times = 0;
    for (; i < spans->count && spans->items[i].expectation == expectation; i++)
      if (!spans->items[i].is_kept && !times++) first = &spans->items[i];
    if (!first) continue;
    const TcSymbol *npc = expectation->npc.symbol;
    TcIssue *issue =
        tc_report_once(issues, tc_issue_key(TC_EXPECTATION_FAILED, NULL, expectation->record.at), TC_EXPECTATION_FAILED,
                       expectation->id.at ? expectation->id.at : expectation->record.at, npc,
                       "Expectation %s fails: %s at %s %s%s", TC_QUOTE_ID(expectation->id.symbol),
                       npc ? tc_arena_format(issues->arena, "%s is not", TC_ID(npc)) : "nobody is",
                       TC_QUOTE_ID(expectation->location_id.symbol),
                       when_in_run(issues->arena, &contract->calendar, compiled, first->start, first->end),
                       ending(issues->arena, compiled, times));
    if (issue) issue->minute = first->start;
  }
}
