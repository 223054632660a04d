#include "analysis/simulation_json.h"

#include "contract/scenario_records.h"
#include "contract/write.h"
#include "sim/decision_json.h"
#include "sim/explain_expectation.h"

/* JavaScript reads each timeline as one string, and can hold none longer. */
enum { MAX_TIMELINE_SIZE = 500 << 20 };

/* Opens an object with a `start` and an `end`, which is cut to the run's. */
static void open_range(TcText *out, const TcPlaythrough *run, int start, int end) {
  tc_open_object(out, NULL);
  tc_put_int(out, "start", start);
  tc_put_int(out, "end", tc_min(end, tc_scenario_minutes(run->compiled)));
}

static void put_days(TcText *out, const TcPlaythrough *run) {
  const TcCalendar *calendar = &run->world->contract->calendar;
  tc_open_array(out, "days");
  for (int index = 0; index < run->compiled->scenario->days; index++) {
    TcDay day = tc_day_of(run->world->contract, &run->compiled->conditions, index);
    tc_open_object(out, NULL);
    tc_put_int(out, "day", run->compiled->conditions.start_day + index);
    tc_put_string(out, "weekday", calendar->weekdays[day.date.weekday]);
    tc_put_string(out, "season", calendar->seasons[day.date.season]);
    tc_put_int(out, "date", day.date.date);
    tc_put_string(out, "weather",
                  day.weather == TC_WEATHER_NONE ? NULL : run->world->contract->weather_names[day.weather]);
    tc_close_object(out);
  }
  tc_close_array(out);
}

static void put_weather(TcText *out, const TcPlaythrough *run) {
  tc_open_array(out, "weather");
  TC_EACH (const TcWeatherChange, change, run->compiled->weather) {
    int end = tc_scenario_minutes(run->compiled);
    if (change->minute >= end) break;
    tc_weather_at(run->compiled, change->minute, &end);
    open_range(out, run, change->minute, end);
    tc_put_int(out, "index", (int)(change->state - run->compiled->scenario->weather.items));
    tc_put_string(out, "weatherId", tc_weather_id(change->state));
    tc_put_string(out, "weatherType", run->world->contract->weather_names[change->state->type]);
    tc_close_object(out);
  }
  tc_close_array(out);
}

static void put_events(TcText *out, const TcPlaythrough *run) {
  const TcEvents *events = &run->compiled->scenario->events;
  tc_open_array(out, "events");
  TC_EACH (const TcEvent, event, *events) {
    if (!tc_is_playable(event) || event->first_minute >= tc_scenario_minutes(run->compiled)) continue;
    if (event->npc.symbol && run->roles[event->npc.symbol->npc] != TC_NPC_SHOWN) continue;
    open_range(out, run, event->first_minute, event->end_minute);
    tc_put_int(out, "index", (int)(event - events->items));
    tc_put_symbol(out, "interruptionId", event->id.symbol);
    tc_put_string(out, "type", tc_event_types.names[event->type]);
    tc_put_symbol(out, "npcId", event->npc.symbol);
    tc_close_object(out);
  }
  tc_close_array(out);
}

static void put_changes(TcText *out, const TcPlaythrough *run) {
  tc_open_array(out, "changes");
  TC_EACH (TcStoryChange *const, change, run->compiled->conditions.story.changes) {
    if ((*change)->minute >= tc_scenario_minutes(run->compiled)) break;
    tc_open_object(out, NULL);
    tc_put_int(out, "minute", (*change)->minute);
    tc_put_int(out, "index", (int)(*change - run->compiled->scenario->changes.items));
    tc_close_object(out);
  }
  tc_close_array(out);
}

static void put_closures(TcText *out, const TcPlaythrough *run) {
  const TcRoute *route = run->world->contract->routes.items;
  int index = 0; /* Among the valid routes, which are those that a description lists. */
  tc_open_array(out, "closures");
  TC_EACH (const TcClosedSpan, span, run->closures) {
    for (; route < span->route; route++) index += !route->record.is_invalid;
    open_range(out, run, span->start, span->end);
    tc_put_int(out, "index", index);
    tc_put_symbol(out, "from", span->route->from.symbol);
    tc_put_symbol(out, "to", span->route->to.symbol);
    tc_close_object(out);
  }
  tc_close_array(out);
}

static void put_breach(TcText *out, TcArena *scratch, const TcContract *contract, const TcExpectationSpan *span) {
  const TcBreach *breach = span->breach;
  tc_open_array(out, "npcIds");
  for (int i = 0; breach && i < tc_min(breach->culprit_count, TC_MOST_CULPRITS); i++)
    tc_put_symbol(out, NULL, tc_actor_id(breach->culprits[i]->actor));
  tc_close_array(out);
  TcArenaMark mark = tc_arena_mark(scratch);
  tc_put_string(out, "reason", breach ? tc_breach_reason(scratch, contract, span) : NULL);
  tc_arena_rewind(scratch, mark);
}

static void put_expectations(TcText *out, TcArena *scratch, const TcPlaythrough *run) {
  tc_open_array(out, "expectations");
  TC_EACH (const TcExpectationSpan, span, run->expectations) {
    open_range(out, run, span->start, span->end);
    tc_put_symbol(out, "expectationId", span->expectation->id.symbol);
    tc_put_symbol(out, "locationId", span->expectation->location_id.symbol);
    tc_put_symbol(out, "npcId", span->expectation->npc.symbol);
    tc_put_bool(out, "kept", !span->breach);
    put_breach(out, scratch, run->world->contract, span);
    tc_close_object(out);
  }
  tc_close_array(out);
}

/* Growing a huge result step by step leaves holes in memory of twice its size. So once a sixteenth of the segments have
 * been written, room is made for the rest at that rate. */
typedef struct {
  size_t start; /* Of the timelines, in the result. */
  int segments_left;
} SizeEstimate;

enum { SAMPLE_FRACTION = 16, LARGEST_SAMPLE = 64 << 20 };

static void count_segment(SizeEstimate *estimate, TcText *out) {
  if (--estimate->segments_left == 0)
    tc_text_reserve(out, SAMPLE_FRACTION * (size_t)tc_min((int)(out->size - estimate->start), LARGEST_SAMPLE));
}

static void put_timeline(TcCall *call, const TcPlaythrough *run, const TcTimeline *timeline, SizeEstimate *estimate) {
  TcText *out = &call->out;
  size_t start = out->size;
  TcPlanCursor plan;
  tc_plan_seek(&plan, run->world, timeline->actor, &run->compiled->conditions, 0);
  tc_start_line(out);
  tc_open_object(out, NULL);
  tc_put_symbol(out, "npcId", tc_actor_id(timeline->actor));
  tc_open_array(out, "timeline");
  TC_EACH (const TcSegment, segment, *timeline) {
    open_range(out, run, segment->start, segment->end);
    tc_put_decision(out, call->scratch, &plan, run->compiled, &segment->decision, segment->slot, segment->start);
    tc_close_object(out);
    if (out->size - start > MAX_TIMELINE_SIZE) tc_out_of_memory(call->scratch);
    count_segment(estimate, out);
  }
  tc_close_array(out);
  tc_close_object(out);
}

static void put_run(TcCall *call, const TcPlaythrough *run) {
  const TcContract *contract = run->world->contract;
  TcText *out = &call->out;
  tc_put_int(out, "minutes", tc_scenario_minutes(run->compiled));
  tc_put_int(out, "dayStart", contract->calendar.day_start.clock);
  tc_put_record(out, "scenario", contract, &tc_scenario_type, run->compiled->scenario);
  put_days(out, run);
  put_weather(out, run);
  put_events(out, run);
  put_changes(out, run);
  put_closures(out, run);
  put_expectations(out, call->scratch, run);
}

void tc_put_simulation(TcCall *call, const TcPlaythrough *run) {
  put_run(call, run);
  tc_open_array(&call->out, "npcs");
  SizeEstimate estimate = {.start = call->out.size, .segments_left = run->segment_count / SAMPLE_FRACTION};
  for (int i = 0; i < run->world->contract->npcs.count; i++)
    if (run->roles[i] == TC_NPC_SHOWN) put_timeline(call, run, &run->timelines[i], &estimate);
  tc_close_lines(&call->out);
}

void tc_put_simulation_without_npcs(TcCall *call, const TcPlaythrough *run) {
  put_run(call, run);
  tc_put_json(&call->out, "npcs", "[]");
}
