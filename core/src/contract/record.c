#include "contract/record.h"

#include "contract/choices.h"
#include "contract/game_data.h"
#include "contract/members.h"
#include "contract/scalars.h"
#include "contract/shapes.h"
#include "contract/times.h"
#include "contract/variable_values.h"

/* Each `read_` function returns false if it reported a fault. */
static bool read_list(TcReader *reader, const TcField *field, const TcJson *value, TcAnyItems *list);

static bool read_int(TcReader *reader, const TcField *field, const TcJson *value, const TcRange *range, int *target) {
  double number;
  if (!tc_read_number(reader, field, value, range, &number)) return false;
  *target = (int)number;
  return true;
}

static bool read_run_day(TcReader *reader, const TcField *field, const TcJson *value, TcRunDay *day) {
  day->at = value->at;
  return read_int(reader, field, value, field->range, &day->number);
}

static bool read_date(TcReader *reader, const TcField *field, const TcJson *value, int *date) {
  const TcCalendar *calendar = &reader->contract->calendar;
  TcRange dates = {
      .min = 1, .max = calendar->record.is_invalid ? INT32_MAX : calendar->days_per_season, .is_whole = true};
  return read_int(reader, field, value, &dates, date);
}

static bool read_optional_bool(TcReader *reader, const TcField *field, const TcJson *value, int *target) {
  bool is_true;
  if (!tc_read_bool(reader, field, value, &is_true)) return false;
  *target = is_true;
  return true;
}

static bool read_text(TcReader *reader, const TcField *field, const TcJson *value, const char **target) {
  if (value->type == TC_JSON_STRING) {
    *target = tc_copy(reader->arena, value->string, strlen(value->string) + 1);
  } else if (field->kind != TC_KIND_NOTE) {
    tc_report_invalid(reader, field->key, value, "text");
    return false;
  }
  return true;
}

static bool read_id_list(TcReader *reader, const TcField *field, const TcJson *value, TcNames *names) {
  return read_list(reader, &(TcField){.key = field->key, .kind = TC_KIND_ID, .flags = field->flags & TC_TAKES_TAGS},
                   value, (TcAnyItems *)names);
}

static bool read_object(TcReader *reader, const TcField *field, const TcJson *value, TcJson *object) {
  if (!tc_check_object(reader, field, value)) return false;
  *object = *value;
  return true;
}

static bool read_named_ids(TcReader *reader, const TcField *field, const TcJson *value, TcNamedIds *map) {
  /* Only a warning, as a contract may have had a key of this name, for some other use, since the first release. */
  if (value->type != TC_JSON_OBJECT) {
    tc_report(reader->issues, TC_UNKNOWN_KEY, tc_key_of(value->at), NULL,
              "\"%s\" has no effect, as it is not an object that gives an id for each name.", field->key);
    return true;
  }
  *map = (TcNamedIds){.items = TC_NEW(reader->arena, TcNamedId, tc_json_count(value)), .at = value->at};
  bool is_valid = true;
  TC_JSON_EACH (member, value) {
    if (tc_is_blank(&member) || tc_is_note_key(member.key)) continue;
    TcNamedId entry = {0};
    is_valid &= tc_read_key(reader, field, &member, &entry.key) && tc_read_name(reader, field, &member, &entry.id);
    if (entry.id.symbol) map->items[map->count++] = entry;
  }
  return is_valid;
}

static bool read_id_map(TcReader *reader, const TcField *field, const TcJson *value, TcNamedLists *map) {
  if (!tc_check_object(reader, field, value)) return false;
  *map = (TcNamedLists){.items = TC_NEW(reader->arena, TcNamedList, tc_json_count(value)), .at = value->at};
  bool is_valid = true;
  TC_JSON_EACH (member, value) {
    if (tc_is_blank(&member) || (member.type != TC_JSON_ARRAY && tc_is_note_key(member.key))) continue;
    TcNamedList *entry = &map->items[map->count];
    if (tc_read_key(reader, field, &member, &entry->key)) map->count++;
    is_valid &= read_id_list(reader, field, &member, &entry->names);
  }
  return is_valid;
}

static bool read_inner_record(TcReader *reader, const TcField *field, const TcJson *value, void *member) {
  if (field->flags & TC_BY_ADDRESS) *(void **)member = tc_allocate_zeroed(reader->arena, 1, field->record_type->size);
  TcRecord *record = tc_record_in(field, member);
  return tc_read_record(reader, field->record_type, value, record) && !record->is_invalid;
}

/* One value of the field's kind: the whole field, or one item of a list or a set. */
static bool read_value(TcReader *reader, const TcField *field, const TcJson *value, void *target) {
  switch (field->kind) {
  case TC_KIND_ID:
  case TC_KIND_TAG: return tc_read_name(reader, field, value, target);
  case TC_KIND_TEXT:
  case TC_KIND_NOTE: return read_text(reader, field, value, target);
  case TC_KIND_BOOL: return tc_read_bool(reader, field, value, target);
  case TC_KIND_OPTIONAL_BOOL: return read_optional_bool(reader, field, value, target);
  case TC_KIND_INT:
  case TC_KIND_VERSION: return read_int(reader, field, value, field->range, target);
  case TC_KIND_RUN_DAY: return read_run_day(reader, field, value, target);
  case TC_KIND_DATE: return read_date(reader, field, value, target);
  case TC_KIND_NUMBER: return tc_read_number(reader, field, value, field->range, target);
  case TC_KIND_TIME: return tc_read_time(reader, field, value, TC_AS_CLOCK, target);
  case TC_KIND_ENUM: return tc_read_enum(reader, field, value, target);
  case TC_KIND_SET: return tc_read_set_member(reader, field, value, target);
  case TC_KIND_ACTIVITY: return tc_read_activity(reader, field, value, target);
  case TC_KIND_POINT: return tc_read_point(reader, field, value, target);
  case TC_KIND_ID_GROUP: return read_id_list(reader, field, value, target);
  case TC_KIND_ID_MAP: return read_id_map(reader, field, value, target);
  case TC_KIND_NAMED_IDS: return read_named_ids(reader, field, value, target);
  case TC_KIND_VALUE: return tc_read_value(reader, field, value, target);
  case TC_KIND_ASSIGNMENTS: return tc_read_assignments(reader, field, value, target);
  case TC_KIND_VARIABLE_TESTS: return tc_read_variable_tests(reader, field, value, target);
  case TC_KIND_DATA: *(const char **)target = tc_read_game_data(reader, value); return true;
  case TC_KIND_OBJECT: return read_object(reader, field, value, target);
  case TC_KIND_RECORD: return read_inner_record(reader, field, value, target);
  }
  return false;
}

static TcJson items_of(TcReader *reader, const TcField *field, const TcJson *value) {
  TcJson items = tc_as_list(reader, reader->scratch, field, value);
  if (field->flags & TC_CONDITION && !tc_json_count(&items))
    tc_report(reader->issues, TC_EMPTY_CONDITION, value->at, NULL,
              "\"%s\" is an empty list, so it never holds. List what it should allow, or remove it to allow anything.",
              field->key);
  return items;
}

static bool read_set(TcReader *reader, const TcField *field, const TcJson *value, TcSet *set) {
  bool is_valid = true;
  TcJson items = items_of(reader, field, value);
  TC_JSON_EACH (item, &items) is_valid &= read_value(reader, field, &item, set);
  set->at = value->at;
  return is_valid;
}

/* Adds an item to a list that will have at most `capacity`. */
static bool read_item(TcReader *reader, const TcField *field, const TcJson *item, TcAnyItems *list, int capacity) {
  if (field->kind == TC_KIND_ID && tc_is_blank(item)) return true;
  if (field->kind == TC_KIND_RECORD && item->type != TC_JSON_OBJECT &&
      tc_as_record(reader->scratch, field->record_type, item).type != TC_JSON_OBJECT) {
    const char *expected =
        tc_arena_format(reader->scratch, "a list in which each item is %s", field->record_type->name);
    tc_report_invalid(reader, field->key, item, expected);
    return false;
  }
  size_t size = tc_value_size(field);
  /* Not before now, so that a long list of the wrong things takes no memory. */
  if (!list->items) list->items = tc_allocate_zeroed(reader->arena, (size_t)capacity, size);
  TC_ASSERT(list->count < capacity);
  void *target = list->items + (size_t)list->count * size;
  bool is_read = read_value(reader, field, item, target);
  /* A record or a group with a fault inside is kept, for what could be read of it. */
  if (!is_read && field->kind != TC_KIND_RECORD && field->kind != TC_KIND_ID_GROUP) return false;
  bool is_absent_id = field->kind == TC_KIND_ID && !((TcName *)target)->symbol;
  if (!is_absent_id) list->count++;
  return true;
}

static bool read_list(TcReader *reader, const TcField *field, const TcJson *value, TcAnyItems *list) {
  *list = (TcAnyItems){.at = value->at};
  bool is_valid = true;
  TcJson items = items_of(reader, field, value);
  int count = tc_json_count(&items);
  TC_JSON_EACH (item, &items) {
    TcArenaMark mark = tc_arena_mark(reader->scratch);
    is_valid &= read_item(reader, field, &item, list, count);
    tc_arena_rewind(reader->scratch, mark);
  }
  return is_valid;
}

/* An NPC's "tags" are ours only as a list of them. A contract may have had others since the first release. */
static bool is_foreign_object(TcReader *reader, const TcField *field, const TcJson *value) {
  if (value->type != TC_JSON_OBJECT || strcmp(field->key, "tags") != 0) return false;
  TcJson first = tc_json_first(value);
  if (first.key && (tc_same_word(first.key, "tagName") || tc_same_word(first.key, "gameplayTags"))) return false;
  tc_report(reader->issues, TC_UNKNOWN_KEY, tc_key_of(value->at), NULL, "\"tags\" has no effect, as it is not a list.");
  return true;
}

static bool read_field(TcReader *reader, const TcField *field, const TcMember *member, void *target) {
  if (field->flags & TC_IS_LIST)
    return is_foreign_object(reader, field, &member->value) || read_list(reader, field, &member->value, target);
  if (field->kind == TC_KIND_SET) return read_set(reader, field, &member->value, target);
  if (member->minutes) return tc_read_hour_and_minute(reader, field, &member->value, &member->minutes->value, target);
  if (member->unit != TC_AS_CLOCK) return tc_read_time(reader, field, &member->value, member->unit, target);
  return read_value(reader, field, &member->value, target);
}

static bool is_excused(const TcRecordType *type, const TcField *field, const TcRecord *record,
                       TcFieldMask faulty_fields) {
  if (!field->unless) return false;
  const TcField *excuse = tc_field_named(type, field->unless);
  return *((const bool *)record + excuse->offset) || faulty_fields >> (excuse - type->fields) & 1;
}

static void read_fields(TcReader *reader, const TcRecordType *type, const TcJson *object, TcRecord *record) {
  int first_issue = reader->issues->list.count;
  TcMembers members;
  tc_match_members(reader, type, object, &members);

  TcFieldMask given_fields = 0, faulty_fields = 0;
  for (int i = 0; i < type->field_count; i++) {
    const TcField *field = &type->fields[i];
    const TcMember *member = members.present >> i & 1 ? members.by_field[i] : NULL;
    if (member && (member->minutes || !tc_is_unset(field, &member->value))) {
      given_fields |= (TcFieldMask)1 << i;
      if (read_field(reader, field, member, (char *)record + field->offset)) continue;
    } else {
      if (!(field->flags & TC_REQUIRED) || is_excused(type, field, record, faulty_fields)) continue;
      tc_report(reader->issues, TC_MISSING_FIELD, record->at, NULL, "\"%s\" is %s, and %s needs it.", field->key,
                member ? "empty" : "missing", type->name);
    }
    faulty_fields |= (TcFieldMask)1 << i;
    if (field->flags & TC_INVALIDATES_RECORD) record->is_invalid = true;
  }
  reader->last.type = type;
  reader->last.record = record;
  reader->last.given_fields = given_fields;
  reader->last.faulty_fields = faulty_fields;
  reader->last.first_issue = first_issue;
}

bool tc_read_record(TcReader *reader, const TcRecordType *type, const TcJson *value, void *record) {
  TcRecord *header = record;
  TC_ASSERT(!header->at);
  tc_set_defaults(type, record);
  TcJson object = tc_as_record(reader->scratch, type, value);
  if (object.type != TC_JSON_OBJECT) {
    header->is_invalid = true;
    tc_report_invalid(reader, value->key, value,
                      tc_arena_format(reader->scratch, "%s, which is an object", type->name));
    return false;
  }
  header->at = object.at;
  read_fields(reader, type, &object, header);
  if (type->finish) type->finish(reader, record);
  return true;
}
