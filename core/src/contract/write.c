#include "contract/write.h"

#include "base/phrases.h"

typedef TC_ITEMS(const char) AnyItems;

static void put_named_lists(TcText *out, const char *key, const TcNamedLists *map) {
  tc_open_object(out, key);
  TC_EACH (const TcNamedList, entry, *map) {
    tc_open_array(out, entry->key.symbol->text);
    TC_EACH (const TcName, name, entry->names) tc_put_symbol(out, NULL, name->symbol);
    tc_close_array(out);
  }
  tc_close_object(out);
}

static bool needs_writing(const TcField *field, const void *value) {
  bool is_required = field->flags & TC_REQUIRED;
  if (field->flags & TC_IS_LIST || field->kind == TC_KIND_ID_MAP)
    return is_required || ((const AnyItems *)value)->count;
  switch (field->kind) {
  case TC_KIND_ID:
  case TC_KIND_TAG: return ((const TcName *)value)->symbol;
  case TC_KIND_TEXT:
  case TC_KIND_NOTE: return *(const char *const *)value;
  case TC_KIND_BOOL: return is_required || *(const bool *)value != (field->default_value != 0);
  case TC_KIND_OPTIONAL_BOOL: return *(const int *)value != TC_UNSET;
  case TC_KIND_NUMBER:
    return !isnan(*(const double *)value) && (is_required || *(const double *)value != field->default_value);
  case TC_KIND_TIME: return ((const TcTime *)value)->at;
  case TC_KIND_RECORD: return is_required || ((const TcRecord *)value)->at;
  case TC_KIND_ENUM:
    return *(const int *)value != TC_NONE && (is_required || *(const int *)value != (int)field->default_value);
  case TC_KIND_RUN_DAY: return is_required || ((const TcRunDay *)value)->number != (int)field->default_value;
  default: return is_required || *(const int *)value != (int)field->default_value;
  }
}

static void put_value(TcText *out, const char *key, const TcField *field, const void *value) {
  switch (field->kind) {
  case TC_KIND_ID:
  case TC_KIND_TAG: tc_put_symbol(out, key, ((const TcName *)value)->symbol); break;
  case TC_KIND_TEXT:
  case TC_KIND_NOTE: tc_put_string(out, key, *(const char *const *)value); break;
  case TC_KIND_BOOL: tc_put_bool(out, key, *(const bool *)value); break;
  case TC_KIND_OPTIONAL_BOOL: tc_put_bool(out, key, *(const int *)value); break;
  case TC_KIND_NUMBER: tc_put_number(out, key, *(const double *)value); break;
  case TC_KIND_TIME: tc_put_string(out, key, TC_LONG_CLOCK(((const TcTime *)value)->clock)); break;
  case TC_KIND_ENUM: tc_put_string(out, key, field->choices->names[*(const int *)value]); break;
  case TC_KIND_ID_MAP: put_named_lists(out, key, value); break;
  case TC_KIND_RECORD: tc_put_record(out, key, field->record_type, value); break;
  case TC_KIND_RUN_DAY: tc_put_int(out, key, ((const TcRunDay *)value)->number); break;
  default:
    TC_ASSERT(field->kind == TC_KIND_INT || field->kind == TC_KIND_VERSION);
    tc_put_int(out, key, *(const int *)value);
  }
}

void tc_put_record(TcText *out, const char *key, const TcRecordType *type, const void *record) {
  tc_open_object(out, key);
  for (const TcField *field = type->fields; field < type->fields + type->field_count; field++) {
    const void *value = (const char *)record + field->offset;
    if (!needs_writing(field, value)) continue;
    if (!(field->flags & TC_IS_LIST)) {
      put_value(out, field->key, field, value);
      continue;
    }
    const AnyItems *list = value;
    tc_open_array(out, field->key);
    for (int i = 0; i < list->count; i++) put_value(out, NULL, field, list->items + (size_t)i * tc_value_size(field));
    tc_close_array(out);
  }
  tc_close_object(out);
}
