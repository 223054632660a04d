#include "contract/variable_values.h"

#include "base/phrases.h"
#include "contract/references.h"
#include "contract/scalars.h"
#include "json/build.h"

#include <math.h>

bool tc_read_value(TcReader *reader, const TcField *field, const TcJson *json, TcValue *value) {
  if (json->type != TC_JSON_NUMBER && (json->type != TC_JSON_STRING || tc_is_blank(json))) {
    tc_report_invalid(reader, field->key, json,
                      json->type == TC_JSON_BOOLEAN ? "a number or a name (for true or false, use a flag)"
                                                    : "a number or a name");
    return false;
  }
  double number;
  if (!tc_to_number(json, &number)) {
    value->number = NAN;
    return tc_read_name(reader, &(TcField){.key = field->key, .kind = TC_KIND_ID, .flags = TC_KEEPS_NONE}, json,
                        &value->name);
  }
  if (!tc_read_number(reader, field, json, &tc_any_number, &number)) return false;
  value->number = number + 0.0; /* So that -0 is 0. */
  const char *digits = TC_NUMBER(value->number);
  value->name = (TcName){.symbol = tc_intern(reader->symbols, digits, (int)strlen(digits)), .at = json->at};
  return true;
}

/* A variable may well be called "name" or "_stage", so only these are notes, and only if they are not declared. */
static bool is_passed_over(const TcReader *reader, const TcJson *member) {
  if (tc_is_blank(member)) return true;
  if (*member->key != '_' && *member->key != '$') return false;
  TC_EACH (const TcVariable, variable, reader->contract->variables) {
    if (variable->id.symbol && !strcmp(variable->id.symbol->text, member->key)) return false;
  }
  return true;
}

bool tc_read_assignments(TcReader *reader, const TcField *field, const TcJson *object, TcAssignments *assignments) {
  if (!tc_check_object(reader, field, object)) return false;
  *assignments = (TcAssignments){.items = TC_NEW(reader->arena, TcAssignment, tc_json_count(object)), .at = object->at};
  bool is_valid = true;
  TC_JSON_EACH (member, object) {
    if (is_passed_over(reader, &member)) continue;
    TcAssignment read = {.variable = TC_NONE};
    bool is_read = tc_read_key(reader, field, &member, &read.key) &&
                   tc_read_value(reader, &(TcField){.key = read.key.symbol->text}, &member, &read.value);
    if (is_read) assignments->items[assignments->count++] = read;
    is_valid &= is_read;
  }
  if (assignments->count)
    tc_check_unique_ids(reader, &assignments->items[0].key, assignments->count, sizeof(TcAssignment), "variable");
  return is_valid;
}

static bool read_range(TcReader *reader, const TcJson *object, TcVariableTest *test) {
  test->is_range = true;
  test->values.at = object->at;
  TC_JSON_EACH (member, object) {
    if (tc_is_blank(&member) || tc_is_note_key(member.key)) continue;
    bool is_min = tc_same_word(member.key, "min");
    if (!is_min && !tc_same_word(member.key, "max")) {
      tc_report(reader->issues, TC_INVALID_VALUE, tc_key_of(member.at), NULL,
                "A range of values has \"min\", \"max\" or both, and no %s.", TC_QUOTE(member.key));
      return false;
    }
    const TcField bound = {.key = is_min ? "min" : "max"};
    if (!tc_read_number(reader, &bound, &member, &tc_any_number, is_min ? &test->min : &test->max)) return false;
  }
  return true;
}

static bool read_allowed_values(TcReader *reader, const TcJson *json, TcVariableTest *test) {
  const TcField field = {.key = test->key.symbol->text};
  bool is_list = json->type == TC_JSON_ARRAY;
  TcValues *values = &test->values;
  *values = (TcValues){.items = TC_NEW(reader->arena, TcValue, is_list ? tc_json_count(json) : 1), .at = json->at};
  if (!is_list) return tc_read_value(reader, &field, json, &values->items[values->count++]);
  TC_JSON_EACH (item, json) {
    if (!tc_read_value(reader, &field, &item, &values->items[values->count++])) return false;
  }
  return true;
}

bool tc_read_variable_tests(TcReader *reader, const TcField *field, const TcJson *object, TcVariableTests *tests) {
  if (!tc_check_object(reader, field, object)) return false;
  *tests = (TcVariableTests){.items = TC_NEW(reader->arena, TcVariableTest, tc_json_count(object)), .at = object->at};
  bool is_valid = true;
  TC_JSON_EACH (member, object) {
    if (is_passed_over(reader, &member)) continue;
    TcVariableTest test = {.min = -INFINITY, .max = INFINITY, .variable = TC_NONE};
    bool is_read = tc_read_key(reader, field, &member, &test.key) &&
                   (member.type == TC_JSON_OBJECT ? read_range : read_allowed_values)(reader, &member, &test);
    if (is_read) tests->items[tests->count++] = test;
    is_valid &= is_read;
  }
  if (tests->count) tc_check_unique_ids(reader, &tests->items[0].key, tests->count, sizeof(TcVariableTest), "variable");
  return is_valid;
}
