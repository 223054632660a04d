#include "contract/write.h"

#include "base/phrases.h"
#include "contract/contract_records.h"

typedef struct {
  TcText *out;
  bool is_contract; /* A whole one is being written. */
  const TcContract *contract;
  const TcNotes *notes;
} Writer;

static void put_ids(TcText *out, const char *key, const TcNames *names) {
  tc_open_array(out, key);
  TC_EACH (const TcName, name, *names) tc_put_symbol(out, NULL, name->symbol);
  tc_close_array(out);
}

static void put_named_lists(TcText *out, const char *key, const TcNamedLists *map) {
  tc_open_object(out, key);
  TC_EACH (const TcNamedList, entry, *map) put_ids(out, entry->key.symbol->text, &entry->names);
  tc_close_object(out);
}

static void put_named_ids(TcText *out, const char *key, const TcNamedIds *map) {
  tc_open_object(out, key);
  TC_EACH (const TcNamedId, entry, *map) tc_put_symbol(out, entry->key.symbol->text, entry->id.symbol);
  tc_close_object(out);
}

void tc_put_variable_value(TcText *out, const char *key, const TcValue *value) {
  if (isnan(value->number))
    tc_put_symbol(out, key, value->name.symbol);
  else
    tc_put_number(out, key, value->number);
}

static void put_assignments(TcText *out, const char *key, const TcAssignments *assignments) {
  tc_open_object(out, key);
  TC_EACH (const TcAssignment, assignment, *assignments)
    tc_put_variable_value(out, assignment->key.symbol->text, &assignment->value);
  tc_close_object(out);
}

static void put_variable_test(TcText *out, const TcVariableTest *test) {
  const char *key = test->key.symbol->text;
  if (test->is_range) {
    tc_open_object(out, key);
    if (isfinite(test->min)) tc_put_number(out, "min", test->min);
    if (isfinite(test->max)) tc_put_number(out, "max", test->max);
    tc_close_object(out);
  } else if (test->values.count == 1) {
    tc_put_variable_value(out, key, test->values.items);
  } else {
    tc_open_array(out, key);
    TC_EACH (const TcValue, value, test->values) tc_put_variable_value(out, NULL, value);
    tc_close_array(out);
  }
}

static void put_variable_tests(TcText *out, const char *key, const TcVariableTests *tests) {
  tc_open_object(out, key);
  TC_EACH (const TcVariableTest, test, *tests) put_variable_test(out, test);
  tc_close_object(out);
}

static void put_set(const Writer *writer, const char *key, const TcField *field, const TcSet *set) {
  TcEnum choices = tc_choices_of(writer->contract, field);
  tc_open_array(writer->out, key);
  for (int i = 0; i < choices.count; i++)
    if (set->members >> i & 1) tc_put_string(writer->out, NULL, choices.names[i]);
  tc_close_array(writer->out);
}

static void put_activity(const Writer *writer, const char *key, const TcActivityChoice *choice) {
  tc_put_string(writer->out, key, writer->contract->activities.items[choice->index].name);
}

static void put_point(TcText *out, const char *key, const TcPoint *point) {
  tc_open_array(out, key);
  tc_put_number(out, NULL, point->x);
  tc_put_number(out, NULL, point->y);
  tc_close_array(out);
}

static bool needs_writing(const Writer *writer, const TcField *field, const void *value) {
  bool is_required = field->flags & TC_REQUIRED && !field->unless;
  bool is_map = field->kind == TC_KIND_ID_MAP || field->kind == TC_KIND_NAMED_IDS ||
                field->kind == TC_KIND_ASSIGNMENTS || field->kind == TC_KIND_VARIABLE_TESTS;
  if (field->flags & TC_IS_LIST || is_map) {
    const TcAnyItems *list = value;
    /* In a contract an empty list can mean something else than none, as "weatherRules" does. */
    return is_required || list->count || (writer->is_contract && list->at);
  }
  switch (field->kind) {
  case TC_KIND_ID:
  case TC_KIND_TAG: return ((const TcName *)value)->symbol;
  case TC_KIND_TEXT:
  case TC_KIND_DATA:
  case TC_KIND_NOTE: return *(const char *const *)value;
  case TC_KIND_BOOL: return is_required || *(const bool *)value != (field->default_value != 0);
  case TC_KIND_OPTIONAL_BOOL: return *(const int *)value != TC_UNSET;
  case TC_KIND_NUMBER:
    return !isnan(*(const double *)value) && (is_required || *(const double *)value != field->default_value);
  case TC_KIND_TIME: return ((const TcTime *)value)->at;
  case TC_KIND_SET: return ((const TcSet *)value)->at;
  case TC_KIND_POINT: return ((const TcPoint *)value)->at;
  case TC_KIND_ACTIVITY: return ((const TcActivityChoice *)value)->at;
  case TC_KIND_OBJECT: return false;
  case TC_KIND_RECORD: return is_required || tc_is_record_given(field, value);
  case TC_KIND_ENUM:
    return *(const int *)value != TC_NONE && (is_required || *(const int *)value != (int)field->default_value);
  case TC_KIND_RUN_DAY: return is_required || ((const TcRunDay *)value)->number != (int)field->default_value;
  default: return is_required || *(const int *)value != (int)field->default_value;
  }
}

static void put_record(const Writer *writer, const char *key, const TcRecordType *type, const void *record);

static void put_value(const Writer *writer, const char *key, const TcField *field, const void *value) {
  TcText *out = writer->out;
  switch (field->kind) {
  case TC_KIND_ID:
  case TC_KIND_TAG: tc_put_symbol(out, key, ((const TcName *)value)->symbol); break;
  case TC_KIND_TEXT:
  case TC_KIND_NOTE: tc_put_string(out, key, *(const char *const *)value); break;
  case TC_KIND_BOOL: tc_put_bool(out, key, *(const bool *)value); break;
  case TC_KIND_OPTIONAL_BOOL: tc_put_bool(out, key, *(const int *)value); break;
  case TC_KIND_NUMBER: tc_put_number(out, key, *(const double *)value); break;
  case TC_KIND_TIME: tc_put_string(out, key, TC_LONG_CLOCK(((const TcTime *)value)->clock)); break;
  case TC_KIND_ENUM: tc_put_string(out, key, tc_choices_of(writer->contract, field).names[*(const int *)value]); break;
  case TC_KIND_ID_MAP: put_named_lists(out, key, value); break;
  case TC_KIND_NAMED_IDS: put_named_ids(out, key, value); break;
  case TC_KIND_ID_GROUP: put_ids(out, key, value); break;
  case TC_KIND_SET: put_set(writer, key, field, value); break;
  case TC_KIND_POINT: put_point(out, key, value); break;
  case TC_KIND_ACTIVITY: put_activity(writer, key, value); break;
  case TC_KIND_RECORD: put_record(writer, key, field->record_type, tc_record_in(field, value)); break;
  case TC_KIND_VALUE: tc_put_variable_value(out, key, value); break;
  case TC_KIND_ASSIGNMENTS: put_assignments(out, key, value); break;
  case TC_KIND_VARIABLE_TESTS: put_variable_tests(out, key, value); break;
  case TC_KIND_DATA: tc_put_json(out, key, *(const char *const *)value); break;
  case TC_KIND_RUN_DAY: tc_put_int(out, key, ((const TcRunDay *)value)->number); break;
  default:
    TC_ASSERT(field->kind == TC_KIND_INT || field->kind == TC_KIND_VERSION || field->kind == TC_KIND_DATE);
    tc_put_int(out, key, *(const int *)value);
  }
}

static void put_list(const Writer *writer, const TcField *field, const TcAnyItems *list) {
  tc_open_array(writer->out, field->key);
  for (int i = 0; i < list->count; i++) {
    if (writer->is_contract && field->kind == TC_KIND_RECORD) tc_start_line(writer->out);
    put_value(writer, NULL, field, list->items + (size_t)i * tc_value_size(field));
  }
  tc_close_array(writer->out);
}

static bool holds_records(const TcRecordType *type, const void *record) {
  for (const TcField *field = type->fields; field < type->fields + type->field_count; field++) {
    const void *value = (const char *)record + field->offset;
    if (field->kind != TC_KIND_RECORD || field->flags & TC_BY_ADDRESS) continue;
    if (field->flags & TC_IS_LIST ? ((const TcAnyItems *)value)->count > 0 : holds_records(field->record_type, value))
      return true;
  }
  return false;
}

static void put_record(const Writer *writer, const char *key, const TcRecordType *type, const void *record) {
  TcText *out = writer->out;
  bool has_lines = writer->is_contract && holds_records(type, record);
  tc_open_object(out, key);
  for (const TcField *field = type->fields; field < type->fields + type->field_count; field++) {
    const void *value = (const char *)record + field->offset;
    if (!needs_writing(writer, field, value)) continue;
    if (has_lines) tc_start_line(out);
    if (field->flags & TC_IS_LIST)
      put_list(writer, field, value);
    else
      put_value(writer, field->key, field, value);
  }
  int notes = writer->notes
                  ? tc_map_get(&writer->notes->index_by_record, tc_notes_key(type, ((const TcRecord *)record)->at))
                  : TC_NONE;
  if (notes != TC_NONE) {
    if (has_lines) tc_start_line(out);
    tc_put_json(out, NULL, tc_text_string(&writer->notes->texts.items[notes]));
  }
  tc_close_object(out);
}

void tc_put_record(TcText *out, const char *key, const TcContract *contract, const TcRecordType *type,
                   const void *record) {
  put_record(&(Writer){.out = out, .contract = contract}, key, type, record);
}

void tc_put_whole_record(TcText *out, const TcContract *contract, const TcNotes *notes, const TcRecordType *type,
                         const void *record) {
  put_record(&(Writer){.out = out, .is_contract = true, .contract = contract, .notes = notes}, NULL, type, record);
}

void tc_put_contract(TcText *out, const TcContract *contract, const TcNotes *notes) {
  tc_put_whole_record(out, contract, notes, &tc_contract_type, contract);
}
