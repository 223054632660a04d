#include "contract/contract_records.h"

#include "contract/expectation_records.h"
#include "contract/floor_plan_records.h"
#include "contract/inclusion_records.h"
#include "contract/npc_records.h"
#include "contract/road_records.h"
#include "contract/scenario_records.h"
#include "contract/schedule_records.h"
#include "contract/story_records.h"
#include "contract/times.h"

/* Puts a written list of weekdays or seasons in place of the `count` default `names`. Returns how many there now are.
 */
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
    TC_FIELD("weekdays", written_weekdays, ID, .flags = TC_IS_LIST | TC_INVALIDATES_RECORD,
             TC_DOC("Day 1 is the first. Default: Mon to Sun.")),
    TC_FIELD("seasons", written_seasons, ID, .flags = TC_IS_LIST | TC_INVALIDATES_RECORD,
             TC_DOC("Day 1 is in the first. Default: Spring, Summer, Fall and Winter.")),
    TC_FIELD("daysPerSeason", days_per_season, INT, .flags = TC_INVALIDATES_RECORD, .range = &season_length_range,
             .default_value = 28, TC_DOC("The length of each season.")),
    TC_FIELD("dayStart", day_start, TIME, TC_DOC("When a game day begins. Default: midnight.")),
};
static const TcRecordType calendar_type = TC_RECORD_TYPE("a calendar", calendar_fields, finish_calendar);
#undef RECORD

static void finish_activity(TcReader *reader, void *record) {
  const TcActivityDeclaration *declaration = record;
  if (!declaration->name.symbol) return;
  TcContract *contract = tc_contract_being_read(reader);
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
    TC_FIELD("activity", name, ID, .flags = TC_REQUIRED | TC_OWN_ID, .alias = "activityType",
             TC_DOC("A new activity, or a built-in one to give other tags.")),
    TC_FIELD("activityTag", activity_tag, TAG, TC_DOC("Default: Schedule.Activity. and its name.")),
    TC_FIELD("behaviorTag", behavior_tag, TAG, TC_DOC("Default: Behavior.Schedule. and its name.")),
};
static const TcRecordType activity_type = TC_RECORD_TYPE("an activity", activity_fields, finish_activity);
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
    TC_FIELD("code", code_name, ID, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD,
             TC_DOC("The code of the warning to silence.")),
    TC_FIELD("reason", reason, TEXT, .flags = TC_REQUIRED, TC_DOC("Why it is deliberate.")),
    TC_FIELD("npcId", npc, ID, .ids = TC_NPC_IDS, .flags = TC_INVALIDATES_RECORD, TC_DOC("Only for this NPC.")),
    TC_FIELD("pointer", pointer, TEXT, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("Only for this value of the same file and those below it, as a JSON Pointer.")),
};
static const TcRecordType ignore_type = TC_RECORD_TYPE("an ignore entry", ignore_fields, finish_ignore);
#undef RECORD

#define RECORD TcFrame
static const TcField frame_fields[] = {
    TC_FIELD("number", number, INT, .range = &tc_any_int, TC_DOC("The frame's number.")),
    TC_FIELD("frameTime", frame_time, NUMBER, .range = &(const TcRange){.min = 0, .max = 1e300}, .default_value = 1,
             TC_DOC("The frame's length, where 1 is an ordinary frame.")),
    TC_FIELD("dummy", dummy, BOOL, TC_DOC("The entity is a stand-in.")),
    TC_FIELD("inCamera", in_camera, BOOL, .default_value = true, TC_DOC("The camera sees it.")),
    TC_FIELD("inEvent", in_event, BOOL, TC_DOC("A cutscene is playing.")),
    TC_FIELD("messageOpen", message_open, BOOL, TC_DOC("A message box is open.")),
    TC_FIELD("miniPause", mini_pause, BOOL, TC_DOC("The game is briefly paused.")),
    TC_FIELD("canPause", can_pause, BOOL, .default_value = true, TC_DOC("The player could pause now.")),
    TC_FIELD("firstInPlayerList", first_in_player_list, BOOL, TC_DOC("It is the nearest to the player.")),
    TC_FIELD("pusherEnabled", pusher_enabled, BOOL, .default_value = true,
             TC_DOC("Its pusher was enabled before this frame.")),
    TC_FIELD("colliderHeight", collider_height, NUMBER, .range = &tc_any_number, .default_value = 2,
             TC_DOC("Its body collider's height.")),
    TC_FIELD("colliderRadius", collider_radius, NUMBER, .range = &tc_any_number, .default_value = 0.5F,
             TC_DOC("Its body collider's radius.")),
    TC_FIELD("height", height, NUMBER, .range = &tc_any_number, TC_DOC("How far it is above the ground.")),
    TC_FIELD("startLife", start_life, NUMBER, .range = &tc_any_number, TC_DOC("How long it has existed.")),
    TC_FIELD("alpha", alpha, NUMBER, .range = &tc_any_number, .default_value = 1,
             TC_DOC("Its opacity before this frame.")),
    TC_FIELD("depth", depth, NUMBER, .range = &tc_any_number, TC_DOC("Its distance from the camera.")),
    TC_FIELD("hasModel", has_model, BOOL, TC_DOC("It is drawn as a model.")),
    TC_FIELD("hasSprite", has_sprite, BOOL, .default_value = true, TC_DOC("It is drawn as a sprite.")),
    TC_FIELD("hologram", hologram, BOOL, TC_DOC("It is a hologram.")),
    TC_FIELD("sameInterior", same_interior, BOOL, .default_value = true,
             TC_DOC("It is in the same interior as the player.")),
};
static const TcRecordType frame_type = TC_RECORD_TYPE("a frame", frame_fields, NULL);
#undef RECORD

static const TcRange pace_range = {.min = 0.000001, .max = 1e300};

#define RECORD TcContract
static const TcField contract_fields[] = {
    TC_FIELD("formatVersion", format_version, VERSION, .range = &tc_version_range, .default_value = TC_FORMAT_VERSION,
             TC_DOC("The version of this format.")),
    TC_FIELD("name", name, NOTE, TC_DOC("A display name.")),
    TC_INCLUDE_FIELD(inclusions.includes),
    TC_READING_OPTION_FIELDS(inclusions.options),
    TC_FIELD("infer", infers, BOOL, TC_DOC("Create any location or activity that a block names and nothing declares.")),
    TC_FIELD("ignore", ignores, RECORD, .flags = TC_IS_LIST, .record_type = &ignore_type,
             TC_DOC("Warnings that are deliberate.")),
    TC_FIELD("calendar", calendar, RECORD, .record_type = &calendar_type,
             TC_DOC("Weeks, seasons and the start of the day.")),
    TC_FIELD("activities", activity_declarations, RECORD, .flags = TC_IS_LIST, .record_type = &activity_type,
             TC_DOC("New activities, and other tags for built-in ones.")),
    TC_FIELD("variables", variables, RECORD, .flags = TC_IS_LIST | TC_MAY_BE_KEYED, .if_values = "variableValues",
             .record_type = &tc_variable_type,
             TC_DOC("Story state with more than two values, such as a quest's stage.")),
    TC_FIELD("knownFlags", known_flags, ID, .ids = TC_FLAG_IDS, .flags = TC_IS_LIST | TC_TAKES_TAGS,
             TC_DOC("Every flag that the game has. With this list, any other is an error.")),
    TC_FIELD("weatherTypes", own_weather_types, RECORD, .flags = TC_IS_LIST, .record_type = &tc_own_weather_type,
             TC_DOC("The town's own types of weather.")),
    TC_FIELD("unitsPerMinute", units_per_minute, NUMBER, .range = &pace_range, .default_value = NAN,
             TC_DOC("How far an NPC walks in a minute, for routes with no minutes.")),
    TC_FIELD("locations", locations, RECORD, .flags = TC_IS_LIST | TC_MAY_BE_KEYED, .record_type = &tc_location_type,
             TC_DOC("The locations that every NPC knows.")),
    TC_FIELD("waypoints", waypoints, RECORD, .flags = TC_IS_LIST, .record_type = &tc_waypoint_type,
             TC_DOC("Junctions for routes.")),
    TC_FIELD("routes", routes, RECORD, .flags = TC_IS_LIST, .record_type = &tc_route_type,
             TC_DOC("The roads. With none, travel takes no time.")),
    TC_FIELD("directRoutes", has_direct_routes, BOOL,
             TC_DOC("Each route is a whole trip. An NPC never goes by way of another place, and with no route it "
                    "arrives at once.")),
    TC_FIELD("floorPlans", floor_plans, RECORD, .flags = TC_IS_LIST, .record_type = &tc_floor_plan_type,
             TC_DOC("The floor, walls and warps of areas. They are only drawn.")),
    TC_FIELD("weatherRules", weather_rules.list, RECORD, .flags = TC_IS_LIST, .record_type = &tc_weather_rule_type,
             .alias = "rules", TC_DOC("Replaces the built-in rules. Empty: the weather is ignored.")),
    TC_FIELD("inheritWeatherRules", weather_rules.inherits, BOOL, TC_DOC("Keep the built-in rules after these.")),
    TC_FIELD("exclusiveFlags", exclusive_flags, ID_GROUP, .ids = TC_FLAG_IDS, .flags = TC_IS_LIST | TC_TAKES_TAGS,
             TC_DOC("Groups of flags of which at most one is ever set.")),
    TC_FIELD("routines", routines, RECORD, .flags = TC_IS_LIST | TC_MAY_BE_KEYED, .record_type = &tc_routine_type,
             TC_DOC("Schedules that several NPCs share.")),
    TC_FIELD("npcs", npcs, RECORD, .flags = TC_IS_LIST | TC_MAY_BE_KEYED, .record_type = &tc_npc_type,
             TC_DOC("The town's NPCs.")),
    TC_FIELD("scenarios", scenarios, RECORD, .flags = TC_IS_LIST, .record_type = &tc_scenario_type,
             TC_DOC("Saved runs, each with its days, weather and events.")),
    TC_FIELD("expectations", expectations, RECORD, .flags = TC_IS_LIST, .record_type = &tc_expectation_type,
             TC_DOC("What must always be true of the town.")),

    TC_FIELD("time", request.time, TIME, .alias = "currentTime", TC_DOC("Request: the time of day.")),
    TC_FIELD("day", request.day, INT, .range = &tc_day_range, .default_value = 1,
             TC_DOC("Request: the calendar's day.")),
    TC_FIELD("seed", request.seed, NUMBER, .range = &tc_seed_range, TC_DOC("Request: decides chance and jitter.")),
    TC_FIELD("flags", request.flags, ID, .ids = TC_FLAG_IDS, .flags = TC_IS_LIST | TC_TAKES_TAGS,
             TC_DOC("Request: the flags that are set.")),
    TC_FIELD("variableValues", request.variables, ASSIGNMENTS,
             TC_DOC("Request: for a variable's id, its value. Any other has its first.")),
    TC_FIELD("currentLocationId", request.current_location, ID, .ids = TC_PLACE_IDS,
             TC_DOC("Request: where the NPC is.")),
    TC_FIELD("targetLocationId", request.target_location, ID, .ids = TC_PLACE_IDS,
             TC_DOC("Request: where a path should lead.")),
    TC_FIELD("weather", request.weather, RECORD, .record_type = &tc_weather_state_type, .alias = "weatherState",
             TC_DOC("Request: the weather now.")),
    TC_FIELD("dayWeather", request.day_weather, ENUM, .choices = &tc_weather_types_or_none, .default_value = TC_NONE,
             TC_DOC("Request: the type that the day counts as. Default: the weather's.")),
    TC_FIELD("events", request.events, RECORD, .flags = TC_IS_LIST, .record_type = &tc_event_type,
             .alias = "interruptionEvents", TC_DOC("Request: the NPC's events.")),
    TC_FIELD("lastInterruptedBlockId", request.last_interrupted_block, ID, .ids = TC_BLOCK_AND_VARIANT_IDS,
             TC_DOC("Request: the block that an interruption paused.")),
    TC_FIELD("issueCommand", request.issues_command, BOOL, .default_value = true,
             TC_DOC("Request: if false, a command is reported but not issued.")),
    TC_FIELD("frame", request.frame, RECORD, .record_type = &frame_type,
             TC_DOC("Request: asks for one frame's update of the entity.")),
    TC_FIELD("run", request.run, RECORD, .record_type = &tc_request_run_type,
             TC_DOC("Request: the run that this moment is in, so that the evaluators give that run's answers.")),
    TC_FIELD("npcId", request.npc_id, ID, .ids = TC_NPC_IDS, .flags = TC_OWN_ID,
             TC_DOC("The NPC that a request is about, or the id of a contract's only NPC.")),

    TC_FIELD("tags", top_level_npc.tags, ID, .flags = TC_IS_LIST | TC_TAKES_TAGS,
             TC_DOC("With no npcs: the only NPC's tags.")),
    TC_FIELD("places", top_level_npc.places, NAMED_IDS, .ids = TC_PLACE_IDS,
             TC_DOC("With no npcs: the only NPC's places.")),
    TC_FIELD("presentWhen", top_level_npc.present_when, RECORD, .flags = TC_BY_ADDRESS, .record_type = &tc_when_type,
             TC_DOC("With no npcs: the days on which the only NPC is in town.")),
    TC_FIELD("speed", top_level_npc.speed, NUMBER, .range = &tc_speed_range, .default_value = 1,
             TC_DOC("With no npcs: the only NPC's speed.")),
    TC_FIELD("data", top_level_npc.data, DATA, TC_DOC("With no npcs: the only NPC's data.")),
    /* These come last, so that every issue from here on is that NPC's. */
    TC_FIELD("entity", top_level_npc.entity, RECORD, .record_type = &tc_entity_type,
             TC_DOC("With no npcs: the only NPC's entity.")),
    TC_FIELD("registry", top_level_npc.registry, RECORD, .record_type = &tc_registry_type, .alias = "locationRegistry",
             TC_DOC("With no npcs: the only NPC's registry.")),
    TC_FIELD("schedule", top_level_npc.schedule, RECORD, .record_type = &tc_schedule_type, .weak_alias = "blocks",
             TC_DOC("With no npcs: the only NPC's schedule.")),
};
const TcRecordType tc_contract_type = TC_RECORD_TYPE("a contract", contract_fields, NULL);
_Static_assert(TC_COUNT(contract_fields) <= TC_MAX_FIELDS, "the largest table must fit the reader's masks");

bool tc_is_request_field(const TcField *field) {
  return field->offset >= offsetof(TcContract, request) &&
         field->offset < offsetof(TcContract, request) + sizeof(TcRequest);
}

bool tc_is_top_level_npc_field(const TcField *field) {
  return field->offset >= offsetof(TcContract, top_level_npc) &&
         field->offset < offsetof(TcContract, top_level_npc) + sizeof(TcNpc);
}

bool tc_top_field_is_faulty(const TcContract *contract, const void *member) {
  return tc_mask_has_member(contract->faulty_fields, &tc_contract_type, contract, member);
}
