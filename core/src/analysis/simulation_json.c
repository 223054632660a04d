#include "analysis/simulation_json.h"

#include "contract/scenario_records.h"
#include "contract/write.h"
#include "sim/decision_json.h"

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
    TcDay day = tc_day_of(calendar, &run->compiled->conditions, index);
    tc_open_object(out, NULL);
    tc_put_int(out, "day", run->compiled->conditions.start_day + index);
    tc_put_string(out, "weekday", calendar->weekdays[day.date.weekday]);
    tc_put_string(out, "season", calendar->seasons[day.date.season]);
    tc_put_int(out, "date", day.date.date);
    tc_put_string(out, "weather", day.weather == TC_WEATHER_NONE ? NULL : tc_weather_types.names[day.weather]);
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
    tc_put_string(out, "weatherType", tc_weather_types.names[change->state->type]);
    tc_close_object(out);
  }
  tc_close_array(out);
}

static void put_events(TcText *out, const TcPlaythrough *run) {
  const TcEvents *events = &run->compiled->scenario->events;
  tc_open_array(out, "events");
  TC_EACH (const TcEvent, event, *events) {
    if (!tc_is_playable(event) || event->first_minute >= tc_scenario_minutes(run->compiled)) continue;
    open_range(out, run, event->first_minute, event->end_minute);
    tc_put_int(out, "index", (int)(event - events->items));
    tc_put_symbol(out, "interruptionId", event->id.symbol);
    tc_put_string(out, "type", tc_event_types.names[event->type]);
    tc_put_symbol(out, "npcId", event->npc.symbol);
    tc_close_object(out);
  }
  tc_close_array(out);
}

static void put_expectations(TcText *out, const TcPlaythrough *run) {
  tc_open_array(out, "expectations");
  TC_EACH (const TcExpectationSpan, span, run->expectations) {
    open_range(out, run, span->start, span->end);
    tc_put_symbol(out, "expectationId", span->expectation->id.symbol);
    tc_put_symbol(out, "locationId", span->expectation->location_id.symbol);
    tc_put_symbol(out, "npcId", span->expectation->npc.symbol);
    tc_put_bool(out, "kept", span->is_kept);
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
    tc_put_decision(out, call->scratch, &plan, &segment->decision, segment->start);
    tc_close_object(out);
    if (out->size - start > MAX_TIMELINE_SIZE) tc_out_of_memory(call->scratch);
    count_segment(estimate, out);
  }
  tc_close_array(out);
  tc_close_object(out);
}

void tc_put_simulation(TcCall *call, const TcPlaythrough *run) {
  const TcContract *contract = run->world->contract;
  TcText *out = &call->out;
  tc_put_int(out, "minutes", tc_scenario_minutes(run->compiled));
  tc_put_int(out, "dayStart", contract->calendar.day_start.clock);
  tc_put_record(out, "scenario", &tc_scenario_type, run->compiled->scenario);
  put_days(out, run);
  put_weather(out, run);
  put_events(out, run);
  put_expectations(out, run);
  tc_open_array(out, "npcs");
  SizeEstimate estimate = {.start = out->size, .segments_left = run->segment_count / SAMPLE_FRACTION};
  for (int i = 0; i < contract->npcs.count; i++) put_timeline(call, run, &run->timelines[i], &estimate);
  tc_close_lines(out);
}
