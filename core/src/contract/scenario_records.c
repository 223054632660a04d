/* The field tables of weather, events and scenarios. */
#include "contract/calendar.h"
#include "contract/reader.h"

static void finish_weather(TcReader *reader, void *record) {
  TcWeatherState *weather = record;
  weather->has_faulty_id = reader->faulty_fields & 1;
  TcText id = {.arena = reader->scratch};
  tc_append(&id, "weather:");
  if (weather->id.symbol)
    tc_append(&id, weather->id.symbol->text);
  else if (weather->type != TC_NONE)
    for (const char *c = tc_weather_types.names[weather->type]; *c; c++) tc_append_char(&id, tc_lower(*c));
  weather->event_id = tc_intern(reader->symbols, id.bytes, (int)id.size);
}

static const TcRange run_day_range = {.min = 1, .max = TC_MAX_DAY, .is_whole = true};

#define RECORD TcWeatherState
static const TcField weather_fields[] = {
    TC_FIELD("weatherId", id, ID, TC_OWN_ID,
             "Names its event. A request needs it; in a scenario it is the type in lower case.", 0),
    TC_FIELD("weatherType", type, ENUM, TC_REQUIRED | TC_INVALIDATES_RECORD, "The kind of weather.", &tc_weather_types),
    TC_FIELD("temperature", temperature, NUMBER, 0, "In °C.", &tc_any_number, NAN),
    TC_FIELD("precipitationIntensity", precipitation, NUMBER, 0, "How hard it rains or snows.", &tc_fraction_range),
    TC_FIELD("unsafeOutdoors", unsafe_outdoors, BOOL, 0, "It is dangerous to be out.", 0),
    TC_FIELD("preferIndoors", prefer_indoors, BOOL, 0, "It is nicer to be in.", 0),
    TC_FIELD("clearForOutdoor", clear_for_outdoor, OPTIONAL_BOOL, 0,
             "It is good for going out. Absent: true for Sunny and Clear.", 0),
    /* The last two are a scenario's only. */
    TC_FIELD("start", start, TIME, TC_INVALIDATES_RECORD, "When it sets in. Absent: the start of the game day.",
             .alias = "startTime"),
    TC_FIELD("day", day, RUN_DAY, TC_INVALIDATES_RECORD, "Counted from the run's first day.", &run_day_range, 1),
};
const TcRecordType tc_weather_state_type = {.name = "a weather state",
                                            .size = sizeof(RECORD),
                                            .fields = weather_fields,
                                            .field_count = TC_COUNT(weather_fields) - 2,
                                            .finish = finish_weather};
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
  /* The id is the first field: if it is faulty, it is not missing too. */
  event->record.is_invalid |= reader->faulty_fields & 1;
}

static void finish_scenario_event(TcReader *reader, void *record) {
  TcEvent *event = record;
  const TcCalendar *calendar = &reader->contract->calendar;
  finish_event(reader, record);
  if (event->record.is_invalid) return;
  TcWindow window = tc_window_of(calendar, event->start.clock, event->end.clock);
  if (event->end_day != TC_UNSET) window.start = tc_day_minute(calendar, event->start.clock);
  event->first_minute = (event->day - 1) * TC_DAY + window.start;
  event->end_minute = event->end_day == TC_UNSET ? (event->day - 1) * TC_DAY + window.end
                                                 : tc_minute_of(calendar, event->end_day, event->end);
  if (event->end_minute > event->first_minute) return;
  tc_report(reader->issues, TC_INVALID_VALUE, event->end.at, NULL,
            "The event must end after it starts. For one of 24 hours or more, give a later \"endDay\".");
  event->record.is_invalid = true;
}

#define RECORD TcEvent
static const TcField event_fields[] = {
    TC_FIELD("interruptionId", id, ID, TC_OWN_ID,
             "Needed unless the event is dormant, and unique among its NPC's events.", 0),
    TC_FIELD("type", type, ENUM, TC_REQUIRED | TC_INVALIDATES_RECORD, "The kind of interruption.", &tc_event_types,
             .alias = "interruptionType"),
    TC_FIELD("priority", priority, INT, 0, "The higher wins. Absent: 100, 80, 50 or 30, by type.", &tc_any_int,
             TC_UNSET),
    TC_FIELD("resolved", resolved, BOOL, 0, "It is over.", 0),
    TC_FIELD("active", active, OPTIONAL_BOOL, 0, "It is going on. Absent: unless it is resolved.", 0),
    TC_FIELD("targetLocationId", target, ID, 0,
             "Where it sends the NPC. Absent: nowhere, or to shelter for a Weather event.", 0),
    TC_FIELD("activityTag", activity_tag, TAG, 0, "In place of the type's.", 0),
    TC_FIELD("behaviorTag", behavior_tag, TAG, 0, "In place of the type's.", 0),
    TC_FIELD("returnToSchedule", returns_to_schedule, BOOL, 0,
             "If false, the NPC stays put afterwards, until its plan changes.", .initial = true),
    TC_FIELD("suppressCommand", suppresses_command, BOOL, 0,
             "The game moves the NPC itself: the schedule pauses, and no command is issued.", 0),
    TC_FIELD("dialogue", has_dialogue, BOOL, 0, "A PlayerInteraction that needs an entity with dialogues.", 0),
    /* A request's event has none of the last five, and a raised one only the first of them. */
    TC_FIELD("npcId", npc, ID, TC_INVALIDATES_RECORD, "Whom it interrupts. Absent: every NPC that can take it.", 0),
    TC_FIELD("start", start, TIME, TC_REQUIRED | TC_INVALIDATES_RECORD, "Its first minute.", .alias = "startTime"),
    TC_FIELD("end", end, TIME, TC_REQUIRED | TC_INVALIDATES_RECORD, "The minute after its last.", .alias = "endTime"),
    TC_FIELD("day", day, RUN_DAY, TC_INVALIDATES_RECORD, "The day on which it starts, counted from the run's first.",
             &run_day_range, 1),
    TC_FIELD("endDay", end_day, INT, TC_INVALIDATES_RECORD,
             "The day on which it ends, for an event of 24 hours or more.", &run_day_range, TC_UNSET),
};
const TcRecordType tc_event_type = {.name = "an event",
                                    .size = sizeof(RECORD),
                                    .fields = event_fields,
                                    .field_count = TC_COUNT(event_fields) - 5,
                                    .finish = finish_event};
const TcRecordType tc_raised_event_type = {.name = "an interruption",
                                           .size = sizeof(RECORD),
                                           .fields = event_fields,
                                           .field_count = TC_COUNT(event_fields) - 4,
                                           .finish = finish_event};
static const TcRecordType scenario_event_type =
    TC_RECORD_TYPE("a scenario's event", event_fields, finish_scenario_event);
#undef RECORD

#define RECORD TcChancePin
static const TcField chance_pin_fields[] = {
    TC_FIELD("npcId", npc, ID, TC_REQUIRED | TC_INVALIDATES_RECORD, "Whose variant it is.", 0),
    TC_FIELD("variantId", variant, ID, TC_REQUIRED | TC_INVALIDATES_RECORD, "The variant.", 0),
    TC_FIELD("comesUp", comes_up, BOOL, TC_REQUIRED | TC_INVALIDATES_RECORD, "Whether its chance comes up.", 0),
    TC_FIELD("day", day, INT, TC_INVALIDATES_RECORD,
             "Counted from the run's first day; 0 is the day before. Absent: every day.", &tc_day_range, TC_UNSET),
};
static const TcRecordType chance_pin_type = TC_RECORD_TYPE("a chance pin", chance_pin_fields, NULL);
#undef RECORD

#define RECORD TcJitterPin
static const TcField jitter_pin_fields[] = {
    TC_FIELD("shift", shift, ENUM, TC_REQUIRED | TC_INVALIDATES_RECORD,
             "How changes of block move, until the next pin.", &tc_shifts),
    TC_FIELD("npcId", npc, ID, TC_INVALIDATES_RECORD, "Absent: every NPC that has no pin of its own in force.", 0),
    TC_FIELD("start", start, TIME, TC_INVALIDATES_RECORD, "It holds for changes planned from this time on.",
             .alias = "startTime"),
    TC_FIELD("day", day, INT, TC_INVALIDATES_RECORD,
             "Counted from the run's first day. With no start either, the pin holds from before the run.",
             &tc_day_range, TC_UNSET),
};
static const TcRecordType jitter_pin_type = TC_RECORD_TYPE("a jitter pin", jitter_pin_fields, NULL);
#undef RECORD

static void check_day_in_run(TcReader *reader, const TcScenario *scenario, TcRecord *record, int day,
                             TcSourceOffset day_at) {
  if (day <= scenario->days || scenario->record.is_invalid) return;
  tc_report(reader->issues, TC_INVALID_VALUE, day_at, NULL,
            "\"day\" counts from the run's first day, not the calendar's, and this run has only %d day%s.",
            scenario->days, tc_plural(scenario->days));
  record->is_invalid = true;
}

static void finish_scenario(TcReader *reader, void *record) {
  TcScenario *scenario = record;
  TC_EACH (TcWeatherState, weather, scenario->weather)
    check_day_in_run(reader, scenario, &weather->record, weather->day, weather->day_at);
  TC_EACH (TcEvent, event, scenario->events)
    check_day_in_run(reader, scenario, &event->record, event->day, event->day_at);
}

static const TcRange days_range = {
    .min = 1, .max = TC_MAX_SCENARIO_DAYS, .is_whole = true, .limit = "3,660 days in a scenario"};

#define RECORD TcScenario
static const TcField scenario_fields[] = {
    TC_FIELD("scenarioId", id, ID, TC_OWN_ID, "What `simulate --scenario` calls it.", 0),
    TC_FIELD("formatVersion", format_version, VERSION, TC_INVALIDATES_RECORD, "The version of this format.",
             &tc_version_range, TC_FORMAT_VERSION),
    TC_FIELD("name", name, NOTE, 0, "A name for people.", 0),
    TC_FIELD("description", description, NOTE, 0, "What it shows.", 0),
    TC_FIELD("startDay", start_day, INT, TC_INVALIDATES_RECORD, "The calendar's day on which the run starts.",
             &tc_day_range, 1),
    TC_FIELD("days", days, INT, TC_INVALIDATES_RECORD, "How many days it lasts.", &days_range, 1),
    TC_FIELD("seed", seed, NUMBER, 0, "Decides chance and jitter.", &tc_seed_range),
    TC_FIELD("flags", flags, ID, TC_IS_LIST, "The flags that are set.", 0),
    TC_FIELD("variants", variants, ID_MAP, 0,
             "For an NPC's id, the variants that apply on the run's days, and no others.", 0),
    TC_FIELD("weather", weather, RECORD, TC_IS_LIST,
             "Each lasts until the next in time. Before the first there is none.", &scenario_weather_type,
             .alias = "weatherState"),
    TC_FIELD("events", events, RECORD, TC_IS_LIST, "Interruptions.", &scenario_event_type,
             .alias = "interruptionEvents"),
    TC_FIELD("chances", chances, RECORD, TC_IS_LIST, "Outcomes of chance, in place of the seed's.", &chance_pin_type),
    TC_FIELD("jitter", jitter, RECORD, TC_IS_LIST, "Outcomes of jitter, in place of the seed's.", &jitter_pin_type),
};
const TcRecordType tc_scenario_type = TC_RECORD_TYPE("a scenario", scenario_fields, finish_scenario);
