#include "contract/story_records.h"

#include "base/phrases.h"
#include "contract/references.h"

static void finish_variable(TcReader *reader, void *record) {
  TcVariable *variable = record;
  if (variable->values.count) {
    tc_check_unique_ids(reader, &variable->values.items[0].name, variable->values.count, sizeof(TcValue), "value");
  } else if (!variable->record.is_invalid) {
    tc_report(reader->issues, TC_INVALID_VALUE, variable->values.at, NULL, "A variable needs at least one value.");
    variable->record.is_invalid = true;
  }
}

#define RECORD TcVariable
static const TcField variable_fields[] = {
    TC_FIELD("variableId", id, ID, .flags = TC_REQUIRED | TC_OWN_ID | TC_INVALIDATES_RECORD,
             TC_DOC("Unique in the contract.")),
    TC_FIELD("values", values, VALUE, .flags = TC_IS_LIST | TC_REQUIRED | TC_INVALIDATES_RECORD,
             TC_DOC("The numbers or names that it can be. It has the first unless told otherwise.")),
};
const TcRecordType tc_variable_type = TC_RECORD_TYPE("a variable", variable_fields, finish_variable);
#undef RECORD

/* Returns false after reporting that the name is taken. */
static bool check_new_name(TcReader *reader, TcName name) {
  const TcContract *contract = reader->contract;
  for (int type = 0; type < contract->weather_type_count; type++) {
    if (!tc_same_word(contract->weather_names[type], name.symbol->text)) continue;
    const TcOwnWeatherType *first = contract->own_weather_by_type[type];
    TcIssue *issue = tc_report(reader->issues, TC_DUPLICATE_ID, name.at, NULL,
                               "%s is a type of weather already. Give this another name.", TC_QUOTE_ID(name.symbol));
    if (first) tc_relate(reader->issues, issue, first->name.at, "The first is here.");
    return false;
  }
  return true;
}

static void finish_own_weather(TcReader *reader, void *record) {
  TcOwnWeatherType *own = record;
  TcContract *contract = tc_contract_being_read(reader);
  /* So that the name can still be used, and one mistake gives one issue. */
  if (own->like == TC_NONE) own->like = TC_WEATHER_CLOUDY;
  if (!own->name.symbol || !check_new_name(reader, own->name)) return;
  if (contract->weather_type_count == TC_MAX_WEATHER_TYPES) {
    tc_report(reader->issues, TC_LIMIT_EXCEEDED, own->name.at, NULL, "A town can have %d types of weather of its own.",
              TC_MAX_WEATHER_TYPES - TC_FIRST_OWN_WEATHER);
    return;
  }
  contract->weather_names[contract->weather_type_count] = own->name.symbol->text;
  contract->own_weather_by_type[contract->weather_type_count++] = own;
}

#define RECORD TcOwnWeatherType
static const TcField own_weather_fields[] = {
    TC_FIELD("weatherType", name, ID, .flags = TC_REQUIRED | TC_OWN_ID | TC_SHORTHAND, TC_DOC("Its name.")),
    TC_FIELD("like", like, ENUM, .flags = TC_REQUIRED, .choices = &tc_built_in_weather_types,
             TC_DOC("It also meets the conditions that name this type.")),
};
const TcRecordType tc_own_weather_type = TC_RECORD_TYPE("a weather type", own_weather_fields, finish_own_weather);
