#include "contract/fields.h"

const TcRange tc_any_int = {.min = -INT32_MAX, .max = INT32_MAX, .is_whole = true};
const TcRange tc_any_number = {.min = -1e300, .max = 1e300};
const TcRange tc_count_range = {.min = 0, .max = INT32_MAX, .is_whole = true};
const TcRange tc_fraction_range = {.min = 0, .max = 1};
const TcRange tc_day_range = {.min = -TC_MAX_DAY, .max = TC_MAX_DAY, .is_whole = true};
const TcRange tc_seed_range = {.min = -9007199254740991.0, .max = 9007199254740991.0, .is_whole = true};
const TcRange tc_version_range = {.min = 1, .max = TC_FORMAT_VERSION, .is_whole = true};

#define NAMES(...)                                                                                                     \
  .names = (const char *const[]){__VA_ARGS__},                                                                         \
  .count = (int)(sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *))
#define WEATHER_TYPES "Sunny", "Clear", "Cloudy", "Fog", "Rain", "Storm", "Snow", "ExtremeCold"

const TcEnum tc_binding_types = {NAMES("Home", "Workplace", "TavernSeat", "Shelter", "Outdoor", "Custom")};
const TcEnum tc_built_in_activities = {
    NAMES("Sleep", "Eat", "Work", "TavernVisit", "Socialize", "Patrol", "Leisure", "Idle", "Custom")};
const TcEnum tc_built_in_weather_types = {NAMES(WEATHER_TYPES)};
const TcEnum tc_weather_types = {NAMES(WEATHER_TYPES)};
const TcEnum tc_weather_types_or_none = {NAMES(WEATHER_TYPES, "None")};
const TcEnum tc_responses = {NAMES("SeekShelter", "StayIndoors", "GoOutside", "None")};
const TcEnum tc_event_types = {NAMES("Combat", "PlayerInteraction", "Weather", "Custom")};
const TcEnum tc_entity_types = {NAMES("NPC", "Enemy", "Object", "SemiNPC"), .takes_numbers = true};
const TcEnum tc_modes = {NAMES("Replace", "Overlay")};
const TcEnum tc_shifts = {NAMES("Earliest", "Latest", "None", "Seeded", "Exact")};
const TcEnum tc_states = {NAMES("Scheduled", "Idle", "Interrupted", "Held", "Absent")};
const TcEnum tc_picks = {NAMES("InOrder", "Random", "Nearest")};
const TcEnum tc_table_kinds = {NAMES("blocks", "variants", "routines", "npcs", "locations", "waypoints", "routes",
                                     "weatherRules", "activities", "expectations", "scenarios", "variables",
                                     "weatherTypes")};
const TcEnum tc_dialects = {NAMES("Unreal")};
const TcEnum tc_weekdays = {NAMES("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")};
const TcEnum tc_seasons = {NAMES("Spring", "Summer", "Fall", "Winter")};

const TcField *tc_field_named(const TcRecordType *type, const char *key) {
  const TcField *field = type->fields;
  for (; strcmp(field->key, key) != 0; field++) TC_ASSERT(field + 1 < type->fields + type->field_count);
  return field;
}

const TcField *tc_field_with(const TcRecordType *type, TcFieldFlag flag) {
  for (int i = 0; i < type->field_count; i++)
    if (type->fields[i].flags & flag) return &type->fields[i];
  return NULL;
}

TcEnum tc_choices_of(const TcContract *contract, const TcField *field) {
  const TcCalendar *calendar = &contract->calendar;
  if (tc_takes_own_weather(field))
    return (TcEnum){.names = contract->weather_names,
                    .count = contract->weather_type_count,
                    .left_out = field->choices == &tc_weather_types ? 1U << TC_WEATHER_NONE : 0};
  if (field->choices == &tc_weekdays) return (TcEnum){.names = calendar->weekdays, .count = calendar->weekday_count};
  if (field->choices == &tc_seasons) return (TcEnum){.names = calendar->seasons, .count = calendar->season_count};
  return *field->choices;
}

size_t tc_value_size(const TcField *field) {
  switch (field->kind) {
  case TC_KIND_ID:
  case TC_KIND_TAG: return sizeof(TcName);
  case TC_KIND_TEXT:
  case TC_KIND_DATA:
  case TC_KIND_NOTE: return sizeof(const char *);
  case TC_KIND_BOOL: return sizeof(bool);
  case TC_KIND_OPTIONAL_BOOL:
  case TC_KIND_INT:
  case TC_KIND_DATE:
  case TC_KIND_VERSION:
  case TC_KIND_ENUM: return sizeof(int);
  case TC_KIND_RUN_DAY: return sizeof(TcRunDay);
  case TC_KIND_NUMBER: return sizeof(double);
  case TC_KIND_TIME: return sizeof(TcTime);
  case TC_KIND_SET: return sizeof(TcSet);
  case TC_KIND_ACTIVITY: return sizeof(TcActivityChoice);
  case TC_KIND_POINT: return sizeof(TcPoint);
  case TC_KIND_ID_GROUP: return sizeof(TcNames);
  case TC_KIND_ID_MAP: return sizeof(TcNamedLists);
  case TC_KIND_NAMED_IDS: return sizeof(TcNamedIds);
  case TC_KIND_VALUE: return sizeof(TcValue);
  case TC_KIND_ASSIGNMENTS: return sizeof(TcAssignments);
  case TC_KIND_VARIABLE_TESTS: return sizeof(TcVariableTests);
  case TC_KIND_OBJECT: return sizeof(TcJson);
  case TC_KIND_RECORD: break;
  }
  return field->record_type->size;
}

bool tc_mask_has_member(TcFieldMask mask, const TcRecordType *type, const void *record, const void *member) {
  for (int i = 0; i < type->field_count; i++)
    if ((const char *)record + type->fields[i].offset == member) return mask >> i & 1;
  TC_ASSERT(!"the member is not a field of the record");
  return false;
}

static void set_default(const TcField *field, void *target) {
  if (field->flags & (TC_IS_LIST | TC_BY_ADDRESS)) return;
  switch (field->kind) {
  case TC_KIND_BOOL: *(bool *)target = field->default_value != 0; break;
  case TC_KIND_NUMBER: *(double *)target = field->default_value; break;
  case TC_KIND_OPTIONAL_BOOL: *(int *)target = TC_UNSET; break;
  case TC_KIND_ACTIVITY: ((TcActivityChoice *)target)->index = TC_CUSTOM_ACTIVITY; break;
  case TC_KIND_RECORD: tc_set_defaults(field->record_type, target); break;
  case TC_KIND_ENUM: *(int *)target = field->flags & TC_REQUIRED ? TC_NONE : (int)field->default_value; break;
  case TC_KIND_RUN_DAY: ((TcRunDay *)target)->number = (int)field->default_value; break;
  case TC_KIND_INT:
  case TC_KIND_VERSION: *(int *)target = (int)field->default_value; break;
  default: break;
  }
}

void tc_set_defaults(const TcRecordType *type, void *record) {
  for (int i = 0; i < type->field_count; i++) set_default(&type->fields[i], (char *)record + type->fields[i].offset);
}
