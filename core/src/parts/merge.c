#include "parts/merge.h"

#include "contract/scalars.h"
#include "contract/schedule_records.h"
#include "contract/shapes.h"
#include "contract/times.h"

static bool is_same_scalar(const TcJson *a, const TcJson *b) {
  double x, y;
  if (tc_to_number(a, &x) && tc_to_number(b, &y)) return x == y;
  if (a->type != TC_JSON_STRING || b->type != TC_JSON_STRING) return a->type == b->type && a->number == b->number;
  int first, second;
  if (!tc_parse_clock(a->string, &first) && !tc_parse_clock(b->string, &second)) return first == second;
  return tc_equal_ignoring_case(a->string, b->string);
}

static bool has_same_member(const TcJson *object, const TcJson *wanted) {
  TC_JSON_EACH (member, object) {
    if (tc_same_word(member.key, wanted->key)) return tc_is_same_value(&member, wanted);
  }
  return false;
}

static bool has_members_of(const TcJson *object, const TcJson *other) {
  TC_JSON_EACH (member, other) {
    if (!tc_is_note_key(member.key) && !tc_is_blank(&member) && !has_same_member(object, &member)) return false;
  }
  return true;
}

bool tc_is_same_value(const TcJson *a, const TcJson *b) {
  if (a->type == TC_JSON_OBJECT && b->type == TC_JSON_OBJECT)
    return tc_json_count(a) <= TC_MAX_FIELDS && tc_json_count(b) <= TC_MAX_FIELDS && has_members_of(a, b) &&
           has_members_of(b, a);
  if (a->type != TC_JSON_ARRAY && b->type == TC_JSON_ARRAY) return tc_is_same_value(b, a);
  if (a->type != TC_JSON_ARRAY) return is_same_scalar(a, b);
  TcJson first = tc_json_first(a), y;
  if (b->type != TC_JSON_ARRAY) return tc_json_count(a) == 1 && tc_is_same_value(&first, b);
  TcJsonWalk others = tc_json_walk(b);
  TC_JSON_EACH (x, a) {
    if (!tc_json_next(&others, &y) || !tc_is_same_value(&x, &y)) return false;
  }
  return !tc_json_next(&others, &y);
}

TcJson *tc_slot_for(const TcJson *object, const TcField *field) {
  TcJson member = tc_member_for(object, field);
  for (int i = 0; member.type != TC_JSON_ABSENT; i++) {
    TcJson *slot = tc_json_slot(object, i);
    if (slot->key == member.key && slot->type != TC_JSON_NULL) return slot;
  }
  return NULL;
}

static TcJson *slot_named(const TcJson *object, const char *key) {
  for (int i = 0; i < tc_json_count(object); i++)
    if (!strcmp(tc_json_slot(object, i)->key, key)) return tc_json_slot(object, i);
  return NULL;
}

static TcClash clash_of(const char *key, const TcJson *first, const TcJson *second, TcRepeats repeats) {
  bool may_repeat = repeats == TC_ANYTHING_REPEATS || !tc_is_container(second);
  if (may_repeat && tc_is_same_value(first, second)) return (TcClash){0};
  return (TcClash){.key = key, .first = first->at, .second = second->at};
}

static TcClash merge_named_ids(TcArena *arena, TcJson *into, const TcJson *from) {
  *into = tc_editable(arena, into);
  TcClash first_clash = {0};
  TC_JSON_EACH (entry, from) {
    const TcJson *earlier = slot_named(into, entry.key);
    if (!earlier)
      tc_json_add(arena, into, entry.key, entry);
    else if (!first_clash.key)
      first_clash = clash_of(entry.key, earlier, &entry, TC_ANYTHING_REPEATS);
  }
  return first_clash;
}

static TcClash merge_field(TcArena *arena, const TcField *field, TcJson *into, const TcJson *from, TcRepeats repeats) {
  /* The two were brought together by their ids. */
  if (field->flags & TC_OWN_ID || field->ids == TC_NPC_IDS) return (TcClash){0};
  if (field->kind == TC_KIND_NAMED_IDS && into->type == TC_JSON_OBJECT && from->type == TC_JSON_OBJECT)
    return merge_named_ids(arena, into, from);
  if (field->kind == TC_KIND_RECORD && !(field->flags & TC_IS_LIST)) {
    TcJson first = tc_as_record(arena, field->record_type, into),
           second = tc_as_record(arena, field->record_type, from);
    if (first.type == TC_JSON_OBJECT && second.type == TC_JSON_OBJECT) {
      *into = first;
      return tc_merge(arena, field->record_type, into, &second, repeats);
    }
  }
  bool is_placeholder = field->record_type == &tc_block_type && into->type == TC_JSON_ARRAY && !tc_json_count(into);
  if (!is_placeholder && !tc_is_blank(into)) return clash_of(field->key, into, from, repeats);
  const char *key = into->key;
  *into = *from;
  into->key = key;
  return (TcClash){0};
}

TcClash tc_merge(TcArena *arena, const TcRecordType *type, TcJson *into, const TcJson *from, TcRepeats repeats) {
  TcClash first_clash = {0};
  if (into->type == TC_JSON_ABSENT) {
    *into = *from;
    return first_clash;
  }
  *into = tc_editable(arena, into);
  TC_JSON_EACH (member, from) {
    const TcField *field = tc_field_spelt(type, member.key);
    if (tc_is_unset(field, &member)) continue;
    /* Past that many, it has more unknown keys than anyone will read. */
    if (!field && tc_json_count(into) > 2 * TC_MAX_FIELDS) continue;
    TcJson *earlier = field ? tc_slot_for(into, field) : slot_named(into, member.key);
    if (!earlier) tc_json_add(arena, into, member.key, member);
    TcClash clash = earlier && field ? merge_field(arena, field, earlier, &member, repeats) : (TcClash){0};
    if (!first_clash.key) first_clash = clash;
  }
  return first_clash;
}
