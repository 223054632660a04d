#include "sim/expectations.h"

/* Lowers `*until` to the next minute at which the answer may change. */
static bool is_staffed(const TcOccupancy *occupancy, const TcExpectation *expectation, int minute, int *until) {
  int place = expectation->location_id.symbol->place;
  if (expectation->npc.symbol) {
    int index = tc_map_get(&occupancy->timeline_by_npc, (uint64_t)expectation->npc.symbol->npc);
    if (index == TC_NONE) return false;
    const TcTimeline *timeline = &occupancy->timelines[index];
    TC_ASSERT(minute < timeline->items[timeline->count - 1].end);
    const TcSegment *segment = &timeline->items[TC_UPPER_BOUND(*timeline, end, minute)];
    *until = tc_min(*until, segment->end);
    return tc_segment_place(segment) == place;
  }
  const TcPlaceOccupancy *there = tc_occupancy_of(occupancy, place);
  if (!there) return false;
  int next = TC_UPPER_BOUND(there->headcounts, minute, minute);
  if (next < there->headcounts.count) *until = tc_min(*until, there->headcounts.items[next].minute);
  return next && there->headcounts.items[next - 1].count;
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
  /* The day before the run counts too, since its window may reach into the first. */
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
