#include "contract/scenario_records.h"

#include "contract/calendar.h"
#include "contract/reader.h"

static void finish_weather(TcReader *reader, void *record) {
  TcWeatherState *weather = record;
  weather->has_faulty_id = tc_field_is_faulty(reader, &weather->id);
  if (weather->type != TC_NONE) weather->own_type = reader->contract->own_weather_by_type[weather->type];
  TcText id = {.arena = reader->scratch};
  tc_append(&id, "weather:");
  if (weather->id.symbol)
    tc_append(&id, weather->id.symbol->text);
  else if (weather->type != TC_NONE)
    for (const char *c = reader->contract->weather_names[weather->type]; *c; c++) tc_append_char(&id, tc_lower(*c));
  weather->event_id = tc_intern(reader->symbols, id.bytes, (int)id.size);
}

static const TcRange run_day_range = {.min = 1, .max = TC_MAX_DAY, .is_whole = true};

#define RECORD TcWeatherState
static const TcField weather_fields[] = {
    TC_FIELD("weatherId", id, ID, .flags = TC_OWN_ID,
             TC_DOC("Names its event. A request needs it; in a scenario it is the type in lower case.")),
    TC_FIELD("weatherType", type, ENUM, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, .choices = &tc_weather_types,
             TC_DOC("The kind of weather.")),
    TC_FIELD("temperature", temperature, NUMBER, .range = &tc_any_number, .default_value = NAN, TC_DOC("In °C.")),
    TC_FIELD("precipitationIntensity", precipitation, NUMBER, .range = &tc_fraction_range,
             TC_DOC("How hard it rains or snows.")),
    TC_FIELD("unsafeOutdoors", unsafe_outdoors, BOOL, TC_DOC("It is dangerous to be out.")),
    TC_FIELD("preferIndoors", prefer_indoors, BOOL, TC_DOC("It is nicer to be in.")),
    TC_FIELD("clearForOutdoor", clear_for_outdoor, OPTIONAL_BOOL,
             TC_DOC("It is good for going out. Default: true for Sunny and Clear.")),
    /* Only in a scenario. */
    TC_FIELD("start", start, TIME, .flags = TC_INVALIDATES_RECORD, .alias = "startTime",
             TC_DOC("When it sets in. Default: the start of the game day.")),
    TC_FIELD("day", day, RUN_DAY, .flags = TC_INVALIDATES_RECORD, .range = &run_day_range, .default_value = 1,
             TC_DOC("Counted from the run's first day.")),
};
enum { WEATHER_TIME_FIELDS = 2 };
const TcRecordType tc_weather_state_type = TC_PARTIAL_RECORD_TYPE(
    "a weather state", weather_fields, TC_COUNT(weather_fields) - WEATHER_TIME_FIELDS, finish_weather);
static const TcRecordType scenario_weather_type =
    TC_RECORD_TYPE("a scenario's weather", weather_fields, finish_weather);
#undef RECORD

static void finish_event(TcReader *reader, void *record) {
  TcEvent *event = record;
  if (event->resolved && event->active == 1) {
    tc_report(reader->issues, TC_INVALID_VALUE, event->record.at, NULL,
              "An event cannot be both active and resolved. Remove one of the two.");
    event->record.is_invalid = true;
  }
  /* So that a faulty id is not reported again as missing. */
  event->record.is_invalid |= tc_field_is_faulty(reader, &event->id);
}

static void finish_scenario_event(TcReader *reader, void *record) {
  TcEvent *event = record;
  const TcCalendar *calendar = &reader->contract->calendar;
  finish_event(reader, record);
  if (event->record.is_invalid) return;
  if (event->end_day == TC_UNSET) {
    TcWindow window = tc_window_of(calendar, event->start.clock, event->end.clock);
    event->first_minute = (event->day.number - 1) * TC_DAY + window.start;
    event->end_minute = (event->day.number - 1) * TC_DAY + window.end;
  } else {
    event->first_minute = tc_minute_of(calendar, event->day.number, event->start);
    event->end_minute = tc_minute_of(calendar, event->end_day, event->end);
  }
  if (event->end_minute > event->first_minute) return;
  tc_report(reader->issues, TC_INVALID_VALUE, event->end.at, NULL,
            "The event must end after it starts. For one of 24 hours or more, give a later \"endDay\".");
  event->record.is_invalid = true;
}

#define RECORD TcEvent
static const TcField event_fields[] = {
    TC_FIELD("interruptionId", id, ID, .flags = TC_OWN_ID,
             TC_DOC("Unique among its NPC's events. Needed if the event is active or resolved.")),
    TC_FIELD("type", type, ENUM, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, .choices = &tc_event_types,
             .alias = "interruptionType", TC_DOC("The kind of interruption.")),
    TC_FIELD("priority", priority, INT, .range = &tc_any_int, .default_value = TC_UNSET,
             TC_DOC("The higher wins. Default: 100, 80, 50 or 30, by type.")),
    TC_FIELD("resolved", resolved, BOOL, TC_DOC("It is over.")),
    TC_FIELD("active", active, OPTIONAL_BOOL, TC_DOC("It is going on. Default: true unless it is resolved.")),
    TC_FIELD("targetLocationId", target, ID, .ids = TC_PLACE_IDS,
             TC_DOC("Where it sends the NPC. Default: nowhere, or to shelter for a Weather event.")),
    TC_FIELD("activityTag", activity_tag, TAG, TC_DOC("Overrides the type's tag.")),
    TC_FIELD("behaviorTag", behavior_tag, TAG, TC_DOC("Overrides the type's tag.")),
    TC_FIELD("returnToSchedule", returns_to_schedule, BOOL, .default_value = true,
             TC_DOC("If false, the NPC stays put afterwards, until its plan changes.")),
    TC_FIELD("suppressCommand", suppresses_command, BOOL,
             TC_DOC("The game moves the NPC itself: the schedule pauses, and no command is issued.")),
    TC_FIELD("dialogue", has_dialogue, BOOL, TC_DOC("A PlayerInteraction that needs an entity with dialogues.")),
    /* Not in a request, which is about one NPC. */
    TC_FIELD("npcId", npc, ID, .ids = TC_NPC_IDS, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("Whom it interrupts. Default: every NPC that can take it.")),
    /* Only in a scenario. */
    TC_FIELD("start", start, TIME, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, .alias = "startTime",
             TC_DOC("When it starts.")),
    TC_FIELD("end", end, TIME, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, .alias = "endTime",
             TC_DOC("When it ends.")),
    TC_FIELD("day", day, RUN_DAY, .flags = TC_INVALIDATES_RECORD, .range = &run_day_range, .default_value = 1,
             TC_DOC("The day on which it starts, counted from the run's first.")),
    TC_FIELD("endDay", end_day, INT, .flags = TC_INVALIDATES_RECORD, .range = &run_day_range, .default_value = TC_UNSET,
             TC_DOC("The day on which it ends, for an event of 24 hours or more.")),
};
enum {
  EVENT_TIME_FIELDS = 4,
  RAISED_EVENT_FIELDS = TC_COUNT(event_fields) - EVENT_TIME_FIELDS,
  REQUEST_EVENT_FIELDS = RAISED_EVENT_FIELDS - 1
};
const TcRecordType tc_event_type = TC_PARTIAL_RECORD_TYPE("an event", event_fields, REQUEST_EVENT_FIELDS, finish_event);
const TcRecordType tc_raised_event_type =
    TC_PARTIAL_RECORD_TYPE("an interruption", event_fields, RAISED_EVENT_FIELDS, finish_event);
static const TcRecordType scenario_event_type =
    TC_RECORD_TYPE("a scenario's event", event_fields, finish_scenario_event);
#undef RECORD

#define RECORD TcChancePin
static const TcField chance_pin_fields[] = {
    TC_FIELD("npcId", npc, ID, .ids = TC_NPC_IDS, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD,
             TC_DOC("Whose variant it is.")),
    TC_FIELD("variantId", variant, ID, .ids = TC_BLOCK_AND_VARIANT_IDS, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD,
             TC_DOC("The variant.")),
    TC_FIELD("comesUp", comes_up, BOOL, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD,
             TC_DOC("Whether its chance succeeds.")),
    TC_FIELD("day", day, INT, .flags = TC_INVALIDATES_RECORD, .range = &tc_day_range, .default_value = TC_UNSET,
             TC_DOC("Counted from the run's first day; 0 is the day before. Default: every day.")),
};
static const TcRecordType chance_pin_type = TC_RECORD_TYPE("a chance pin", chance_pin_fields, NULL);
#undef RECORD

static const TcRange shift_range = {.min = -TC_DAY, .max = TC_DAY, .is_whole = true};

static void finish_jitter_pin(TcReader *reader, void *record) {
  TcJitterPin *pin = record;
  if (pin->record.is_invalid || (pin->shift == TC_SHIFT_EXACT) == (pin->minutes != TC_UNSET)) return;
  pin->record.is_invalid = pin->shift == TC_SHIFT_EXACT;
  if (pin->record.is_invalid)
    tc_report(reader->issues, TC_MISSING_FIELD, pin->record.at, NULL,
              "\"minutes\" is missing, and an Exact shift needs it.");
  else
    tc_report(reader->issues, TC_UNKNOWN_KEY, pin->record.at, NULL,
              "\"minutes\" has no effect unless the shift is Exact.");
}

#define RECORD TcJitterPin
static const TcField jitter_pin_fields[] = {
    TC_FIELD("shift", shift, ENUM, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, .choices = &tc_shifts,
             TC_DOC("How changes of block move, until the next pin.")),
    TC_FIELD("minutes", minutes, INT, .flags = TC_INVALIDATES_RECORD, .range = &shift_range, .default_value = TC_UNSET,
             TC_DOC("For an Exact shift: how much later, or if negative earlier, as far as jitter allows.")),
    TC_FIELD("npcId", npc, ID, .ids = TC_NPC_IDS, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("Default: every NPC that has no pin of its own in force.")),
    TC_FIELD("start", start, TIME, .flags = TC_INVALIDATES_RECORD, .alias = "startTime",
             TC_DOC("It holds for changes planned from this time on.")),
    TC_FIELD("day", day, INT, .flags = TC_INVALIDATES_RECORD, .range = &tc_day_range, .default_value = TC_UNSET,
             TC_DOC("Counted from the run's first day. With no start either, the pin holds from before the run.")),
};
static const TcRecordType jitter_pin_type = TC_RECORD_TYPE("a jitter pin", jitter_pin_fields, finish_jitter_pin);
#undef RECORD

#define RECORD TcPickPin
static const TcField pick_pin_fields[] = {
    TC_FIELD("npcId", npc, ID, .ids = TC_NPC_IDS, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD,
             TC_DOC("Whose block it is.")),
    TC_FIELD("blockId", block, ID, .ids = TC_BLOCK_AND_VARIANT_IDS, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD,
             TC_DOC("A block whose pick is Random.")),
    TC_FIELD("variantId", variant, ID, .ids = TC_BLOCK_AND_VARIANT_IDS, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("The block's variant. Default: any, or none.")),
    TC_FIELD("locationId", location_id, ID, .ids = TC_PLACE_IDS, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD,
             TC_DOC("One of the block's locations.")),
    TC_FIELD("interval", interval, INT, .flags = TC_INVALIDATES_RECORD, .range = &tc_count_range,
             .default_value = TC_UNSET, TC_DOC("Counted from 0. Default: every interval.")),
    TC_FIELD("day", day, INT, .flags = TC_INVALIDATES_RECORD, .range = &tc_day_range, .default_value = TC_UNSET,
             TC_DOC("The block's day, counted from the run's first; 0 is the day before. Default: every day.")),
};
static const TcRecordType pick_pin_type = TC_RECORD_TYPE("a pick pin", pick_pin_fields, NULL);
#undef RECORD

static void finish_change(TcReader *reader, void *record) {
  TcStoryChange *change = record;
  change->minute = tc_minute_of(&reader->contract->calendar, change->day.number, change->start);
}

#define RECORD TcStoryChange
static const TcField change_fields[] = {
    TC_FIELD("start", start, TIME, .flags = TC_INVALIDATES_RECORD, .alias = "startTime",
             TC_DOC("When it is made. Default: the start of the game day.")),
    TC_FIELD("day", day, RUN_DAY, .flags = TC_INVALIDATES_RECORD, .range = &run_day_range, .default_value = 1,
             TC_DOC("Counted from the run's first day.")),
    TC_FIELD("setFlags", set_flags, ID, .ids = TC_FLAG_IDS, .flags = TC_IS_LIST | TC_TAKES_TAGS,
             TC_DOC("Flags that are set from then on.")),
    TC_FIELD("clearFlags", clear_flags, ID, .ids = TC_FLAG_IDS, .flags = TC_IS_LIST | TC_TAKES_TAGS,
             TC_DOC("Flags that are not set from then on.")),
    TC_FIELD("variables", variables, ASSIGNMENTS, TC_DOC("For a variable's id, its value from then on.")),
};
const TcRecordType tc_story_change_type = TC_RECORD_TYPE("a story change", change_fields, finish_change);
#undef RECORD

static void check_day_in_run(TcReader *reader, const TcScenario *scenario, TcRecord *record, TcRunDay day) {
  if (day.number <= scenario->days || scenario->record.is_invalid) return;
  tc_report(reader->issues, TC_INVALID_VALUE, day.at, NULL,
            "\"day\" counts from the run's first day, not the calendar's, and this run has only %d day%s.",
            scenario->days, tc_plural(scenario->days));
  record->is_invalid = true;
}

static void finish_scenario(TcReader *reader, void *record) {
  TcScenario *scenario = record;
  TC_EACH (TcWeatherState, weather, scenario->weather)
    check_day_in_run(reader, scenario, &weather->record, weather->day);
  TC_EACH (TcStoryChange, change, scenario->changes) check_day_in_run(reader, scenario, &change->record, change->day);
  TC_EACH (TcEvent, event, scenario->events) check_day_in_run(reader, scenario, &event->record, event->day);
}

static const TcRange days_range = {
    .min = 1, .max = TC_MAX_SCENARIO_DAYS, .is_whole = true, .limit = "3,660 days in a scenario"};

#define RECORD TcScenario
static const TcField scenario_fields[] = {
    TC_FIELD("scenarioId", id, ID, .flags = TC_OWN_ID, TC_DOC("What `simulate --scenario` calls it.")),
    TC_FIELD("formatVersion", format_version, VERSION, .flags = TC_INVALIDATES_RECORD, .range = &tc_version_range,
             .default_value = TC_FORMAT_VERSION, TC_DOC("The version of this format.")),
    TC_FIELD("name", name, NOTE, TC_DOC("A display name.")),
    TC_FIELD("description", description, NOTE, TC_DOC("What it shows.")),
    TC_FIELD("startDay", start_day, INT, .flags = TC_INVALIDATES_RECORD, .range = &tc_day_range, .default_value = 1,
             TC_DOC("The calendar's day on which the run starts.")),
    TC_FIELD("days", days, INT, .flags = TC_INVALIDATES_RECORD, .range = &days_range, .default_value = 1,
             TC_DOC("How many days it lasts.")),
    TC_FIELD("seed", seed, NUMBER, .range = &tc_seed_range, TC_DOC("Decides chance and jitter.")),
    TC_FIELD("flags", flags, ID, .ids = TC_FLAG_IDS, .flags = TC_IS_LIST | TC_TAKES_TAGS,
             TC_DOC("The flags that are set.")),
    TC_FIELD("variables", variables, ASSIGNMENTS, TC_DOC("For a variable's id, its value. Any other has its first.")),
    TC_FIELD("changes", changes, RECORD, .flags = TC_IS_LIST, .record_type = &tc_story_change_type,
             TC_DOC("How the flags and variables change during the run.")),
    TC_FIELD("variants", variants, ID_MAP,
             TC_DOC("For an NPC's id, the variants that apply on the run's days, and no others.")),
    TC_FIELD("weather", weather, RECORD, .flags = TC_IS_LIST, .record_type = &scenario_weather_type,
             .alias = "weatherState",
             TC_DOC("Each entry lasts until the next starts. Before the first there is no weather.")),
    TC_FIELD("events", events, RECORD, .flags = TC_IS_LIST, .record_type = &scenario_event_type,
             .alias = "interruptionEvents", TC_DOC("Interruptions.")),
    TC_FIELD("chances", chances, RECORD, .flags = TC_IS_LIST, .record_type = &chance_pin_type,
             TC_DOC("Outcomes of chance, in place of the seed's.")),
    TC_FIELD("jitter", jitter, RECORD, .flags = TC_IS_LIST, .record_type = &jitter_pin_type,
             TC_DOC("Outcomes of jitter, in place of the seed's.")),
    TC_FIELD("picks", picks, RECORD, .flags = TC_IS_LIST, .record_type = &pick_pin_type,
             TC_DOC("Outcomes of Random picks, in place of the seed's.")),
};
const TcRecordType tc_scenario_type = TC_RECORD_TYPE("a scenario", scenario_fields, finish_scenario);
#undef RECORD

#define RECORD TcWeatherState
static const TcField day_type_fields[] = {
    TC_FIELD("day", day, RUN_DAY, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, .range = &run_day_range,
             TC_DOC("Counted from the run's first day.")),
    TC_FIELD("weatherType", type, ENUM, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD,
             .choices = &tc_weather_types_or_none,
             TC_DOC("Days count as this type, from that one to the next entry's.")),
};
static const TcRecordType day_type_type = TC_RECORD_TYPE("a day type", day_type_fields, NULL);
#undef RECORD

static void finish_request_run(TcReader *reader, void *record) {
  TcRequestRun *run = record;
  run->scenario.record = run->record;
  finish_scenario(reader, &run->scenario);
  check_day_in_run(reader, &run->scenario, &run->record, run->day);
}

static const TcRange leg_range = {
    .min = 0, .max = 100 * TC_MAX_ROUTE_MINUTES /* At the slowest speed. */, .is_whole = true};

#define RECORD TcRequestRun
static const TcField request_run_fields[] = {
    TC_FIELD("previousState", previous_state, ENUM, .choices = &tc_states,
             TC_DOC("The NPC's state in the minute before.")),
    TC_FIELD(
        "holds", holds, BOOL,
        TC_DOC("Its last interruption did not return to the schedule, and the block or gap has not changed since.")),
    TC_FIELD("legMinutesLeft", leg_minutes_left, INT, .range = &leg_range,
             TC_DOC("It is on the road, this far short of `currentLocationId`.")),
    TC_FIELD("day", day, RUN_DAY, .flags = TC_INVALIDATES_RECORD, .range = &run_day_range, .default_value = 1,
             TC_DOC("Which of the run's days the request's is.")),
    TC_FIELD("days", scenario.days, INT, .flags = TC_INVALIDATES_RECORD, .range = &days_range, .default_value = 1,
             TC_DOC("How many days the run lasts.")),
    TC_FIELD("otherDays", scenario.weather, RECORD, .flags = TC_IS_LIST, .record_type = &day_type_type,
             TC_DOC("The weather that the run's other days count as. Default: none.")),
    TC_FIELD("variants", scenario.variants, ID_MAP, TC_DOC("As in a scenario.")),
    TC_FIELD("chances", scenario.chances, RECORD, .flags = TC_IS_LIST, .record_type = &chance_pin_type,
             TC_DOC("As in a scenario.")),
    TC_FIELD("jitter", scenario.jitter, RECORD, .flags = TC_IS_LIST, .record_type = &jitter_pin_type,
             TC_DOC("As in a scenario.")),
    TC_FIELD("picks", scenario.picks, RECORD, .flags = TC_IS_LIST, .record_type = &pick_pin_type,
             TC_DOC("As in a scenario.")),
};
const TcRecordType tc_request_run_type = TC_RECORD_TYPE("a request's run", request_run_fields, finish_request_run);
