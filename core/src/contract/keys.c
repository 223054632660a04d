#include "contract/keys.h"

const char *tc_time_stem(const TcField *field) { return strcmp(field->key, "time") ? field->key : "current"; }

static bool is_unreal_boolean(const TcField *field, const char *key) {
  bool is_boolean = field->kind == TC_KIND_BOOL || field->kind == TC_KIND_OPTIONAL_BOOL;
  return is_boolean && tc_lower(*key) == 'b' && tc_same_word(key + 1, field->key);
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

void tc_report_unknown_key(TcReader *reader, const TcRecordType *type, const TcJson *member) {
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_KEY, tc_key_of(member->at), NULL,
                             "%s is not a key of %s, so it has no effect.", TC_QUOTE(member->key), type->name);
  if (!tc_should_suggest(reader->issues)) return;
  TcGuess guess = {.word = member->key};
  for (int i = 0; i < type->field_count; i++) tc_guess_consider(&guess, type->fields[i].key);
  /* The start of a key, as `location` is of `locationId`, is too far off for a typo but just as clear. */
  for (int i = 0; i < type->field_count && !guess.best && strlen(member->key) > 3; i++)
    if (tc_after_word(type->fields[i].key, member->key))
      guess = (TcGuess){.word = member->key, .best = type->fields[i].key, .distance = 1};
  tc_suggest(reader->issues, issue, &guess);
  if (guess.best) return;

  TcText message = {.arena = reader->issues->arena};
  tc_format(&message, "%s Start a note's key with _, or use one of ", issue->message);
  for (int i = 0; i < type->field_count; i++) {
    tc_append_separator(&message, i, type->field_count, "or");
    tc_append(&message, type->fields[i].key);
  }
  tc_append_char(&message, '.');
  issue->message = tc_text_string(&message);
}
