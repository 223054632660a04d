#include "parts/names.h"

#include "contract/npc_records.h"
#include "contract/scalars.h"
#include "contract/scenario_records.h"
#include "contract/schedule_records.h"
#include "contract/shapes.h"

bool tc_is_unreal(const TcReadingOptions *options) {
  while (options && options->dialect != TC_UNREAL_DIALECT) options = options->outer;
  return options != NULL;
}

/* The member with exactly this key, or else with this key in another spelling. */
static TcJson member_named(const TcJson *object, const char *key) {
  TcJson found = {0};
  TC_JSON_EACH (member, object) {
    if (!strcmp(member.key, key)) return member;
    if (found.type == TC_JSON_ABSENT && *key != '_' && tc_same_word(member.key, key)) found = member;
  }
  return found;
}

const char *tc_our_key(const TcReadingOptions *options, const char *key) {
  for (; options; options = options->outer) {
    TcJson ours = member_named(&options->field_names, key);
    if (ours.type == TC_JSON_NULL) return NULL;
    if (ours.type == TC_JSON_STRING) return ours.string;
  }
  return key;
}

const TcField *tc_field_at_path(TcArena *scratch, const TcRecordType *type, const char *path) {
  const char *dot = strchr(path, '.');
  const TcField *field = tc_field_spelt(type, dot ? tc_substring(scratch, path, (size_t)(dot - path)) : path);
  if (!field || !dot) return field;
  if (field->kind == TC_KIND_RECORD) return tc_field_at_path(scratch, field->record_type, dot + 1);
  if (field->kind == TC_KIND_DATA || field->kind == TC_KIND_VARIABLE_TESTS) return field;
  bool has_free_keys = field->kind == TC_KIND_ASSIGNMENTS || field->kind == TC_KIND_NAMED_IDS ||
                       field->kind == TC_KIND_ID_MAP || field->kind == TC_KIND_POINT || field->kind == TC_KIND_TAG;
  return has_free_keys && !strchr(dot + 1, '.') ? field : NULL;
}

/* As a key of `valueNames` would have it. NULL for a value that none can stand for. */
static const char *as_key(TcPhrase *buffer, const TcJson *value) {
  if (value->type == TC_JSON_BOOLEAN) return value->number != 0 ? "true" : "false";
  if (value->type == TC_JSON_NUMBER && isfinite(value->number)) return tc_number_phrase(buffer, value->number);
  return value->type == TC_JSON_STRING ? value->string : NULL;
}

TcJson tc_our_value(const TcReadingOptions *options, const TcField *field, const TcJson *value) {
  for (; options; options = options->outer) {
    TcJson names = tc_member_for(&options->value_names, field);
    TcPhrase buffer;
    const char *theirs = names.type == TC_JSON_OBJECT ? as_key(&buffer, value) : NULL;
    if (!theirs) continue;
    TcJson ours = member_named(&names, theirs);
    if (ours.type == TC_JSON_ABSENT) ours = member_named(&names, tc_without_enum_prefix(theirs));
    if (ours.type == TC_JSON_ABSENT) continue;
    ours.key = value->key;
    return ours;
  }
  return *value;
}

TcJson tc_default_for(const TcReadingOptions *options, const TcField *field) {
  TcJson value = {0};
  for (; options && value.type == TC_JSON_ABSENT; options = options->outer)
    value = tc_member_for(&options->defaults, field);
  return value;
}

/* Some keys mean something else in one record, or are answered by another key. */
static bool takes_default(const TcRecordType *type, const TcField *field, const TcJson *object, const TcJson *value) {
  double number;
  if (field->flags & TC_OWN_ID) return !object->key; /* Under a key, that is its id. */
  if (type == &tc_scenario_type && !strcmp(field->key, "days")) return tc_to_number(value, &number);
  if (type == &tc_schedule_type || type == &tc_registry_type) return field->ids != TC_NPC_IDS;
  if (type == &tc_block_type && field->ids == TC_PLACE_IDS)
    return !tc_has_field(object, type, "locationId") && !tc_has_field(object, type, "locationIds");
  /* A default "when" is for variants. On their blocks too, it would also reach the base blocks. */
  if (type == &tc_block_type && field->record_type == &tc_when_type) return false;
  if (type != &tc_block_type || (strcmp(field->key, "end") != 0 && !tc_after_word(field->key, "duration"))) return true;
  return !tc_has_field(object, type, "end") && !tc_has_field(object, type, "durationMinutes") &&
         !tc_has_field(object, type, "durationHours");
}

void tc_add_defaults(TcArena *arena, const TcReadingOptions *options, const TcRecordType *type, const TcJson *object) {
  for (; options; options = options->outer) {
    TC_JSON_EACH (value, &options->defaults) {
      const TcField *field = tc_field_spelt(type, value.key);
      if (field && tc_member_for(object, field).type == TC_JSON_ABSENT && takes_default(type, field, object, &value))
        tc_json_add(arena, object, value.key, value);
    }
  }
}

TcJson tc_rename_keys(TcArena *arena, const TcReadingOptions *options, const TcJson *object) {
  TcJson renamed = tc_new_object(arena, object->at);
  renamed.key = object->key;
  TC_JSON_EACH (member, object) {
    const char *key = tc_our_key(options, member.key);
    if (key == member.key)
      tc_json_add(arena, &renamed, key, member);
    else if (key)
      tc_json_add_at_path(arena, &renamed, key, member);
  }
  return renamed;
}

static TcJson translate_record(TcArena *arena, const TcReadingOptions *options, const TcRecordType *type,
                               const TcJson *value) {
  TcJson renamed =
      value->type == TC_JSON_OBJECT ? tc_rename_keys(arena, options, value) : tc_as_record(arena, type, value);
  if (renamed.type != TC_JSON_OBJECT) return *value;
  TcJson record = tc_new_object(arena, value->at);
  record.key = value->key;
  TC_JSON_EACH (member, &renamed) {
    const TcField *field = tc_field_spelt(type, member.key);
    TcJson ours = field ? tc_translate(arena, options, field, &member) : member;
    if (!field || !tc_is_unset(field, &ours)) tc_json_add(arena, &record, member.key, ours);
  }
  tc_add_defaults(arena, options, type, &record);
  return record;
}

static TcJson translate_item(TcArena *arena, const TcReadingOptions *options, const TcField *field,
                             const TcJson *item) {
  if (field->kind == TC_KIND_RECORD) return translate_record(arena, options, field->record_type, item);
  return tc_our_value(options, field, item);
}

/* Unreal exports every property, so these are its ways to say that one is not set. */
static bool is_unset_in_unreal(const TcField *field, const TcJson *value) {
  double number;
  if (value->type == TC_JSON_ARRAY) return !tc_json_count(value);
  if (!strcmp(field->key, "everyMinutes")) return tc_to_number(value, &number) && number == 0;
  return field->kind == TC_KIND_ID && value->type == TC_JSON_STRING && !strcmp(value->string, "None");
}

TcJson tc_translate(TcArena *arena, const TcReadingOptions *options, const TcField *field, const TcJson *value) {
  if (!options || field->kind == TC_KIND_DATA) return *value;
  if (tc_is_unreal(options) && is_unset_in_unreal(field, value)) return (TcJson){.type = TC_JSON_NULL, .at = value->at};
  bool is_keyed = field->flags & TC_MAY_BE_KEYED && tc_is_keyed(field->record_type, value);
  if (!is_keyed && !(tc_holds_many(field) && value->type == TC_JSON_ARRAY))
    return translate_item(arena, options, field, value);
  TcJson items = is_keyed ? tc_new_object(arena, value->at) : tc_new_array(arena, value->at);
  items.key = value->key;
  TC_JSON_EACH (item, value) {
    if (is_keyed) item = tc_keyed_record(arena, field->record_type, &item);
    tc_json_add(arena, &items, is_keyed ? item.key : NULL, translate_item(arena, options, field, &item));
  }
  return items;
}
