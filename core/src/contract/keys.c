#include "contract/keys.h"

const char *tc_time_stem(const TcField *field) { return strcmp(field->key, "time") ? field->key : "current"; }

static bool is_unreal_boolean(const TcField *field, const char *key) {
  return tc_is_boolean(field) && tc_lower(*key) == 'b' && tc_same_word(key + 1, field->key);
}

static bool spells(const TcField *field, const char *key, TcTimeUnit *unit) {
  if (tc_same_word(key, field->key) || (field->alias && tc_same_word(key, field->alias))) return true;
  if (field->flags & TC_OWN_ID) return tc_same_word(key, "id");
  if (field->kind != TC_KIND_TIME) return is_unreal_boolean(field, key);
  const char *rest = tc_after_word(key, tc_time_stem(field));
  if (rest && tc_same_word(rest, "minute")) *unit = TC_AS_MINUTES;
  if (rest && tc_same_word(rest, "hour")) *unit = TC_AS_HOURS;
  return *unit != TC_AS_CLOCK;
}

/* Most keys are spelled as in the tables, so tc_match_key tries this first. Without that pass, `validate` of 1,000 NPCs
 * takes 18% longer. */
static inline bool is_exactly(const char *key, const char *known) {
  while (*key && *key == *known) key++, known++;
  return *key == *known;
}

int tc_match_key(const TcRecordType *type, const char *key, TcTimeUnit *unit) {
  *unit = TC_AS_CLOCK;
  for (int i = 0; i < type->field_count; i++)
    if (is_exactly(key, type->fields[i].key)) return i;
  /* `_start` is a note, though it would spell `start`. */
  if (*key == '_') return TC_NONE;
  for (int i = 0; i < type->field_count; i++)
    if (spells(&type->fields[i], key, unit)) return i;
  return TC_NONE;
}

static bool spells_weakly(const TcField *field, const char *key) {
  if (field->weak_alias) return tc_same_word(key, field->weak_alias);
  if (!tc_is_boolean(field)) return false;
  const char *rest = tc_after_word(key, tc_lower(*key) == 'b' ? "bIs" : "is");
  return rest && tc_same_word(rest, field->key);
}

int tc_match_weak_key(const TcRecordType *type, const char *key) {
  for (int i = 0; i < type->field_count && *key != '_'; i++)
    if (spells_weakly(&type->fields[i], key)) return i;
  return TC_NONE;
}

const TcField *tc_field_for_value(const TcRecordType *type, const TcField *field, const TcJson *value) {
  if (!field || !field->if_values || value->type != TC_JSON_OBJECT) return field;
  TC_JSON_EACH (member, value) {
    bool is_of_record = tc_is_container(&member) || tc_same_word(member.key, field->record_type->fields[0].key);
    if (is_of_record) return field;
  }
  return tc_field_named(type, field->if_values);
}

const TcField *tc_field_spelt(const TcRecordType *type, const char *key) {
  TcTimeUnit unit;
  int index = tc_match_key(type, key, &unit);
  if (index == TC_NONE) index = tc_match_weak_key(type, key);
  return index == TC_NONE ? NULL : &type->fields[index];
}

TcJson tc_member_for(const TcJson *object, const TcField *field) {
  /* Alone in a table, so that each key is compared with one field and not with all. */
  const TcRecordType alone = {.fields = field, .field_count = 1};
  TC_JSON_EACH (member, object) {
    if (member.key && member.type != TC_JSON_NULL && tc_field_spelt(&alone, member.key)) return member;
  }
  return (TcJson){0};
}

TcGuess tc_guess_key(const TcRecordType *type, const char *key) {
  TcGuess guess = {.word = key};
  for (int i = 0; i < type->field_count; i++) tc_guess_consider(&guess, type->fields[i].key);
  /* The start of a key, as `location` is of `locationId`, is too far off for a typo but just as clear. */
  for (int i = 0; i < type->field_count && !guess.best && strlen(key) > 3; i++)
    if (tc_after_word(type->fields[i].key, key))
      guess = (TcGuess){.word = key, .best = type->fields[i].key, .distance = 1};
  return guess;
}

void tc_report_unknown_key(TcReader *reader, const TcRecordType *type, const TcJson *member) {
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_KEY, tc_key_of(member->at), NULL,
                             "%s is not a key of %s, so it has no effect%s.", TC_QUOTE(member->key), type->name,
                             type->unknown_key_effect ? type->unknown_key_effect : "");
  if (!tc_should_suggest(reader->issues)) return;
  TcGuess guess = tc_guess_key(type, member->key);
  tc_suggest(reader->issues, issue, &guess);
  if (guess.best) return;

  TcText message = {.arena = reader->issues->arena};
  tc_format(&message, "%s Start a note's key with _, map it under \"fieldNames\", or use one of ", issue->message);
  for (int i = 0; i < type->field_count; i++) {
    tc_append_separator(&message, i, type->field_count, "or");
    tc_append(&message, type->fields[i].key);
  }
  tc_append_char(&message, '.');
  issue->message = tc_text_string(&message);
}
