#include "contract/shapes.h"

#include "contract/scalars.h"
#include "contract/unreal_text.h"

bool tc_has_field(const TcJson *object, const TcRecordType *type, const char *key) {
  TcJson member = tc_member_for(object, tc_field_named(type, key));
  return member.type != TC_JSON_ABSENT && !tc_is_blank(&member);
}

TcJson tc_as_record(TcArena *arena, const TcRecordType *type, const TcJson *value) {
  const TcField *field = value->type == TC_JSON_OBJECT ? NULL : tc_field_with(type, TC_SHORTHAND);
  if (!field || value->type != (field->flags & TC_IS_LIST ? TC_JSON_ARRAY : TC_JSON_STRING)) return *value;
  TcJson record = tc_wrap(arena, field->key, *value);
  record.key = value->key;
  return record;
}

/* A record's id may well be "name" or "x-ray". */
static bool is_note_among_records(const TcJson *member) {
  bool holds_record =
      member->type == TC_JSON_OBJECT || (member->type == TC_JSON_ARRAY && tc_json_first(member).type == TC_JSON_OBJECT);
  bool may_be_record = holds_record && *member->key != '$' && *member->key != '_';
  return member->type == TC_JSON_NULL || (tc_is_note_key(member->key) && !may_be_record);
}

/* Under its id, an NPC or a routine may be just its blocks, and a variable its values. Returns that key, or NULL. */
static const char *key_of_bare_list(const TcRecordType *type, const TcJson *member) {
  if (member->type != TC_JSON_ARRAY || (!tc_is_note_key(member->key) && tc_field_spelt(type, member->key))) return NULL;
  if (tc_field_spelt(type, "blocks")) return "blocks";
  return tc_field_spelt(type, "values") ? "values" : NULL;
}

TcJson tc_keyed_record(TcArena *arena, const TcRecordType *type, const TcJson *member) {
  const char *key = key_of_bare_list(type, member);
  if (!key) return *member;
  TcJson record = tc_wrap(arena, key, *member);
  record.key = member->key;
  return record;
}

bool tc_is_keyed(const TcRecordType *type, const TcJson *value) {
  const TcField *id_field = tc_field_with(type, TC_OWN_ID);
  if (value->type != TC_JSON_OBJECT || !id_field) return false;
  TcJson id = tc_member_for(value, id_field);
  if (id.type != TC_JSON_ABSENT && id.type != TC_JSON_OBJECT) return false;
  TC_JSON_EACH (member, value) {
    if (!is_note_among_records(&member)) return member.type == TC_JSON_OBJECT || key_of_bare_list(type, &member);
  }
  return true;
}

static TcJson with_key_as_id(TcReader *reader, TcArena *arena, const TcRecordType *type, const TcJson *record) {
  const TcField *field = tc_field_with(type, TC_OWN_ID);
  TcJson own = tc_member_for(record, field);
  if (own.type == TC_JSON_ABSENT) {
    TcJson copy = tc_editable(arena, record);
    tc_json_add(arena, &copy, field->key, tc_new_string(record->key, tc_key_of(record->at)));
    return copy;
  }
  const char *id = tc_id_text(reader, arena, &own);
  if (id && strcmp(id, record->key) != 0)
    tc_report(reader->issues, TC_INVALID_VALUE, own.at, NULL,
              "This is listed under the key %s, which is its id. Make the two agree, or remove %s.",
              TC_QUOTE(record->key), TC_QUOTE(own.key));
  return *record;
}

static TcJson unkey(TcReader *reader, TcArena *arena, const TcRecordType *type, const TcJson *object) {
  TcJson list = tc_new_array(arena, object->at);
  TC_JSON_EACH (member, object) {
    if (is_note_among_records(&member)) continue;
    member = tc_keyed_record(arena, type, &member);
    tc_json_add(arena, &list, NULL,
                member.type == TC_JSON_OBJECT ? with_key_as_id(reader, arena, type, &member) : member);
  }
  return list;
}

/* `["a", "b"]` where a list of groups is expected is one group, not two of one flag each. */
static bool is_one_group(const TcField *field, const TcJson *list) {
  if (field->kind != TC_KIND_ID_GROUP) return false;
  TcJson first = tc_json_first(list);
  return first.type != TC_JSON_ABSENT && first.type != TC_JSON_ARRAY &&
         !(first.type == TC_JSON_OBJECT && tc_json_first(&first).type == TC_JSON_ARRAY);
}

/* The tags of an FGameplayTagContainer, whose "ParentTags" follow from them; or a value that is TC_JSON_ABSENT. */
static TcJson tags_in_container(TcArena *arena, const TcJson *value) {
  TcJson container = tc_from_unreal_text(arena, value);
  TC_JSON_EACH (member, &container) {
    if (member.key && tc_same_word(member.key, "GameplayTags"))
      return member.type == TC_JSON_ARRAY ? member : tc_new_array(arena, value->at);
  }
  return (TcJson){0};
}

TcJson tc_as_list(TcReader *reader, TcArena *arena, const TcField *field, const TcJson *value) {
  if (value->type == TC_JSON_ARRAY && !is_one_group(field, value)) return *value;
  if (field->flags & TC_MAY_BE_KEYED && tc_is_keyed(field->record_type, value))
    return unkey(reader, arena, field->record_type, value);
  TcJson list =
      field->flags & TC_TAKES_TAGS && field->kind == TC_KIND_ID ? tags_in_container(arena, value) : (TcJson){0};
  if (list.type == TC_JSON_ARRAY) return list;
  list = tc_new_array(arena, value->at);
  tc_json_add(arena, &list, NULL, *value);
  /* So that a message about it says "it", as for any other value of a key. */
  tc_json_slot(&list, 0)->key = value->key;
  return list;
}
