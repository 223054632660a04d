#include "contract/record.h"

#include "contract/choices.h"
#include "contract/scalars.h"
#include "contract/times.h"

/* Any TC_ITEMS, with its items as bytes. */
typedef TC_ITEMS(char) AnyItems;

/* Each `read_` function returns false if it reported a fault. */
static bool read_list(TcReader *reader, const TcField *field, const TcJson *value, AnyItems *list);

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
  return read_list(reader, &(TcField){.key = field->key, .kind = TC_KIND_ID}, value, (AnyItems *)names);
}

static bool read_id_map(TcReader *reader, const TcField *field, const TcJson *value, TcNamedLists *map) {
  if (value->type != TC_JSON_OBJECT) {
    tc_report_invalid(reader, field->key, value, "an object");
    return false;
  }
  *map = (TcNamedLists){.items = TC_NEW(reader->arena, TcNamedList, tc_json_count(value)), .at = value->at};
  const TcField key_field = {.key = field->key, .kind = TC_KIND_ID, .flags = TC_REQUIRED};
  bool is_valid = true;
  TcJson member;
  for (TcJsonWalk walk = tc_json_walk(value); tc_json_next(&walk, &member);) {
    if (tc_is_blank(&member) || (member.type != TC_JSON_ARRAY && tc_is_note_key(member.key))) continue;
    TcJson key = {.type = TC_JSON_STRING, .at = tc_key_of(member.at), .string = member.key};
    TcNamedList *entry = &map->items[map->count];
    if (tc_read_name(reader, &key_field, &key, &entry->key)) map->count++;
    is_valid &= read_id_list(reader, field, &member, &entry->names);
  }
  return is_valid;
}

/* One value of the field's kind: the whole field, or one item of a list or a set. */
static bool read_value(TcReader *reader, const TcField *field, const TcJson *value, TcTimeUnit unit, void *target) {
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
  case TC_KIND_TIME: return tc_read_time(reader, field, value, unit, target);
  case TC_KIND_ENUM: return tc_read_enum(reader, field, value, target);
  case TC_KIND_SET: return tc_read_set_member(reader, field, value, target);
  case TC_KIND_ACTIVITY: return tc_read_activity(reader, field, value, target);
  case TC_KIND_POINT: return tc_read_point(reader, field, value, target);
  case TC_KIND_ID_GROUP: return read_id_list(reader, field, value, target);
  case TC_KIND_ID_MAP: return read_id_map(reader, field, value, target);
  case TC_KIND_RECORD:
    return tc_read_record(reader, field->record_type, value, target) && !((TcRecord *)target)->is_invalid;
  }
  return false;
}

/* The items of a list or a set. A single value stands for a list of one. */
typedef struct {
  TcJsonWalk walk;
  const TcJson *single;
  int count;
} Items;

/* `["a", "b"]` where a list of groups is expected is one group, not two of one flag each. */
static bool is_one_group(const TcField *field, const TcJson *value) {
  TcJson first;
  TcJsonWalk walk = tc_json_walk(value);
  return field->kind == TC_KIND_ID_GROUP && tc_json_next(&walk, &first) && first.type != TC_JSON_ARRAY;
}

static Items begin_items(TcReader *reader, const TcField *field, const TcJson *value) {
  if (value->type != TC_JSON_ARRAY || is_one_group(field, value)) return (Items){.single = value, .count = 1};
  Items items = {.walk = tc_json_walk(value), .count = tc_json_count(value)};
  if (!items.count && field->flags & TC_CONDITION)
    tc_report(reader->issues, TC_EMPTY_CONDITION, value->at, NULL,
              "\"%s\" is an empty list, so it never holds. List what it should allow, or remove it to allow anything.",
              field->key);
  return items;
}

static bool next_item(Items *items, TcJson *item) {
  if (!items->single) return tc_json_next(&items->walk, item);
  *item = *items->single;
  items->single = NULL;
  return true;
}

static bool read_set(TcReader *reader, const TcField *field, const TcJson *value, TcSet *set) {
  bool is_valid = true;
  TcJson item;
  for (Items items = begin_items(reader, field, value); next_item(&items, &item);)
    is_valid &= read_value(reader, field, &item, TC_AS_CLOCK, set);
  set->at = value->at;
  return is_valid;
}

/* Adds an item to a list that will have at most `capacity`. */
static bool read_item(TcReader *reader, const TcField *field, const TcJson *item, AnyItems *list, int capacity) {
  if (field->kind == TC_KIND_ID && tc_is_blank(item)) return true;
  if (field->kind == TC_KIND_RECORD && item->type != TC_JSON_OBJECT) {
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
  bool is_read = read_value(reader, field, item, TC_AS_CLOCK, target);
  /* A record or a group with a fault inside is kept, for what could be read of it. */
  if (!is_read && field->kind != TC_KIND_RECORD && field->kind != TC_KIND_ID_GROUP) return false;
  bool is_absent_id = field->kind == TC_KIND_ID && !((TcName *)target)->symbol;
  if (!is_absent_id) list->count++;
  return true;
}

static bool read_list(TcReader *reader, const TcField *field, const TcJson *value, AnyItems *list) {
  *list = (AnyItems){.at = value->at};
  bool is_valid = true;
  TcJson item;
  for (Items items = begin_items(reader, field, value); next_item(&items, &item);) {
    TcArenaMark mark = tc_arena_mark(reader->scratch);
    is_valid &= read_item(reader, field, &item, list, items.count);
    tc_arena_rewind(reader->scratch, mark);
  }
  return is_valid;
}

/* An object's member that spells a field. */
typedef struct {
  TcJson value;
  TcTimeUnit unit;
} Member;

typedef struct {
  TcFieldMask present;
  const Member *by_field[TC_MAX_FIELDS];
  Member in_order[TC_MAX_FIELDS + 1]; /* The extra slot takes an unknown or repeated key. */
} Members;

static void report_duplicate_key(TcReader *reader, const TcField *field, const TcJson *first, const TcJson *second) {
  TcSourceOffset at = tc_key_of(second->at);
  TcIssue *issue;
  if (!strcmp(first->key, second->key))
    issue = tc_report(reader->issues, TC_DUPLICATE_KEY, at, NULL,
                      "The key %s is written twice, and programs disagree on which counts. Keep one.",
                      TC_QUOTE(first->key));
  else
    issue = tc_report(reader->issues, TC_DUPLICATE_KEY, at, NULL, "%s and %s both give \"%s\". Keep one of them.",
                      TC_QUOTE(first->key), TC_QUOTE(second->key), field->key);
  tc_relate(reader->issues, issue, tc_key_of(first->at), "The first is here.");
}

static void match_members(TcReader *reader, const TcRecordType *type, const TcJson *object, Members *members) {
  TC_ASSERT(type->field_count <= TC_MAX_FIELDS);
  members->present = 0;
  Member *member = members->in_order;
  for (TcJsonWalk walk = tc_json_walk(object); tc_json_next(&walk, &member->value);) {
    int index = tc_match_key(type, member->value.key, &member->unit);
    if (index == TC_NONE) {
      if (!tc_is_note_key(member->value.key)) tc_report_unknown_key(reader, type, &member->value);
    } else if (!(members->present >> index & 1)) {
      members->present |= 1U << index;
      members->by_field[index] = member++;
    } else if (type->fields[index].kind != TC_KIND_NOTE) {
      report_duplicate_key(reader, &type->fields[index], &members->by_field[index]->value, &member->value);
    }
  }
}

/* `member` is NULL if the object has none for the field. */
static bool read_field(TcReader *reader, const TcRecordType *type, const TcField *field, const Member *member,
                       TcRecord *record) {
  void *target = (char *)record + field->offset;
  if (!member || tc_is_blank(&member->value)) {
    if (!(field->flags & TC_REQUIRED)) return true;
    tc_report(reader->issues, TC_MISSING_FIELD, record->at, NULL, "\"%s\" is %s, and %s needs it.", field->key,
              member ? "empty" : "missing", type->name);
    return false;
  }
  if (field->flags & TC_IS_LIST) return read_list(reader, field, &member->value, target);
  if (field->kind == TC_KIND_SET) return read_set(reader, field, &member->value, target);
  return read_value(reader, field, &member->value, member->unit, target);
}

bool tc_read_record(TcReader *reader, const TcRecordType *type, const TcJson *value, void *record) {
  TcRecord *header = record;
  TC_ASSERT(!header->at);
  tc_set_defaults(type, record);
  if (value->type != TC_JSON_OBJECT) {
    header->is_invalid = true;
    tc_report_invalid(reader, value->key, value,
                      tc_arena_format(reader->scratch, "%s, which is an object", type->name));
    return false;
  }
  header->at = value->at;
  int first_issue = reader->issues->list.count;
  Members members;
  match_members(reader, type, value, &members);

  TcFieldMask faulty_fields = 0;
  for (int i = 0; i < type->field_count; i++) {
    const TcField *field = &type->fields[i];
    const Member *member = members.present >> i & 1 ? members.by_field[i] : NULL;
    if (read_field(reader, type, field, member, header)) continue;
    faulty_fields |= 1U << i;
    if (field->flags & TC_INVALIDATES_RECORD) header->is_invalid = true;
  }
  reader->last.type = type;
  reader->last.record = record;
  reader->last.faulty_fields = faulty_fields;
  reader->last.first_issue = first_issue;
  if (type->finish) type->finish(reader, record);
  return true;
}
