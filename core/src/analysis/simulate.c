#include "analysis/simulate.h"

#include "analysis/validate.h"
#include "contract/read.h"
#include "contract/write.h"
#include "rules/interruption.h"
#include "sim/decision_json.h"
#include "sim/occupancy.h"

/* Decisions that change nothing make no segment, so they need a limit of their own. */
enum { MAX_DECISIONS = 50 * TC_MAX_SEGMENTS };
/* JavaScript reads each timeline as one string, and can hold none longer. */
enum { MAX_TIMELINE_SIZE = 500 << 20 };
/* The first part in this many of a result's segments foretells its size. */
enum { SAMPLE_PARTS = 16, LARGEST_SAMPLE = 64 << 20 };

typedef struct {
  TcWorld *world;
  const TcCompiledScenario *compiled;
  TcTimeline *timelines;
  TcExpectationSpans expectations;
  int segment_count, segments_written;
  size_t timelines_offset; /* In the result. */
} Run;

const TcScenario *tc_load_scenario(TcArena *arena, TcCall *call, const TcWorld *world, TcInput input) {
  const TcContract *contract = world->contract;
  const TcScenario *scenario = tc_read_scenario(arena, &call->issues, contract, input);
  if (scenario && scenario->record.at > contract->source.base + (TcSourceOffset)contract->source.length)
    tc_validate_scenario(&call->issues, call->scratch, world, scenario);
  return scenario;
}

/* A Weather event for everyone passes over an NPC with no shelter, so no timeline shows that fault. */
static void check_shelter_for_all(TcIssues *issues, const Run *run) {
  TC_EACH (const TcEvent, event, run->compiled->scenario->events) {
    if (!tc_is_playable(event) || event->npc.symbol || !tc_seeks_shelter(event)) continue;
    for (const TcActor *actor = run->world->actors; actor < run->world->actors + run->world->contract->npcs.count;
         actor++)
      if (actor->capabilities.behaviors) tc_check_event_target(issues, run->world, actor, event);
    return;
  }
}

static bool refuse_size(TcCall *call, const Run *run, const char *limit) {
  TcSourceOffset at = run->compiled->scenario->record.at;
  return !tc_report(&call->issues, TC_LIMIT_EXCEEDED, at ? at : run->world->contract->record.at, NULL,
                    "This run is past the limit of %s. Play fewer days at a time.", limit);
}

static bool play(TcCall *call, Run *run) {
  static const char *const segment_limit = "1,000,000 segments in one result";
  const TcContract *contract = run->world->contract;
  static const char *const decision_limit = "50,000,000 decisions";
  int64_t budget = MAX_DECISIONS, planned_days = 0;
  /* A day with blocks takes a decision at least, and looking through an empty one takes as long. */
  for (int i = 0; i < contract->npcs.count; i++)
    if (run->world->actors[i].has_blocks) planned_days += run->compiled->scenario->days;
  if (planned_days > budget) return refuse_size(call, run, decision_limit);
  run->timelines = TC_NEW(&call->arena, TcTimeline, contract->npcs.count);
  for (int i = 0; i < contract->npcs.count; i++) {
    run->timelines[i] = tc_record_timeline(&call->arena, call->scratch, run->world, &run->world->actors[i],
                                           run->compiled, tc_scenario_minutes(run->compiled), &budget);
    run->segment_count += run->timelines[i].count;
    if (run->segment_count > TC_MAX_SEGMENTS) return refuse_size(call, run, segment_limit);
    if (budget < 0) return refuse_size(call, run, decision_limit);
  }
  TcOccupancy occupancy = tc_take_occupancy(&call->arena, contract, run->timelines, contract->npcs.count);
  TC_EACH (const TcExpectation, expectation, contract->expectations) {
    tc_trace_expectation(&call->arena, &run->expectations, contract, run->compiled, &occupancy, expectation);
    if (run->expectations.count > TC_MAX_SEGMENTS) return refuse_size(call, run, segment_limit);
  }
  for (int i = 0; i < contract->npcs.count; i++) tc_check_timeline(&call->issues, run->world, &run->timelines[i]);
  check_shelter_for_all(&call->issues, run);
  TC_EACH (const TcPlaceOccupancy, log, occupancy.logs) tc_check_capacity(&call->issues, contract, run->compiled, log);
  tc_check_expectations(&call->issues, contract, run->compiled, &run->expectations);
  return true;
}

static void open_range(TcText *out, const Run *run, int start, int end) {
  tc_open_object(out, NULL);
  tc_put_int(out, "start", start);
  tc_put_int(out, "end", tc_min(end, tc_scenario_minutes(run->compiled)));
}

static void put_days(TcText *out, const Run *run) {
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

static void put_weather(TcText *out, const Run *run) {
  tc_open_array(out, "weather");
  TC_EACH (const TcWeatherChange, change, run->compiled->weather) {
    int end = tc_scenario_minutes(run->compiled);
    if (change->minute >= end) break;
    tc_weather_at(run->compiled, change->minute, &end);
    open_range(out, run, change->minute, end);
    tc_put_int(out, "index", (int)(change->state - run->compiled->scenario->weather.items));
    tc_put_string(out, "weatherId", strchr(change->state->event_id->text, ':') + 1);
    tc_put_string(out, "weatherType", tc_weather_types.names[change->state->type]);
    tc_close_object(out);
  }
  tc_close_array(out);
}

static void put_events(TcText *out, const Run *run) {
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

static void put_expectations(TcText *out, const Run *run) {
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

static void put_timeline(TcText *out, TcArena *scratch, Run *run, const TcTimeline *timeline) {
  size_t offset = out->size;
  TcPlanCursor plan;
  tc_plan_seek(&plan, run->world, timeline->actor, &run->compiled->conditions, 0);
  tc_start_line(out);
  tc_open_object(out, NULL);
  tc_put_symbol(out, "npcId", tc_actor_id(timeline->actor));
  tc_open_array(out, "timeline");
  TC_EACH (const TcSegment, segment, *timeline) {
    open_range(out, run, segment->start, segment->end);
    tc_put_decision(out, scratch, &plan, &segment->decision, segment->start);
    tc_close_object(out);
    if (out->size - offset > MAX_TIMELINE_SIZE) tc_out_of_memory(scratch);
    /* Growing a huge result step by step leaves holes twice its size. */
    if (++run->segments_written == run->segment_count / SAMPLE_PARTS)
      tc_text_reserve(out, SAMPLE_PARTS * (size_t)tc_min((int)(out->size - run->timelines_offset), LARGEST_SAMPLE));
  }
  tc_close_array(out);
  tc_close_object(out);
}

static int compare_arrivals(const void *a, const void *b) {
  return tc_compare(((const TcVisit *)a)->start, ((const TcVisit *)b)->start);
}

static void put_place(TcText *out, TcArena *scratch, const Run *run, TcPlaceOccupancy *log) {
  const TcPlace *place = &run->world->contract->places.items[log->place];
  int capacity = place->location ? place->location->capacity : TC_UNSET;
  TC_SORT(scratch, log->visits, compare_arrivals);
  tc_start_line(out);
  tc_open_object(out, NULL);
  tc_put_symbol(out, "locationId", place->id);
  tc_put_optional_int(out, "capacity", capacity != TC_UNSET, capacity);
  tc_open_array(out, "spans");
  const TcVisit *named[8];
  int named_count = 0, next = 0;
  TC_EACH (const TcHeadcount, headcount, log->headcounts) {
    if (!headcount->count) continue;
    int kept = 0;
    for (int i = 0; i < named_count; i++)
      if (named[i]->end > headcount->minute) named[kept++] = named[i];
    for (named_count = kept; named_count < tc_min(headcount->count, 8); next++)
      if (log->visits.items[next].end > headcount->minute) named[named_count++] = &log->visits.items[next];
    open_range(out, run, headcount->minute, headcount[1].minute);
    tc_put_int(out, "count", headcount->count);
    tc_put_bool(out, "overCapacity", capacity != TC_UNSET && headcount->count > capacity);
    tc_open_array(out, "npcIds");
    for (int i = 0; i < named_count; i++) tc_put_symbol(out, NULL, tc_actor_id(named[i]->actor));
    tc_close_array(out);
    tc_close_object(out);
  }
  tc_close_array(out);
  tc_close_object(out);
}

void tc_answer_occupancy(TcCall *call, TcWorld *world, TcInput scenario_input) {
  const TcContract *contract = world->contract;
  const TcScenario *scenario = tc_load_scenario(&call->arena, call, world, scenario_input);
  Run run = {.world = world,
             .compiled = scenario ? tc_compile_scenario(&call->arena, call->scratch, world, scenario) : NULL};
  bool has_played = scenario && play(call, &run);
  tc_apply_ignores(&call->issues, call->scratch, contract, TC_IGNORES_ONLY);
  if (!has_played) return;
  TcOccupancy occupancy = tc_take_full_occupancy(&call->arena, run.timelines, contract->npcs.count);
  tc_begin_result(call);
  tc_open_array(&call->out, "places");
  TC_EACH (TcPlaceOccupancy, log, occupancy.logs) put_place(&call->out, call->scratch, &run, log);
  tc_append(&call->out, "\n]");
}

void tc_answer_simulation(TcCall *call, TcWorld *world, TcInput scenario_input) {
  const TcContract *contract = world->contract;
  const TcScenario *scenario = tc_load_scenario(&call->arena, call, world, scenario_input);
  Run run = {.world = world,
             .compiled = scenario ? tc_compile_scenario(&call->arena, call->scratch, world, scenario) : NULL};
  bool has_played = scenario && play(call, &run);
  tc_apply_ignores(&call->issues, call->scratch, contract, TC_IGNORES_ONLY);
  if (!has_played) return;

  TcText *out = &call->out;
  tc_begin_result(call);
  tc_put_int(out, "minutes", tc_scenario_minutes(run.compiled));
  tc_put_int(out, "dayStart", contract->calendar.day_start.clock);
  tc_put_record(out, "scenario", &tc_scenario_type, scenario);
  put_days(out, &run);
  put_weather(out, &run);
  put_events(out, &run);
  put_expectations(out, &run);
  tc_open_array(out, "npcs");
  run.timelines_offset = out->size;
  for (int i = 0; i < contract->npcs.count; i++) put_timeline(out, call->scratch, &run, &run.timelines[i]);
  tc_append(out, "\n]");
}
