/* The field tables of the contract itself, and of what the whole town shares. */
#include "contract/reader.h"

static int take_names(TcReader *reader, TcCalendar *calendar, TcNames written, const char **names, int count) {
  if (!written.at) return count;
  if (!written.count || written.count > TC_MAX_CALENDAR_NAMES) {
    if (!calendar->record.is_invalid)
      tc_report(reader->issues, written.count ? TC_LIMIT_EXCEEDED : TC_INVALID_VALUE, written.at, NULL,
                "This list must have at least one name, and the limit is %d.", TC_MAX_CALENDAR_NAMES);
    calendar->record.is_invalid = true;
    return count;
  }
  for (int i = 0; i < written.count; i++) {
    names[i] = written.items[i].symbol->text;
    for (int earlier = 0; earlier < i; earlier++) {
      if (!tc_same_word(names[earlier], names[i])) continue;
      TcIssue *issue = tc_report(reader->issues, TC_INVALID_VALUE, written.items[i].at, NULL,
                                 "%s is in this list twice, so it cannot name one of them.", TC_QUOTE(names[i]));
      tc_relate(reader->issues, issue, written.items[earlier].at, "The first is here.");
      break;
    }
  }
  return written.count;
}

static void finish_calendar(TcReader *reader, void *record) {
  TcCalendar *calendar = record;
  calendar->weekday_count =
      take_names(reader, calendar, calendar->written_weekdays, calendar->weekdays, calendar->weekday_count);
  calendar->season_count =
      take_names(reader, calendar, calendar->written_seasons, calendar->seasons, calendar->season_count);
  if (calendar->day_start.clock < TC_DAY) return;
  tc_report(reader->issues, TC_INVALID_VALUE, calendar->day_start.at, NULL, "\"dayStart\" must be before 24:00.");
  calendar->day_start.clock -= TC_DAY;
}

static const TcRange season_length_range = {.min = 1, .max = 100000, .is_whole = true};

#define RECORD TcCalendar
static const TcField calendar_fields[] = {
    TC_FIELD("weekdays", written_weekdays, ID, TC_IS_LIST | TC_INVALIDATES_RECORD,
             "Day 1 is the first. Absent: Mon to Sun.", 0),
    TC_FIELD("seasons", written_seasons, ID, TC_IS_LIST | TC_INVALIDATES_RECORD,
             "Day 1 is in the first. Absent: Spring, Summer, Fall and Winter.", 0),
    TC_FIELD("daysPerSeason", days_per_season, INT, TC_INVALIDATES_RECORD, "The length of each season.",
             &season_length_range, 28),
    TC_FIELD("dayStart", day_start, TIME, 0, "When a game day begins. Absent: midnight.", 0),
};
static const TcRecordType calendar_type = TC_RECORD_TYPE("a calendar", calendar_fields, finish_calendar);
#undef RECORD

int tc_add_activity(TcContract *contract, const char *name) {
  int index = tc_map_add(&contract->activity_by_word, tc_word_key(name), contract->activities.count);
  if (index != TC_NONE) return index;
  TcArena *arena = contract->symbols.arena;
  TcActivity activity = {.name = name,
                         .tags = {tc_arena_format(arena, "Schedule.Activity.%s", name),
                                  tc_arena_format(arena, "Behavior.Schedule.%s", name)}};
  *TC_PUSH(arena, contract->activities) = activity;
  return contract->activities.count - 1;
}

static void finish_activity(TcReader *reader, void *record) {
  const TcActivityDeclaration *declaration = record;
  if (!declaration->name.symbol) return;
  /* Only a contract has this record, and it is the one being read. */
  TcContract *contract = (TcContract *)reader->contract;
  int index = tc_add_activity(contract, tc_without_enum_prefix(declaration->name.symbol->text));
  TcActivity *activity = &contract->activities.items[index];
  if (activity->declared_at) {
    TcIssue *issue = tc_report(reader->issues, TC_DUPLICATE_ID, declaration->name.at, NULL,
                               "The activity %s is declared twice. Keep one.", TC_QUOTE(activity->name));
    tc_relate(reader->issues, issue, activity->declared_at, "The first is here.");
    return;
  }
  activity->declared_at = declaration->name.at;
  activity->tags = tc_tags_or(declaration->activity_tag, declaration->behavior_tag, activity->tags);
}

#define RECORD TcActivityDeclaration
static const TcField activity_fields[] = {
    TC_FIELD("activity", name, ID, TC_REQUIRED | TC_OWN_ID, "A new activity, or a built-in one to give other tags.",
             .alias = "activityType"),
    TC_FIELD("activityTag", activity_tag, TAG, 0, "Absent: Schedule.Activity. and its name.", 0),
    TC_FIELD("behaviorTag", behavior_tag, TAG, 0, "Absent: Behavior.Schedule. and its name.", 0),
};
static const TcRecordType activity_type = TC_RECORD_TYPE("an activity", activity_fields, finish_activity);
#undef RECORD

#define RECORD TcWaypoint
static const TcField waypoint_fields[] = {
    TC_FIELD("waypointId", id, ID, TC_REQUIRED | TC_OWN_ID | TC_INVALIDATES_RECORD,
             "Routes may name it; blocks may not.", 0),
    TC_FIELD("position", position, POINT, 0, "Where it is drawn.", 0),
    TC_FIELD("name", name, NOTE, 0, "A name for people.", 0),
};
static const TcRecordType waypoint_type = TC_RECORD_TYPE("a waypoint", waypoint_fields, NULL);
#undef RECORD

static const TcRange route_minutes_range = {.min = 1, .max = 1000000, .is_whole = true};

#define RECORD TcRoute
static const TcField route_fields[] = {
    TC_FIELD("from", from, ID, TC_REQUIRED | TC_INVALIDATES_RECORD, "A location or a waypoint.", 0),
    TC_FIELD("to", to, ID, TC_REQUIRED | TC_INVALIDATES_RECORD, "A location or a waypoint.", 0),
    TC_FIELD("minutes", minutes, INT, TC_REQUIRED, "How long it takes to walk.", &route_minutes_range, 1),
    TC_FIELD("oneWay", one_way, BOOL, 0, "It cannot be walked back.", 0),
};
static const TcRecordType route_type = TC_RECORD_TYPE("a route", route_fields, NULL);
#undef RECORD

static void finish_expectation(TcReader *reader, void *record) {
  TcExpectation *expectation = record;
  expectation->window = tc_read_window(reader, &expectation->record, expectation->start, expectation->end);
}

#define RECORD TcExpectation
static const TcField expectation_fields[] = {
    TC_FIELD("expectationId", id, ID, TC_REQUIRED | TC_OWN_ID, "Unique in the contract.", 0),
    TC_FIELD("locationId", location_id, ID, TC_REQUIRED | TC_INVALIDATES_RECORD, "Where someone must stand.", 0),
    TC_FIELD("start", start, TIME, TC_REQUIRED | TC_INVALIDATES_RECORD, "Its first minute.", .alias = "startTime"),
    TC_FIELD("end", end, TIME, TC_REQUIRED | TC_INVALIDATES_RECORD, "The minute after its last.", .alias = "endTime"),
    TC_FIELD("npcId", npc, ID, TC_INVALIDATES_RECORD, "Who must. Absent: anyone.", 0),
    TC_FIELD("when", when, RECORD, TC_INVALIDATES_RECORD, "When it applies. Its weather is that of each minute.",
             &tc_when_type),
};
static const TcRecordType expectation_type = TC_RECORD_TYPE("an expectation", expectation_fields, finish_expectation);
#undef RECORD

static void finish_ignore(TcReader *reader, void *record) {
  TcIgnore *ignore = record;
  reader->issues->keeps_all_warnings = true;
  if (ignore->pointer && *ignore->pointer != '/') {
    tc_report(reader->issues, TC_INVALID_VALUE, ignore->record.at, NULL,
              "\"pointer\" must be a JSON Pointer such as \"/npcs/0/schedule\", but it is %s.",
              TC_QUOTE(ignore->pointer));
    ignore->record.is_invalid = true;
  }
  if (!ignore->code_name.symbol) return;
  TcGuess guess = {.word = ignore->code_name.symbol->text};
  bool is_error = false;
  for (TcCode code = 0; code < TC_CODE_COUNT; code++) {
    bool is_named = tc_same_word(guess.word, tc_code_name(code));
    if (tc_code_severity(code) == TC_ERROR) {
      is_error |= is_named;
    } else if (is_named) {
      ignore->code = code;
      return;
    } else {
      tc_guess_consider(&guess, tc_code_name(code));
    }
  }
  TcIssue *issue =
      tc_report(reader->issues, TC_INVALID_VALUE, ignore->code_name.at, NULL,
                is_error ? "%s is an error, and only warnings can be ignored." : "%s is not a warning's code.",
                TC_QUOTE(guess.word));
  if (!is_error) tc_suggest(reader->issues, issue, &guess);
  ignore->record.is_invalid = true;
}

#define RECORD TcIgnore
static const TcField ignore_fields[] = {
    TC_FIELD("code", code_name, ID, TC_REQUIRED | TC_INVALIDATES_RECORD, "The code of the warning to silence.", 0),
    TC_FIELD("reason", reason, TEXT, TC_REQUIRED, "Why it is deliberate.", 0),
    TC_FIELD("npcId", npc, ID, TC_INVALIDATES_RECORD, "Only for this NPC.", 0),
    TC_FIELD("pointer", pointer, TEXT, TC_INVALIDATES_RECORD,
             "Only for this value and those below it, as a JSON Pointer.", 0),
};
static const TcRecordType ignore_type = TC_RECORD_TYPE("an ignore entry", ignore_fields, finish_ignore);
#undef RECORD

#define RECORD TcFrame
static const TcField frame_fields[] = {
    TC_FIELD("number", number, INT, 0, "The frame's number.", &tc_any_int),
    TC_FIELD("frameTime", frame_time, NUMBER, 0, "The frame's length, where 1 is an ordinary frame.",
             &(const TcRange){.min = 0, .max = 1e300}, 1),
    TC_FIELD("dummy", dummy, BOOL, 0, "The entity is a stand-in.", 0),
    TC_FIELD("inCamera", in_camera, BOOL, 0, "The camera sees it.", .initial = true),
    TC_FIELD("inEvent", in_event, BOOL, 0, "A cutscene is playing.", 0),
    TC_FIELD("messageOpen", message_open, BOOL, 0, "A message box is open.", 0),
    TC_FIELD("miniPause", mini_pause, BOOL, 0, "The game is briefly paused.", 0),
    TC_FIELD("canPause", can_pause, BOOL, 0, "The player could pause now.", .initial = true),
    TC_FIELD("firstInPlayerList", first_in_player_list, BOOL, 0, "It is the nearest to the player.", 0),
    TC_FIELD("pusherEnabled", pusher_enabled, BOOL, 0, "Its pusher was enabled before this frame.", .initial = true),
    TC_FIELD("colliderHeight", collider_height, NUMBER, 0, "Its body collider's height.", &tc_any_number, 2),
    TC_FIELD("colliderRadius", collider_radius, NUMBER, 0, "Its body collider's radius.", &tc_any_number, 0.5F),
    TC_FIELD("height", height, NUMBER, 0, "How far it is above the ground.", &tc_any_number),
    TC_FIELD("startLife", start_life, NUMBER, 0, "How long it has existed.", &tc_any_number),
    TC_FIELD("alpha", alpha, NUMBER, 0, "Its opacity before this frame.", &tc_any_number, 1),
    TC_FIELD("depth", depth, NUMBER, 0, "Its distance from the camera.", &tc_any_number),
    TC_FIELD("hasModel", has_model, BOOL, 0, "It is drawn as a model.", 0),
    TC_FIELD("hasSprite", has_sprite, BOOL, 0, "It is drawn as a sprite.", .initial = true),
    TC_FIELD("hologram", hologram, BOOL, 0, "It is a hologram.", 0),
    TC_FIELD("sameInterior", same_interior, BOOL, 0, "It is in the same interior as the player.", .initial = true),
};
static const TcRecordType frame_type = TC_RECORD_TYPE("a frame", frame_fields, NULL);
#undef RECORD

#define RECORD TcContract
static const TcField contract_fields[] = {
    TC_FIELD("formatVersion", format_version, VERSION, 0, "The version of this format.", &tc_version_range,
             TC_FORMAT_VERSION),
    TC_FIELD("name", name, NOTE, 0, "A name for people.", 0),
    TC_FIELD("ignore", ignores, RECORD, TC_IS_LIST, "Warnings that are deliberate.", &ignore_type),
    TC_FIELD("calendar", calendar, RECORD, 0, "Weeks, seasons and the start of the day.", &calendar_type),
    TC_FIELD("activities", activity_declarations, RECORD, TC_IS_LIST,
             "New activities, and other tags for built-in ones.", &activity_type),
    TC_FIELD("locations", locations, RECORD, TC_IS_LIST, "The locations that every NPC knows.", &tc_location_type),
    TC_FIELD("waypoints", waypoints, RECORD, TC_IS_LIST, "Junctions for routes.", &waypoint_type),
    TC_FIELD("routes", routes, RECORD, TC_IS_LIST, "The roads. With none, travel takes no time.", &route_type),
    TC_FIELD("weatherRules", weather_rules.list, RECORD, TC_IS_LIST,
             "In place of the built-in rules. Empty: the weather is ignored.", &tc_weather_rule_type, .alias = "rules"),
    TC_FIELD("inheritWeatherRules", weather_rules.inherits, BOOL, 0, "Keep the built-in rules after these.", 0),
    TC_FIELD("exclusiveFlags", exclusive_flags, ID_GROUP, TC_IS_LIST,
             "Groups of flags of which at most one is ever set.", 0),
    TC_FIELD("npcs", npcs, RECORD, TC_IS_LIST, "The cast.", &tc_npc_type),
    TC_FIELD("scenarios", scenarios, RECORD, TC_IS_LIST, "Days worth playing again.", &tc_scenario_type),
    TC_FIELD("expectations", expectations, RECORD, TC_IS_LIST, "Places that must be staffed.", &expectation_type),

    TC_FIELD("time", request.time, TIME, 0, "Request: the time of day.", .alias = "currentTime"),
    TC_FIELD("day", request.day, INT, 0, "Request: the calendar's day.", &tc_day_range, 1),
    TC_FIELD("seed", request.seed, NUMBER, 0, "Request: decides chance and jitter.", &tc_seed_range),
    TC_FIELD("flags", request.flags, ID, TC_IS_LIST, "Request: the flags that are set.", 0),
    TC_FIELD("currentLocationId", request.current_location, ID, 0, "Request: where the NPC is.", 0),
    TC_FIELD("targetLocationId", request.target_location, ID, 0, "Request: where a path should lead.", 0),
    TC_FIELD("weather", request.weather, RECORD, 0, "Request: the weather now.", &tc_weather_state_type,
             .alias = "weatherState"),
    TC_FIELD("dayWeather", request.day_weather, ENUM, 0,
             "Request: the type that the day counts as. Absent: the weather's.", &tc_weather_types_or_none, TC_NONE),
    TC_FIELD("events", request.events, RECORD, TC_IS_LIST, "Request: the NPC's events.", &tc_event_type,
             .alias = "interruptionEvents"),
    TC_FIELD("lastInterruptedBlockId", request.last_interrupted_block, ID, 0,
             "Request: the block that an interruption paused.", 0),
    TC_FIELD("issueCommand", request.issues_command, BOOL, 0,
             "Request: if false, a command is reported but not issued.", .initial = true),
    TC_FIELD("frame", request.frame, RECORD, 0, "Request: asks for one frame's update of the entity.", &frame_type),
    TC_FIELD("npcId", request.npc_id, ID, TC_OWN_ID,
             "The NPC that a request is about, or the id of a contract's only NPC.", 0),

    /* Last, so that every issue from here on is the only NPC's. */
    TC_FIELD("entity", top_level_npc.entity, RECORD, 0, "With no npcs: the only NPC's entity.", &tc_entity_type),
    TC_FIELD("registry", top_level_npc.registry, RECORD, 0, "With no npcs: the only NPC's registry.", &tc_registry_type,
             .alias = "locationRegistry"),
    TC_FIELD("schedule", top_level_npc.schedule, RECORD, 0, "With no npcs: the only NPC's schedule.",
             &tc_schedule_type),
};
const TcRecordType tc_contract_type = TC_RECORD_TYPE("a contract", contract_fields, NULL);
_Static_assert(TC_COUNT(contract_fields) <= TC_MAX_FIELDS, "the largest table must fit the reader's masks");
