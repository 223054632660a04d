#include "live/set_conditions.h"

#include "base/phrases.h"
#include "contract/flags.h"
#include "contract/scenario_records.h"

/* A plan looks back a week for its last place, two more if that was the nearest to another, and a few days for jitter.
 * Older days' weather can be dropped. */
enum { REMEMBERED_DAYS = 32 };

static int type_of_day(const TcLiveRun *run, int day) {
  return tc_day_of(run->world->contract, &run->compiled->conditions, day).weather;
}

/* For the two entries that set_day_types adds. */
static void make_room_for_days(TcLiveRun *run) {
  TcConditions *conditions = &run->compiled->conditions;
  while (conditions->day_weather.capacity < conditions->day_weather.count + 2)
    conditions->day_weather.items = tc_grow_list(&run->arena, conditions->day_weather.items,
                                                 &conditions->day_weather.capacity, sizeof(TcDayWeather));
}

/* Gives today and tomorrow their types of weather. The days after keep theirs, or else take tomorrow's. */
static void set_day_types(TcLiveRun *run, int todays, int tomorrows, bool keeps_later) {
  TcConditions *conditions = &run->compiled->conditions;
  TcDayWeather *days = conditions->day_weather.items;
  int today = run->minute / TC_DAY;
  int first_past = tc_max(0, TC_UPPER_BOUND(conditions->day_weather, day, today - REMEMBERED_DAYS) - 1);
  int past_count = TC_UPPER_BOUND(conditions->day_weather, day, today - 1) - first_past;
  int first_later = TC_UPPER_BOUND(conditions->day_weather, day, today + 1);
  int later_count = keeps_later ? conditions->day_weather.count - first_later : 0;
  TC_ASSERT(past_count + 2 + later_count <= conditions->day_weather.capacity);
  memmove(days, days + first_past, (size_t)past_count * sizeof *days);
  memmove(days + past_count + 2, days + first_later, (size_t)later_count * sizeof *days);
  days[past_count] = (TcDayWeather){.day = today, .type = todays};
  days[past_count + 1] = (TcDayWeather){.day = today + 1, .type = tomorrows};
  conditions->day_weather.count = past_count + 2 + later_count;
}

void tc_change_weather(TcCall *call, TcLiveRun *run, TcInput input) {
  TcExtraDocument argument;
  if (!tc_open_argument(&argument, call, run, input)) return;
  TcWeatherState *state = argument.root.type == TC_JSON_NULL ? NULL : TC_NEW(argument.reader.arena, TcWeatherState, 1);
  if (state && !tc_read_argument(&argument, &tc_weather_state_type, state)) return;
  make_room_for_days(run);
  if (!tc_accept_change(call)) return;

  tc_prepare_replan(run);
  int today = run->minute / TC_DAY, type = state ? state->type : TC_WEATHER_NONE;
  bool begins_the_day = run->minute % TC_DAY == 0 && run->declared_day != today;
  set_day_types(run, begins_the_day ? type : type_of_day(run, today), type, false);
  run->old_weather_arena = run->weather_arena;
  run->weather_arena = tc_arena_take(argument.reader.arena);
  tc_override_weather(run, state);
  tc_replan_all(run);
}

typedef struct {
  TcRecord record;
  int type; /* TcWeatherType */
} DayWeatherArgument;

#define RECORD DayWeatherArgument
static const TcField day_weather_fields[] = {
    TC_FIELD("weatherType", type, ENUM, .flags = TC_REQUIRED, .choices = &tc_weather_types_or_none),
};
static const TcRecordType day_weather_type = TC_RECORD_TYPE("the call", day_weather_fields, NULL);
#undef RECORD

void tc_change_day_weather(TcCall *call, TcLiveRun *run, TcInput input) {
  TcExtraDocument argument;
  DayWeatherArgument given = {0};
  if (!tc_open_argument(&argument, call, run, input) || !tc_read_argument(&argument, &day_weather_type, &given)) return;
  make_room_for_days(run);
  if (!tc_accept_change(call)) return;

  tc_prepare_replan(run);
  run->declared_day = run->minute / TC_DAY;
  set_day_types(run, given.type, type_of_day(run, run->declared_day + 1), true);
  tc_replan_all(run);
}

typedef struct {
  TcRecord record;
  TcNames flags;
} FlagsArgument;

#define RECORD FlagsArgument
static const TcField flags_fields[] = {TC_FIELD("flags", flags, ID, .flags = TC_REQUIRED | TC_IS_LIST)};
static const TcRecordType flags_type = TC_RECORD_TYPE("the call", flags_fields, NULL);
#undef RECORD

void tc_change_flags(TcCall *call, TcLiveRun *run, TcInput input) {
  TcExtraDocument argument;
  FlagsArgument given = {0};
  if (!tc_open_argument(&argument, call, run, input) || !tc_read_argument(&argument, &flags_type, &given)) return;
  tc_check_flags(&argument.reader, given.flags);
  if (!tc_accept_change(call)) return;

  const TcStory *story = &run->compiled->conditions.story;
  tc_prepare_replan(run);
  tc_arena_free(&run->flags_arena);
  run->flags_arena = tc_arena_take(argument.reader.arena);
  run->flags = given.flags;
  run->changes_before_flags = tc_changes_made(story, run->minute);
  tc_replace_flags(story, run->world->contract, run->minute, given.flags);
  tc_replan_all(run);
}

typedef struct {
  TcRecord record;
  TcAssignments variables;
} VariablesArgument;

#define RECORD VariablesArgument
static const TcField variables_fields[] = {TC_FIELD("variables", variables, ASSIGNMENTS, .flags = TC_REQUIRED)};
static const TcRecordType variables_type = TC_RECORD_TYPE("the call", variables_fields, NULL);
#undef RECORD

void tc_change_variables(TcCall *call, TcLiveRun *run, TcInput input) {
  TcExtraDocument argument;
  VariablesArgument given = {0};
  if (!tc_open_argument(&argument, call, run, input) || !tc_read_argument(&argument, &variables_type, &given)) return;
  tc_resolve_assignments(&argument.reader, given.variables);
  TC_EACH (const TcAssignment, assignment, given.variables) {
    /* That stays silent when the contract's declaration is faulty, but this call must still be refused. */
    if (!assignment->declared && !tc_has_errors(&call->issues))
      tc_report(&call->issues, TC_UNKNOWN_REFERENCE, assignment->key.at, NULL,
                "The contract's declaration of %s could not be read.", TC_QUOTE_ID(assignment->key.symbol));
  }
  if (!tc_accept_change(call)) return;

  tc_prepare_replan(run);
  tc_assign_variables(&run->compiled->conditions.story, run->world->contract, run->minute, given.variables);
  tc_replan_all(run);
}
