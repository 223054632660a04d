#include "contract/reader.h"

#include "base/bytes.h"

typedef TC_ITEMS(char) AnyItems;

typedef struct {
  TcJson value;
  TcTimeUnit unit;
} Member;

typedef struct {
  Member as_written[TC_MAX_FIELDS + 1];
  const Member *of_field[TC_MAX_FIELDS];
  uint32_t written; /* A bit for each field that has a member. */
} Members;

static void set_default(const TcField *field, void *target) {
  if (field->flags & TC_IS_LIST) return;
  switch ((TcKind)field->kind) {
  case TC_KIND_BOOL: *(bool *)target = field->initial != 0; break;
  case TC_KIND_NUMBER: *(double *)target = field->initial; break;
  case TC_KIND_OPTIONAL_BOOL: *(int *)target = TC_UNSET; break;
  case TC_KIND_ACTIVITY: ((TcActivityChoice *)target)->index = TC_CUSTOM_ACTIVITY; break;
  case TC_KIND_RECORD: tc_set_defaults(field->detail, target); break;
  case TC_KIND_ENUM: *(int *)target = field->flags & TC_REQUIRED ? TC_NONE : (int)field->initial; break;
  case TC_KIND_INT:
  case TC_KIND_RUN_DAY:
  case TC_KIND_VERSION: *(int *)target = (int)field->initial; break;
  default: break;
  }
}

/* A record starts zeroed, and for most kinds an `initial` of 0 means just that. */
static inline bool needs_default(const TcField *field) {
  const uint32_t never_zeroed =
      1U << TC_KIND_OPTIONAL_BOOL | 1U << TC_KIND_ACTIVITY | 1U << TC_KIND_RECORD | 1U << TC_KIND_ENUM;
  return field->initial != 0 || never_zeroed >> field->kind & 1;
}

static struct TcTypeMemo memo_of(TcReader *reader, const TcRecordType *type) {
  struct TcTypeMemo *memo = &reader->memos[(type->size + (size_t)type->field_count) % TC_COUNT(reader->memos)];
  if (memo->type == type) return *memo;
  *memo = (struct TcTypeMemo){.type = type};
  for (int i = 0; i < type->field_count; i++) {
    memo->defaults |= (uint32_t)needs_default(&type->fields[i]) << i;
    memo->required |= (uint32_t)((type->fields[i].flags & TC_REQUIRED) != 0) << i;
  }
  return *memo;
}

void tc_set_defaults(const TcRecordType *type, void *record) {
  for (const TcField *field = type->fields; field < type->fields + type->field_count; field++)
    if (needs_default(field)) set_default(field, (char *)record + field->offset);
}

static bool read_int(TcReader *reader, const TcField *field, const TcJson *value, const TcRange *range, int *target) {
  double number;
  if (!tc_read_number(reader, field, value, range, &number)) return false;
  *target = (int)number;
  return true;
}

static bool read_text(TcReader *reader, const TcField *field, const TcJson *value, const char **target) {
  if (value->type == TC_JSON_STRING)
    *target = tc_copy(reader->arena, value->string, strlen(value->string) + 1);
  else if (field->kind != TC_KIND_NOTE)
    tc_report_invalid(reader, field, value, "text");
  return *target || field->kind == TC_KIND_NOTE;
}

static bool read_list(TcReader *reader, const TcField *field, const TcJson *value, AnyItems *list);

static bool read_id_list(TcReader *reader, const TcField *field, const TcJson *value, TcNames *names) {
  return read_list(reader, &(TcField){.key = field->key, .kind = TC_KIND_ID}, value, (AnyItems *)names);
}

static bool read_id_map(TcReader *reader, const TcField *field, const TcJson *value, AnyItems *map) {
  if (value->type != TC_JSON_OBJECT) return !tc_report_invalid(reader, field, value, "an object");
  TcNamedList *entries = TC_NEW(reader->arena, TcNamedList, tc_json_count(value));
  *map = (AnyItems){.items = (char *)entries, .count = 0, .at = value->at};
  bool is_valid = true;
  TcJson member;
  for (TcJsonWalk walk = tc_json_walk(value); tc_json_next(&walk, &member);) {
    if (tc_is_blank(&member) || (member.type != TC_JSON_ARRAY && tc_is_note_key(member.key))) continue;
    TcJson key = {.type = TC_JSON_STRING, .at = tc_key_of(member.at), .string = member.key};
    TcNamedList *entry = &entries[map->count];
    if (tc_read_name(reader, &(TcField){.key = field->key, .flags = TC_REQUIRED}, &key, &entry->key)) map->count++;
    is_valid &= read_id_list(reader, field, &member, &entry->names);
  }
  return is_valid;
}

static bool read_value(TcReader *reader, const TcField *field, const TcJson *value, TcTimeUnit unit, void *target) {
  bool is_true;
  switch ((TcKind)field->kind) {
  case TC_KIND_ID:
  case TC_KIND_TAG: return tc_read_name(reader, field, value, target);
  case TC_KIND_TEXT:
  case TC_KIND_NOTE: return read_text(reader, field, value, target);
  case TC_KIND_BOOL: return tc_read_bool(reader, field, value, target);
  case TC_KIND_OPTIONAL_BOOL:
    if (!tc_read_bool(reader, field, value, &is_true)) return false;
    *(int *)target = is_true;
    return true;
  case TC_KIND_RUN_DAY:
    ((TcSourceOffset *)target)[1] = value->at;
    return read_int(reader, field, value, field->detail, target);
  case TC_KIND_INT:
  case TC_KIND_VERSION: return read_int(reader, field, value, field->detail, target);
  case TC_KIND_DATE: {
    const TcCalendar *calendar = &reader->contract->calendar;
    TcRange dates = {
        .min = 1, .max = calendar->record.is_invalid ? INT32_MAX : calendar->days_per_season, .is_whole = true};
    return read_int(reader, field, value, &dates, target);
  }
  case TC_KIND_NUMBER: return tc_read_number(reader, field, value, field->detail, target);
  case TC_KIND_TIME: return tc_read_time(reader, field, value, unit, target);
  case TC_KIND_ENUM: return tc_read_enum(reader, field, value, target);
  case TC_KIND_SET: return tc_read_set_member(reader, field, value, target);
  case TC_KIND_ACTIVITY: return tc_read_activity(reader, field, value, target);
  case TC_KIND_POINT: return tc_read_point(reader, field, value, target);
  case TC_KIND_ID_GROUP: return read_id_list(reader, field, value, target);
  case TC_KIND_ID_MAP: return read_id_map(reader, field, value, target);
  case TC_KIND_RECORD: return tc_read_record(reader, field->detail, value, target) && !((TcRecord *)target)->is_invalid;
  }
  return false;
}

/* One value stands for a list of one. */
typedef struct {
  TcJsonWalk walk;
  const TcJson *single;
  int count;
} Items;

static Items items_of(TcReader *reader, const TcField *field, const TcJson *value) {
  Items items = {.single = value, .count = 1};
  if (value->type == TC_JSON_ARRAY)
    items = (Items){.walk = tc_json_walk(value), .single = NULL, .count = tc_json_count(value)};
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
  for (Items items = items_of(reader, field, value); next_item(&items, &item);)
    is_valid &= tc_read_set_member(reader, field, &item, set);
  set->at = value->at;
  return is_valid;
}

/* `["a", "b"]` where a list of groups is expected is one group, not two of one flag each. */
static bool is_one_group(TcReader *reader, const TcField *field, const TcJson *value) {
  TcJson first;
  TcJsonWalk walk = tc_json_walk(value);
  return field->kind == TC_KIND_ID_GROUP && tc_json_next(&walk, &first) && first.type != TC_JSON_ARRAY;
}

static bool read_list(TcReader *reader, const TcField *field, const TcJson *value, AnyItems *list) {
  Items items =
      is_one_group(reader, field, value) ? (Items){.single = value, .count = 1} : items_of(reader, field, value);
  size_t size = tc_value_size(field);
  *list = (AnyItems){.items = NULL, .count = 0, .at = value->at};
  bool is_valid = true;
  int room = 0;
  TcJson item;
  for (TcArenaMark mark = tc_arena_mark(reader->scratch); next_item(&items, &item);
       tc_arena_rewind(reader->scratch, mark)) {
    if (field->kind == TC_KIND_ID && tc_is_blank(&item)) continue;
    /* Checked before making room, so that a long list of the wrong things takes no memory. */
    if (field->kind == TC_KIND_RECORD && item.type != TC_JSON_OBJECT) {
      const char *noun = ((const TcRecordType *)field->detail)->name;
      tc_report_invalid(reader, field, &item,
                        tc_arena_format(reader->scratch, "a list in which each item is %s", noun));
      is_valid = false;
      continue;
    }
    if (!room) list->items = tc_allocate_zeroed(reader->arena, (size_t)(room = items.count), size);
    bool is_read = read_value(reader, field, &item, TC_AS_CLOCK, list->items + (size_t)list->count * size);
    bool is_kept = is_read || field->kind == TC_KIND_RECORD || field->kind == TC_KIND_ID_GROUP;
    list->count += is_kept && (field->kind != TC_KIND_ID || ((TcName *)list->items)[list->count].symbol);
    is_valid &= is_kept;
  }
  return is_valid;
}

static void report_duplicate_key(TcReader *reader, const TcField *field, const TcJson *first, const TcJson *second) {
  TcIssue *issue = tc_report(reader->issues, TC_DUPLICATE_KEY, tc_key_of(second->at), NULL,
                             strcmp(first->key, second->key)
                                 ? "%s and %s both give \"%s\". Keep one of them."
                                 : "The key %s is written twice, and programs disagree on which counts. Keep one.",
                             TC_QUOTE(first->key), TC_QUOTE(second->key), field->key);
  tc_relate(reader->issues, issue, tc_key_of(first->at), "The first is here.");
}

static void gather_members(TcReader *reader, const TcRecordType *type, const TcJson *object, Members *members) {
  members->written = 0;
  int index = TC_NONE;
  Member *member = members->as_written;
  for (TcJsonWalk walk = tc_json_walk(object); tc_json_next(&walk, &member->value);) {
    index = tc_match_key(type, member->value.key, index + 1, &member->unit);
    if (index == TC_NONE) {
      if (!tc_is_note_key(member->value.key)) tc_report_unknown_key(reader, type, &member->value);
    } else if (!(members->written >> index & 1)) {
      members->written |= 1U << index;
      members->of_field[index] = member++;
    } else if (type->fields[index].kind != TC_KIND_NOTE) {
      report_duplicate_key(reader, &type->fields[index], &members->of_field[index]->value, &member->value);
    }
  }
}

static bool read_field(TcReader *reader, const TcField *field, const TcJson *value, TcTimeUnit unit, void *target) {
  if (field->flags & TC_IS_LIST) return read_list(reader, field, value, target);
  return field->kind == TC_KIND_SET ? read_set(reader, field, value, target)
                                    : read_value(reader, field, value, unit, target);
}

bool tc_read_record(TcReader *reader, const TcRecordType *type, const TcJson *value, void *record) {
  TcRecord *header = record;
  if (value->type != TC_JSON_OBJECT) {
    tc_set_defaults(type, record);
    header->is_invalid = true;
    const char *expected = tc_arena_format(reader->scratch, "%s, which is an object", type->name);
    return !tc_report_invalid(reader, &(TcField){.key = value->key}, value, expected);
  }
  header->at = value->at;
  int first_issue = reader->issues->list.count;
  uint32_t faulty = 0;
  Members members;
  gather_members(reader, type, value, &members);

  struct TcTypeMemo memo = memo_of(reader, type);
  for (uint32_t left = members.written | memo.defaults | memo.required; left; left &= left - 1) {
    int i = tc_lowest_bit(left);
    const TcField *field = &type->fields[i];
    void *target = (char *)record + field->offset;
    const Member *member = members.written >> i & 1 ? members.of_field[i] : NULL;
    if (memo.defaults >> i & 1) set_default(field, target);
    if (member && !tc_is_blank(&member->value)) {
      if (read_field(reader, field, &member->value, member->unit, target)) continue;
    } else if (field->flags & TC_REQUIRED) {
      tc_report(reader->issues, TC_MISSING_FIELD, value->at, NULL, "\"%s\" is %s, and %s needs it.", field->key,
                member ? "empty" : "missing", type->name);
    } else {
      continue;
    }
    faulty |= 1U << i;
    header->is_invalid |= (field->flags & TC_INVALIDATES_RECORD) != 0;
  }
  reader->first_issue = first_issue;
  reader->faulty_fields = faulty;
  if (type->finish) type->finish(reader, record);
  return true;
}
