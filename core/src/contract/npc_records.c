/* The field tables of an NPC and its parts, the schedule aside. */
#include "contract/calendar.h"
#include "contract/reader.h"

void tc_finish_part_of_npc(TcReader *reader, void *record) {
  (void)record;
  if (!reader->first_npc_issue) reader->first_npc_issue = reader->first_issue + 1;
}

void tc_name_npc(TcReader *reader, TcNpc *npc, int first_issue) {
  if (!npc->id.symbol) npc->id = npc->schedule.npc_id.symbol ? npc->schedule.npc_id : npc->registry.npc_id;
  for (int i = first_issue; i < reader->issues->list.count; i++) reader->issues->list.items[i]->npc = npc->id.symbol;
  reader->first_npc_issue = 0;
}

static void finish_location(TcReader *reader, void *record) {
  (void)reader;
  TcLocation *location = record;
  int type = location->type;
  if (location->capacity == TC_UNSET && type == TC_TAVERN_SEAT) location->capacity = 1;
  if (location->indoor == TC_UNSET) location->indoor = type == TC_HOME || type == TC_SHELTER || type == TC_TAVERN_SEAT;
}

#define RECORD TcLocation
static const TcField location_fields[] = {
    TC_FIELD("locationId", id, ID, TC_REQUIRED | TC_OWN_ID | TC_INVALIDATES_RECORD,
             "The same id in two NPCs' lists is one place.", 0),
    TC_FIELD("bindingType", type, ENUM, TC_REQUIRED | TC_INVALIDATES_RECORD, "What kind of place it is.",
             &tc_binding_types),
    TC_FIELD("ownerNpcId", owner, ID, TC_INVALIDATES_RECORD, "Whose it is.", 0),
    TC_FIELD("interactionTag", interaction_tag, TAG, TC_INVALIDATES_RECORD, "What an NPC uses there.", 0),
    TC_FIELD("supportedActivities", supported_activities, ACTIVITY, TC_IS_LIST | TC_INVALIDATES_RECORD,
             "What can be done there. Absent: anything. Empty: nothing.", 0),
    TC_FIELD("available", available, BOOL, 0, "Nobody can use a location that is not.", .initial = true),
    TC_FIELD("exclusive", exclusive, BOOL, 0, "Only its owner may use it.", 0),
    TC_FIELD("priority", priority, INT, 0, "As a place to go in some weather, the higher is preferred.", &tc_any_int),
    TC_FIELD("capacity", capacity, INT, 0,
             "How many can stand there. Absent: 1 for a TavernSeat, otherwise any number.", &tc_count_range, TC_UNSET),
    TC_FIELD("indoor", indoor, OPTIONAL_BOOL, 0, "Absent: true for a Home, a Shelter and a TavernSeat.", 0),
    TC_FIELD("position", position, POINT, 0, "Where it is drawn.", 0),
    TC_FIELD("area", area, ID, 0, "The map or district that it is drawn in.", 0),
    TC_FIELD("name", name, NOTE, 0, "A name for people.", 0),
};
const TcRecordType tc_location_type = TC_RECORD_TYPE("a location", location_fields, finish_location);
#undef RECORD

#define RECORD TcRegistry
static const TcField registry_fields[] = {
    TC_FIELD("npcId", npc_id, ID, 0, "The NPC's id, which it must match.", 0),
    TC_FIELD("locations", locations, RECORD, TC_IS_LIST | TC_INVALIDATES_RECORD,
             "The NPC's own locations. The shared ones follow them.", &tc_location_type),
};
const TcRecordType tc_registry_type = TC_RECORD_TYPE("a registry", registry_fields, tc_finish_part_of_npc);
#undef RECORD

#define RECORD TcEntity
static const TcField entity_fields[] = {
    TC_FIELD("type", type, ENUM, TC_INVALIDATES_RECORD, "By name, or by number from 0.", &tc_entity_types,
             .alias = "entityType"),
    TC_FIELD("item", item, BOOL, 0, "It is an item, such as one on a shop's shelf.", 0),
    TC_FIELD("animId", anim_id, INT, 0, "Its animation. A negative one leaves an NPC inert.", &tc_any_int),
    TC_FIELD("interactType", interact_type, ID, 0, "Shop and CaravanBadge leave an NPC inert.", 0),
    TC_FIELD("objectType", object_type, ID, 0,
             "SavePoint, RollingRock, Item, FixedAnim and Beemerang change an Object's colliders.", 0),
    TC_FIELD("fixed", fixed, BOOL, 0, "A fixed Beemerang has no body collider.", 0),
    TC_FIELD("solid", solid, BOOL, 0, "A solid FixedAnim has a body collider.", 0),
};
const TcRecordType tc_entity_type = TC_RECORD_TYPE("an entity", entity_fields, tc_finish_part_of_npc);
#undef RECORD

static void finish_weather_rule(TcReader *reader, void *record) {
  TcWeatherRule *rule = record;
  const TcCalendar *calendar = &reader->contract->calendar;
  if (rule->start.at || rule->end.at) {
    TcTime start = rule->start.at ? rule->start : (TcTime){calendar->day_start.clock, rule->end.at};
    TcTime end = rule->end.at ? rule->end : (TcTime){calendar->day_start.clock + TC_DAY, rule->start.at};
    rule->window = tc_read_window(reader, &rule->record, start, end);
  }
  if (rule->min_temperature > rule->max_temperature)
    tc_report(
        reader->issues, TC_EMPTY_CONDITION, rule->record.at, NULL,
        "\"minTemperature\" is above \"maxTemperature\", so this rule never matches. Swap them, or write two rules.");
}

#define RECORD TcWeatherRule
static const TcField weather_rule_fields[] = {
    TC_FIELD("ruleId", id, ID, TC_REQUIRED | TC_OWN_ID,
             "Unique in its list. It replaces an inherited rule of the same id.", 0),
    TC_FIELD("response", response, ENUM, TC_REQUIRED | TC_INVALIDATES_RECORD, "What the NPC does.", &tc_responses,
             .alias = "responseType"),
    TC_FIELD("priority", priority, INT, 0, "Among rules that match, and against events, the higher wins.", &tc_any_int,
             50),
    TC_FIELD("targetLocationId", target, ID, TC_INVALIDATES_RECORD,
             "Where to go. Absent: the best place for the response.", 0),
    TC_FIELD("activityTag", activity_tag, TAG, 0, "In place of the response's.", 0),
    TC_FIELD("behaviorTag", behavior_tag, TAG, 0, "In place of the response's.", 0),
    TC_FIELD("evenIfInPlace", even_if_in_place, BOOL, 0, "Go even when the planned place suits the response.", 0),
    TC_FIELD("weatherTypes", weather_types, SET, TC_CONDITION | TC_INVALIDATES_RECORD, "Matches these types.",
             &tc_weather_types),
    TC_FIELD("minTemperature", min_temperature, NUMBER, TC_INVALIDATES_RECORD,
             "Matches this temperature and above, in °C.", &tc_any_number, NAN),
    TC_FIELD("maxTemperature", max_temperature, NUMBER, TC_INVALIDATES_RECORD,
             "Matches this temperature and below, in °C.", &tc_any_number, NAN),
    TC_FIELD("minPrecipitation", min_precipitation, NUMBER, TC_INVALIDATES_RECORD, "Matches this intensity and above.",
             &tc_fraction_range, NAN),
    TC_FIELD("unsafeOutdoors", unsafe_outdoors, OPTIONAL_BOOL, TC_INVALIDATES_RECORD,
             "Matches weather with the same value.", 0),
    TC_FIELD("preferIndoors", prefer_indoors, OPTIONAL_BOOL, TC_INVALIDATES_RECORD,
             "Matches weather with the same value.", 0),
    TC_FIELD("duringActivities", during_activities, ACTIVITY, TC_IS_LIST | TC_CONDITION | TC_INVALIDATES_RECORD,
             "Matches while one of these is planned. A gap is Idle.", 0),
    TC_FIELD("start", start, TIME, TC_INVALIDATES_RECORD, "Matches from this time. Absent: the start of the game day.",
             .alias = "startTime"),
    TC_FIELD("end", end, TIME, TC_INVALIDATES_RECORD, "Matches until this time. Absent: the end of the game day.",
             .alias = "endTime"),
};
const TcRecordType tc_weather_rule_type = TC_RECORD_TYPE("a weather rule", weather_rule_fields, finish_weather_rule);
#undef RECORD

static void finish_npc(TcReader *reader, void *record) {
  TcNpc *npc = record;
  TC_CHECK_UNIQUE_IDS(reader, npc->weather_rules.list, "rule");
  tc_name_npc(reader, npc, reader->first_issue);
}

#define RECORD TcNpc
static const TcField npc_fields[] = {
    TC_FIELD("npcId", id, ID, TC_REQUIRED | TC_OWN_ID, "Unique in the contract.", 0),
    TC_FIELD("name", name, NOTE, 0, "A name for people.", 0),
    TC_FIELD("entity", entity, RECORD, 0, "What kind of thing it is. Absent: an ordinary NPC.", &tc_entity_type),
    TC_FIELD("registry", registry, RECORD, 0, "The locations that only it knows.", &tc_registry_type,
             .alias = "locationRegistry"),
    TC_FIELD("schedule", schedule, RECORD, 0, "Its days. Absent: it has none to plan.", &tc_schedule_type),
    TC_FIELD("weatherRules", weather_rules.list, RECORD, TC_IS_LIST,
             "In place of the contract's. Empty: it ignores the weather.", &tc_weather_rule_type, .alias = "rules"),
    TC_FIELD("inheritWeatherRules", weather_rules.inherits, BOOL, 0, "Keep the rules that its own would replace.", 0),
};
const TcRecordType tc_npc_type = TC_RECORD_TYPE("an NPC", npc_fields, finish_npc);
