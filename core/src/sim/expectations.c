#include "sim/expectations.h"

typedef struct {
  TcArena *arena, *scratch;
  TcExpectationSpans *spans;
  TcWorld *world;
  const TcCompiledScenario *compiled;
  const TcExpectation *expectation;
  TcPickedNpcs picked;
  TcMatches matches; /* Of all who are picked, in order of time. */
  int next_match;
} Trace;

static void pick(Trace *trace, const TcOccupancy *occupancy, int npc) {
  int index = tc_map_get(&occupancy->timeline_by_npc, (uint64_t)npc);
  if (index != TC_NONE)
    *TC_PUSH(trace->scratch, trace->picked) = (TcPickedNpc){.timeline = &occupancy->timelines[index]};
}

static void pick_visitors(Trace *trace, const TcOccupancy *occupancy) {
  const TcPlaceOccupancy *place = tc_occupancy_of(occupancy, trace->expectation->location_id.symbol->place);
  for (int i = 0; place && i < place->visits.count; i++) {
    const TcActor *actor = place->visits.items[i].actor;
    if (!i || actor != place->visits.items[i - 1].actor) pick(trace, occupancy, actor->npc->index);
  }
}

static void pick_npcs(Trace *trace, const TcOccupancy *occupancy) {
  TcNames named = tc_expected_npcs(trace->expectation);

  if (named.count) {
    TC_EACH (const TcName, id, named) pick(trace, occupancy, id->symbol->npc);
  } else if (trace->expectation->is_staffing) {
    pick_visitors(trace, occupancy);
  } else {
    for (int i = 0; i < occupancy->timeline_count; i++) {
      const TcActor *actor = occupancy->timelines[i].actor;
      if (tc_is_in_group(trace->expectation, actor)) pick(trace, occupancy, actor->npc->index);
    }
  }
}

/* Brings each picked NPC up to a minute. Lowers `*until` to the next at which any changes. */
static void move_to(Trace *trace, int minute, int *until) {
  for (; trace->next_match < trace->matches.count; trace->next_match++) {
    const TcMatch *match = &trace->matches.items[trace->next_match];
    if (match->minute > minute) {
      *until = tc_min(*until, match->minute);
      return;
    }
    trace->picked.items[match->member].now = *match;
  }
}

static bool goes_on_as(const TcExpectationSpan *span, const TcBreach *breach) {
  if (!span->breach || !breach) return span->breach == breach;
  return span->expectation->test != TC_TEST_MINUTES && tc_same_breach(span->breach, breach);
}

static void add_span(const Trace *trace, int start, int end, const TcBreach *breach) {
  TcExpectationSpans *spans = trace->spans;
  if (spans->count) {
    TcExpectationSpan *last = &spans->items[spans->count - 1];
    if (last->expectation == trace->expectation && last->end == start && goes_on_as(last, breach)) {
      last->end = end;
      return;
    }
  }
  const TcBreach *kept = breach ? tc_copy(trace->arena, breach, sizeof *breach) : NULL;
  *TC_PUSH(trace->arena, *spans) =
      (TcExpectationSpan){.expectation = trace->expectation, .start = start, .end = end, .breach = kept};
}

/* Moves `*minute` on to the next at which the expectation applies, and the NPCs with it. Sets `*until` to when either
 * could change. Returns false at the end of the day's window. */
static bool find_next(Trace *trace, int day, int *minute, int *until) {
  int end = tc_min(day * TC_DAY + trace->expectation->window.end, tc_scenario_minutes(trace->compiled));
  for (; *minute < end; *minute = *until) {
    *until = end;
    if (!tc_holds_at(trace->world->contract, trace->compiled, &trace->expectation->when, day, *minute, until)) continue;
    move_to(trace, *minute, until);
    return true;
  }
  return false;
}

static void trace_each_minute(Trace *trace, int day, int start) {
  for (int minute = start, until; find_next(trace, day, &minute, &until); minute = until) {
    TcBreach breach = {0};
    bool is_kept = tc_judge_minute(trace->scratch, trace->expectation, trace->picked, &breach);
    add_span(trace, minute, until, is_kept ? NULL : &breach);
  }
}

static void trace_window(Trace *trace, int day, int start) {
  TcWindow window = trace->expectation->window, counted = {0};
  int minutes = 0;
  TC_EACH (TcPickedNpc, npc, trace->picked) *npc = (TcPickedNpc){.timeline = npc->timeline, .now = npc->now};
  for (int minute = start, until; find_next(trace, day, &minute, &until); minute = until) {
    counted = (TcWindow){.start = minutes ? counted.start : minute, .end = until};
    minutes += until - minute;
    TC_EACH (TcPickedNpc, npc, trace->picked) {
      if (npc->now.matches) npc->minutes += until - minute;
      npc->was_away |= npc->now.is_away;
    }
  }
  bool is_whole = minutes == window.end - window.start;
  if (!minutes || (!is_whole && trace->expectation->max_minutes == TC_UNSET)) return;
  TcBreach breach = {0};
  bool is_kept = tc_judge_window(trace->expectation, trace->picked, is_whole, &breach);
  add_span(trace, counted.start, counted.end, is_kept ? NULL : &breach);
}

static int compare_matches(const void *a, const void *b) {
  return tc_compare(((const TcMatch *)a)->minute, ((const TcMatch *)b)->minute);
}

static void trace_picked(Trace *trace) {
  const TcExpectation *expectation = trace->expectation;
  for (int i = 0; i < trace->picked.count; i++) {
    TcTimeline whole =
        tc_whole_timeline(trace->scratch, trace->world, trace->compiled, trace->picked.items[i].timeline);
    tc_add_matches(trace->scratch, &trace->matches, trace->world, trace->compiled, expectation, &whole, i);
  }
  TC_SORT(trace->scratch, trace->matches, compare_matches);
  /* The day before the run counts too, since its window may reach into the first. */
  for (int day = -1; day < trace->compiled->scenario->days; day++) {
    int start = tc_max(0, day * TC_DAY + expectation->window.start);
    (expectation->test == TC_TEST_MINUTES ? trace_window : trace_each_minute)(trace, day, start);
  }
}

static Trace new_trace(TcArena *arena, TcArena *scratch, TcExpectationSpans *spans, TcWorld *world,
                       const TcCompiledScenario *compiled, const TcExpectation *expectation) {
  return (Trace){.arena = arena,
                 .scratch = scratch,
                 .spans = spans,
                 .world = world,
                 .compiled = compiled,
                 .expectation = expectation};
}

void tc_trace_expectation(TcArena *arena, TcArena *scratch, TcExpectationSpans *spans, TcWorld *world,
                          const TcCompiledScenario *compiled, const TcOccupancy *occupancy,
                          const TcExpectation *expectation) {
  if (expectation->record.is_invalid) return;
  TcArenaMark mark = tc_arena_mark(scratch);
  Trace trace = new_trace(arena, scratch, spans, world, compiled, expectation);
  pick_npcs(&trace, occupancy);
  trace_picked(&trace);
  tc_arena_rewind(scratch, mark);
}

void tc_trace_npc(TcArena *arena, TcArena *scratch, TcExpectationSpans *spans, TcWorld *world,
                  const TcCompiledScenario *compiled, const TcTimeline *timeline, const TcExpectation *expectation) {
  TcArenaMark mark = tc_arena_mark(scratch);
  Trace trace = new_trace(arena, scratch, spans, world, compiled, expectation);
  *TC_PUSH(scratch, trace.picked) = (TcPickedNpc){.timeline = timeline};
  trace_picked(&trace);
  tc_arena_rewind(scratch, mark);
}
