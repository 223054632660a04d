#include "contract/npc_records.h"

#include "contract/references.h"
#include "contract/schedule_records.h"
#include "contract/times.h"

/* A lone value counts as a list of one, so "slots": 3 would be one seat of that name. */
static void check_slots_are_named(TcReader *reader, TcNames *slots) {
  if (slots->count != 1 || slots->items[0].at != slots->at) return;
  const TcSymbol *name = slots->items[0].symbol;
  if (name->text[strspn(name->text, "0123456789")]) return;
  tc_report(reader->issues, TC_INVALID_VALUE, slots->at, NULL,
            "\"slots\" lists the names of the seats. To say only how many there are, use \"capacity\".");
  slots->count = 0;
}

static void finish_location(TcReader *reader, void *record) {
  TcLocation *location = record;
  int type = location->type;
  check_slots_are_named(reader, &location->slots);
  if (location->slots.count) {
    tc_check_unique_ids(reader, location->slots.items, location->slots.count, sizeof(TcName), "slot");
    if (location->capacity == TC_UNSET) location->capacity = location->slots.count;
  }
  if (location->capacity == TC_UNSET && type == TC_TAVERN_SEAT) location->capacity = 1;
  if (location->indoor == TC_UNSET) location->indoor = type == TC_HOME || type == TC_SHELTER || type == TC_TAVERN_SEAT;
}

#define RECORD TcLocation
static const TcField location_fields[] = {
    TC_FIELD("locationId", id, ID, .ids = TC_PLACE_IDS, .flags = TC_REQUIRED | TC_OWN_ID | TC_INVALIDATES_RECORD,
             TC_DOC("The same id in two NPCs' lists is one place.")),
    TC_FIELD("bindingType", type, ENUM, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, .choices = &tc_binding_types,
             TC_DOC("What kind of place it is.")),
    TC_FIELD("ownerNpcId", owner, ID, .ids = TC_NPC_IDS, .flags = TC_INVALIDATES_RECORD, TC_DOC("Whose it is.")),
    TC_FIELD("interactionTag", interaction_tag, TAG, .flags = TC_INVALIDATES_RECORD, TC_DOC("What an NPC uses there.")),
    TC_FIELD("supportedActivities", supported_activities, ACTIVITY, .flags = TC_IS_LIST | TC_INVALIDATES_RECORD,
             TC_DOC("What can be done there. Default: anything. Empty: nothing.")),
    TC_FIELD("available", available, BOOL, .default_value = true, TC_DOC("If false, nobody can use it.")),
    TC_FIELD("exclusive", exclusive, BOOL, TC_DOC("Only its owner may use it.")),
    TC_FIELD("priority", priority, INT, .range = &tc_any_int,
             TC_DOC("When the weather sends an NPC somewhere, the higher is preferred.")),
    TC_FIELD(
        "capacity", capacity, INT, .range = &tc_count_range, .default_value = TC_UNSET,
        TC_DOC("How many can stand there. Default: the number of its slots, or 1 for a TavernSeat, or any number.")),
    TC_FIELD("slots", slots, ID, .flags = TC_IS_LIST | TC_KEEPS_NONE,
             TC_DOC("Its seats. Each NPC that comes takes the first that is free.")),
    TC_FIELD("indoor", indoor, OPTIONAL_BOOL, TC_DOC("Default: true for a Home, a Shelter and a TavernSeat.")),
    TC_FIELD("position", position, POINT, TC_DOC("Where it is drawn.")),
    TC_FIELD("area", area, ID, TC_DOC("The map or district that it is in.")),
    TC_FIELD("name", name, NOTE, TC_DOC("A display name.")),
    TC_DATA_FIELD(data),
};
const TcRecordType tc_location_type = TC_RECORD_TYPE("a location", location_fields, finish_location);
#undef RECORD

#define RECORD TcRegistry
static const TcField registry_fields[] = {
    TC_FIELD("npcId", npc_id, ID, .ids = TC_NPC_IDS, TC_DOC("The NPC's id, which it must match.")),
    TC_FIELD("locations", locations, RECORD, .flags = TC_IS_LIST | TC_MAY_BE_KEYED | TC_INVALIDATES_RECORD,
             .record_type = &tc_location_type, TC_DOC("The NPC's own locations. The shared ones follow them.")),
};
const TcRecordType tc_registry_type = TC_RECORD_TYPE("a registry", registry_fields, tc_finish_npc_part);
#undef RECORD

#define RECORD TcEntity
static const TcField entity_fields[] = {
    TC_FIELD("type", type, ENUM, .flags = TC_INVALIDATES_RECORD, .choices = &tc_entity_types, .alias = "entityType",
             TC_DOC("By name, or by number from 0.")),
    TC_FIELD("item", item, BOOL, TC_DOC("It is an item, such as one on a shop's shelf.")),
    TC_FIELD("animId", anim_id, INT, .range = &tc_any_int,
             TC_DOC("Its animation. A negative one leaves an NPC inert.")),
    TC_FIELD("interactType", interact_type, ID, TC_DOC("Shop and CaravanBadge leave an NPC inert.")),
    TC_FIELD("objectType", object_type, ID,
             TC_DOC("SavePoint, RollingRock, Item, FixedAnim and Beemerang change an Object's colliders.")),
    TC_FIELD("fixed", fixed, BOOL, TC_DOC("A fixed Beemerang has no body collider.")),
    TC_FIELD("solid", solid, BOOL, TC_DOC("A solid FixedAnim has a body collider.")),
};
const TcRecordType tc_entity_type = TC_RECORD_TYPE("an entity", entity_fields, tc_finish_npc_part);
#undef RECORD

static void finish_weather_rule(TcReader *reader, void *record) {
  TcWeatherRule *rule = record;
  if (rule->start.at || rule->end.at) rule->window = tc_read_open_window(reader, &rule->record, rule->start, rule->end);
  if (rule->min_temperature > rule->max_temperature)
    tc_report(
        reader->issues, TC_EMPTY_CONDITION, rule->record.at, NULL,
        "\"minTemperature\" is above \"maxTemperature\", so this rule never matches. Swap them, or write two rules.");
}

#define RECORD TcWeatherRule
static const TcField weather_rule_fields[] = {
    TC_FIELD("ruleId", id, ID, .flags = TC_REQUIRED | TC_OWN_ID,
             TC_DOC("Unique in its list. It replaces an inherited rule of the same id.")),
    TC_FIELD("response", response, ENUM, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, .choices = &tc_responses,
             .alias = "responseType", TC_DOC("What the NPC does.")),
    TC_FIELD("priority", priority, INT, .range = &tc_any_int, .default_value = 50,
             TC_DOC("Among rules that match, and against events, the higher wins.")),
    TC_FIELD("targetLocationId", target, ID, .ids = TC_PLACE_IDS, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("Where to go. Default: the best place for the response.")),
    TC_FIELD("activityTag", activity_tag, TAG, TC_DOC("Overrides the response's tag.")),
    TC_FIELD("behaviorTag", behavior_tag, TAG, TC_DOC("Overrides the response's tag.")),
    TC_FIELD("evenIfInPlace", even_if_in_place, BOOL,
             TC_DOC("Send the NPC to the rule's target, such as a shelter or home, even if its planned place suits the "
                    "response.")),
    TC_FIELD("weatherTypes", weather_types, SET, .flags = TC_CONDITION | TC_INVALIDATES_RECORD,
             .choices = &tc_weather_types, TC_DOC("Matches these types.")),
    TC_FIELD("minTemperature", min_temperature, NUMBER, .flags = TC_INVALIDATES_RECORD, .range = &tc_any_number,
             .default_value = NAN, TC_DOC("Matches this temperature and above, in °C.")),
    TC_FIELD("maxTemperature", max_temperature, NUMBER, .flags = TC_INVALIDATES_RECORD, .range = &tc_any_number,
             .default_value = NAN, TC_DOC("Matches this temperature and below, in °C.")),
    TC_FIELD("minPrecipitation", min_precipitation, NUMBER, .flags = TC_INVALIDATES_RECORD, .range = &tc_fraction_range,
             .default_value = NAN, TC_DOC("Matches this intensity and above.")),
    TC_FIELD("unsafeOutdoors", unsafe_outdoors, OPTIONAL_BOOL, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("Matches weather with the same value.")),
    TC_FIELD("preferIndoors", prefer_indoors, OPTIONAL_BOOL, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("Matches weather with the same value.")),
    TC_FIELD("duringActivities", during_activities, ACTIVITY,
             .flags = TC_IS_LIST | TC_CONDITION | TC_INVALIDATES_RECORD,
             TC_DOC("Matches while one of these is planned. A gap is Idle.")),
    TC_FIELD("start", start, TIME, .flags = TC_INVALIDATES_RECORD, .alias = "startTime",
             TC_DOC("Matches from this time. Default: the start of the game day.")),
    TC_FIELD("end", end, TIME, .flags = TC_INVALIDATES_RECORD, .alias = "endTime",
             TC_DOC("Matches until this time. Default: the end of the game day.")),
};
const TcRecordType tc_weather_rule_type = TC_RECORD_TYPE("a weather rule", weather_rule_fields, finish_weather_rule);
#undef RECORD

static void finish_npc(TcReader *reader, void *record) {
  TcNpc *npc = record;
  npc->present_when = tc_unless_empty(npc->present_when);
  TC_CHECK_UNIQUE_IDS(reader, npc->weather_rules.list, "rule");
  tc_name_npc(reader, npc, reader->last.first_issue);
}

const TcRange tc_speed_range = {.min = 0.01, .max = 100};

#define RECORD TcNpc
static const TcField npc_fields[] = {
    TC_FIELD("npcId", id, ID, .ids = TC_NPC_IDS, .flags = TC_REQUIRED | TC_OWN_ID, TC_DOC("Unique in the contract.")),
    TC_FIELD("name", name, NOTE, TC_DOC("A display name.")),
    TC_FIELD("tags", tags, ID, .flags = TC_IS_LIST | TC_TAKES_TAGS, TC_DOC("The groups that it belongs to.")),
    TC_FIELD("places", places, NAMED_IDS, .ids = TC_PLACE_IDS,
             TC_DOC("Maps each name such as @post, written without the @, to a location's id.")),
    TC_FIELD("presentWhen", present_when, RECORD, .flags = TC_BY_ADDRESS, .record_type = &tc_when_type,
             TC_DOC("The days on which it is in town. Default: all.")),
    TC_FIELD("speed", speed, NUMBER, .range = &tc_speed_range, .default_value = 1,
             TC_DOC("A route's minutes are divided by this, and rounded up.")),
    TC_DATA_FIELD(data),
    TC_FIELD("entity", entity, RECORD, .record_type = &tc_entity_type,
             TC_DOC("What kind of thing it is. Default: an ordinary NPC.")),
    TC_FIELD("registry", registry, RECORD, .record_type = &tc_registry_type, .alias = "locationRegistry",
             TC_DOC("The locations that only it knows.")),
    TC_FIELD("schedule", schedule, RECORD, .record_type = &tc_schedule_type, .weak_alias = "blocks",
             TC_DOC("Its blocks and variants. Default: no schedule.")),
    TC_FIELD("weatherRules", weather_rules.list, RECORD, .flags = TC_IS_LIST, .record_type = &tc_weather_rule_type,
             .alias = "rules", TC_DOC("Replaces the contract's rules. Empty: it ignores the weather.")),
    TC_FIELD("inheritWeatherRules", weather_rules.inherits, BOOL, TC_DOC("Keep the rules that its own would replace.")),
};
const TcRecordType tc_npc_type = TC_RECORD_TYPE("an NPC", npc_fields, finish_npc);
