/* Values from a list of names: enums, weekdays, seasons and activities. */
#include "contract/reader.h"

enum { MOST_NAMES_LISTED = 16 };

static const char *const synonyms[][2] = {{"Mon", "Monday"},   {"Tue", "Tuesday"}, {"Wed", "Wednesday"},
                                          {"Thu", "Thursday"}, {"Fri", "Friday"},  {"Sat", "Saturday"},
                                          {"Sun", "Sunday"},   {"Fall", "Autumn"}};

const char *tc_without_enum_prefix(const char *text) {
  for (const char *at = text; *at; at++)
    if (at[0] == ':' && at[1] == ':') text = at + 2;
  return text;
}

uint64_t tc_word_key(const char *word) {
  uint64_t key = 14695981039346656037U;
  for (word = tc_without_enum_prefix(word); *word; word++)
    if (!tc_is_separator(*word)) key = (key ^ (unsigned char)tc_lower(*word)) * 1099511628211U;
  return key;
}

static TcEnum choices_of(const TcReader *reader, const TcField *field) {
  const TcCalendar *calendar = &reader->contract->calendar;
  if (field->detail == &tc_weekdays) return (TcEnum){.names = calendar->weekdays, .count = calendar->weekday_count};
  if (field->detail == &tc_seasons) return (TcEnum){.names = calendar->seasons, .count = calendar->season_count};
  return *(const TcEnum *)field->detail;
}

static int index_of_word(TcEnum choices, const char *word) {
  for (int i = 0; i < choices.count; i++)
    if (*word == *choices.names[i] && !strcmp(word, choices.names[i])) return i;
  for (int i = 0; i < choices.count; i++)
    if (tc_same_word(word, choices.names[i])) return i;
  return TC_NONE;
}

static int find_choice(TcEnum choices, const char *word) {
  int index = index_of_word(choices, word);
  if (index == TC_NONE) index = index_of_word(choices, word = tc_without_enum_prefix(word));
  for (int i = 0; index == TC_NONE && i < 2 * TC_COUNT(synonyms); i++)
    if (tc_same_word(word, synonyms[i / 2][i % 2])) index = index_of_word(choices, synonyms[i / 2][!(i % 2)]);
  return index;
}

static bool report_unknown_choice(TcReader *reader, const TcField *field, const TcJson *value, TcEnum choices,
                                  const char *otherwise) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  TcText expected = {.arena = reader->scratch};
  int listed = tc_min(choices.count, MOST_NAMES_LISTED), total = listed + (otherwise || listed < choices.count);
  for (int i = 0; i < total; i++) {
    tc_append_separator(&expected, i, total, "or");
    tc_append(&expected, i < listed ? choices.names[i] : otherwise ? otherwise : "another of the calendar's");
  }
  TcIssue *issue = tc_report_invalid(reader, field, value, tc_text_string(&expected));
  tc_arena_rewind(reader->scratch, mark);
  if (value->type != TC_JSON_STRING || !tc_should_suggest(reader->issues)) return false;

  TcGuess guess = {.word = tc_without_enum_prefix(value->string)};
  for (int i = 0; i < choices.count; i++) tc_guess_consider(&guess, choices.names[i]);
  for (int i = 0; i < TC_COUNT(synonyms); i++)
    if (index_of_word(choices, synonyms[i][0]) != TC_NONE) tc_guess_consider(&guess, synonyms[i][1]);
  if (field->kind == TC_KIND_ACTIVITY) {
    TC_EACH (const TcActivity, activity, reader->contract->activities) tc_guess_consider(&guess, activity->name);
  }
  tc_suggest(reader->issues, issue, &guess);
  return false;
}

bool tc_read_enum(TcReader *reader, const TcField *field, const TcJson *value, int *target) {
  TcEnum choices = choices_of(reader, field);
  int index = value->type == TC_JSON_STRING ? find_choice(choices, value->string) : TC_NONE;
  double number;
  if (choices.takes_numbers && tc_to_number(value, &number))
    index = number >= 0 && number < choices.count && number == (int)number ? (int)number : TC_NONE;
  if (index != TC_NONE) {
    *target = index;
    return true;
  }
  bool is_calendars = field->detail == &tc_weekdays || field->detail == &tc_seasons;
  if (is_calendars && reader->contract->calendar.record.is_invalid) return false;
  return report_unknown_choice(reader, field, value, choices, NULL);
}

/* The days that `Weekdays` or `Weekend` stands for, if the calendar has them all. */
static uint64_t day_group(TcEnum choices, const char *word) {
  word = tc_without_enum_prefix(word);
  bool is_weekend = tc_same_word(word, "Weekend") || tc_same_word(word, "Weekends");
  if ((!is_weekend && !tc_same_word(word, "Weekdays")) || index_of_word(choices, word) != TC_NONE) return 0;
  uint64_t days = 0;
  for (int i = is_weekend ? 5 : 0; i < (is_weekend ? 7 : 5); i++) {
    int index = find_choice(choices, tc_weekdays.names[i]);
    if (index == TC_NONE) return 0;
    days |= UINT64_C(1) << index;
  }
  return days;
}

bool tc_read_set_member(TcReader *reader, const TcField *field, const TcJson *value, TcSet *set) {
  bool may_be_group = field->detail == &tc_weekdays && value->type == TC_JSON_STRING;
  uint64_t members = may_be_group ? day_group(choices_of(reader, field), value->string) : 0;
  int index = 0;
  if (!members && tc_read_enum(reader, field, value, &index)) members = UINT64_C(1) << index;
  set->members |= members;
  return members != 0;
}

bool tc_read_activity(TcReader *reader, const TcField *field, const TcJson *value, TcActivityChoice *choice) {
  const TcMap *activities = &reader->contract->activity_by_word;
  int index = value->type == TC_JSON_STRING ? tc_map_get(activities, tc_word_key(value->string)) : TC_NONE;
  if (index == TC_NONE)
    return report_unknown_choice(reader, field, value, tc_built_in_activities, "one declared under \"activities\"");
  *choice = (TcActivityChoice){index, value->at};
  return true;
}
