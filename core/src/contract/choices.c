#include "contract/choices.h"

#include "contract/scalars.h"
#include "json/build.h"

enum { MOST_NAMES_LISTED = 16, SATURDAY = 5 };

static const char *const synonyms[][2] = {{"Mon", "Monday"},   {"Tue", "Tuesday"}, {"Wed", "Wednesday"},
                                          {"Thu", "Thursday"}, {"Fri", "Friday"},  {"Sat", "Saturday"},
                                          {"Sun", "Sunday"},   {"Fall", "Autumn"}};

static bool is_offered(TcEnum choices, int index) { return !(choices.left_out >> index & 1); }

/* An exact match comes first. */
static int index_of_word(TcEnum choices, const char *word) {
  for (int i = 0; i < choices.count; i++)
    if (!strcmp(word, choices.names[i]) && is_offered(choices, i)) return i;
  for (int i = 0; i < choices.count; i++)
    if (tc_same_word(word, choices.names[i]) && is_offered(choices, i)) return i;
  return TC_NONE;
}

const char *tc_longer_name(const char *name) {
  for (int i = 0; i < TC_COUNT(synonyms); i++)
    if (!strcmp(name, synonyms[i][0])) return synonyms[i][1];
  return name;
}

static int find_choice(TcEnum choices, const char *word) {
  int index = index_of_word(choices, word);
  if (index != TC_NONE) return index;
  word = tc_without_enum_prefix(word);
  index = index_of_word(choices, word);
  for (int i = 0; index == TC_NONE && i < TC_COUNT(synonyms); i++) {
    if (tc_same_word(word, synonyms[i][0])) index = index_of_word(choices, synonyms[i][1]);
    if (tc_same_word(word, synonyms[i][1])) index = index_of_word(choices, synonyms[i][0]);
  }
  return index;
}

/* As in "Mon, Tue or Wed". `last`, which may be NULL, follows the names. */
static const char *list_choices(TcArena *arena, TcEnum choices, const char *last) {
  const char *names[MOST_NAMES_LISTED];
  int listed = 0, next = 0;
  for (; next < choices.count && listed < MOST_NAMES_LISTED; next++)
    if (is_offered(choices, next)) names[listed++] = choices.names[next];
  if (!last && next < choices.count) last = "another that the contract declares";
  int total = last ? listed + 1 : listed;
  TcText text = {.arena = arena};
  for (int i = 0; i < total; i++) {
    tc_append_separator(&text, i, total, "or");
    tc_append(&text, i < listed ? names[i] : last);
  }
  return tc_text_string(&text);
}

static void report_unknown_choice(TcReader *reader, const TcField *field, const TcJson *value, TcEnum choices,
                                  const char *last_choice) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  TcIssue *issue = tc_report_invalid(reader, field->key, value, list_choices(reader->scratch, choices, last_choice));
  tc_arena_rewind(reader->scratch, mark);
  if (value->type != TC_JSON_STRING || !tc_should_suggest(reader->issues)) return;

  TcGuess guess = {.word = tc_without_enum_prefix(value->string)};
  for (int i = 0; i < choices.count; i++)
    if (is_offered(choices, i)) tc_guess_consider(&guess, choices.names[i]);
  for (int i = 0; i < TC_COUNT(synonyms); i++)
    if (index_of_word(choices, synonyms[i][0]) != TC_NONE) tc_guess_consider(&guess, synonyms[i][1]);
  if (field->kind == TC_KIND_ACTIVITY) {
    TC_EACH (const TcActivity, activity, reader->contract->activities) tc_guess_consider(&guess, activity->name);
  }
  tc_suggest(reader->issues, issue, &guess);
}

/* Whether a name for the field may be declared in something that could not be read. */
static bool may_be_unread(const TcContract *contract, const TcField *field) {
  if (field->choices == &tc_weekdays || field->choices == &tc_seasons)
    return contract->calendar.record.is_invalid || contract->has_unread_part;
  return contract->has_unread_part && tc_takes_own_weather(field);
}

bool tc_read_enum(TcReader *reader, const TcField *field, const TcJson *value, int *target) {
  TcEnum choices = tc_choices_of(reader->contract, field);
  int index = value->type == TC_JSON_STRING ? find_choice(choices, value->string) : TC_NONE;
  double number;
  if (choices.takes_numbers && tc_to_number(value, &number)) {
    bool is_index = number >= 0 && number < choices.count && number == (int)number;
    index = is_index ? (int)number : TC_NONE;
  }
  if (index != TC_NONE) {
    *target = index;
    return true;
  }
  if (!may_be_unread(reader->contract, field))
    report_unknown_choice(reader, field, value, choices,
                          tc_takes_own_weather(field) ? "one declared under \"weatherTypes\"" : NULL);
  return false;
}

/* The days that `Weekdays` or `Weekend` stands for, if the calendar has them all. */
static uint64_t day_group(TcEnum choices, const char *word) {
  word = tc_without_enum_prefix(word);
  bool is_weekend = tc_same_word(word, "Weekend") || tc_same_word(word, "Weekends");
  if ((!is_weekend && !tc_same_word(word, "Weekdays")) || index_of_word(choices, word) != TC_NONE) return 0;
  uint64_t days = 0;
  int first = is_weekend ? SATURDAY : 0, end = is_weekend ? tc_weekdays.count : SATURDAY;
  for (int i = first; i < end; i++) {
    int index = find_choice(choices, tc_weekdays.names[i]);
    if (index == TC_NONE) return 0;
    days |= UINT64_C(1) << index;
  }
  return days;
}

/* The days from one to another, as in "Mon-Fri" or, round the end of the week, "Fri-Mon". */
static uint64_t day_range(TcArena *arena, TcEnum choices, const char *text) {
  static const char *const dashes[] = {"-", "\xe2\x80\x93" /* An en dash, as word processors make of it. */};
  for (int i = 0; i < TC_COUNT(dashes); i++) {
    const char *dash = strstr(text, dashes[i]);
    if (!dash) continue;
    int day = find_choice(choices, tc_substring(arena, text, (size_t)(dash - text)));
    int last = find_choice(choices, dash + strlen(dashes[i]));
    if (day == TC_NONE || last == TC_NONE) continue;
    uint64_t days = UINT64_C(1) << last;
    for (; day != last; day = (day + 1) % choices.count) days |= UINT64_C(1) << day;
    return days;
  }
  return 0;
}

/* The members that one name, group of days or range of days stands for; or 0. */
static uint64_t members_named(TcReader *reader, const TcField *field, const char *text) {
  TcEnum choices = tc_choices_of(reader->contract, field);
  int index = find_choice(choices, text);
  if (index != TC_NONE) return UINT64_C(1) << index;
  if (field->choices != &tc_weekdays) return 0;
  uint64_t days = day_group(choices, text);
  return days ? days : day_range(reader->scratch, choices, text);
}

/* As in "Mon,Tue". */
static bool read_several(TcReader *reader, const TcField *field, const TcJson *value, TcSet *set) {
  TcJson items = tc_split_list(reader->scratch, value);
  bool is_valid = true;
  TC_JSON_EACH (item, &items) is_valid &= tc_read_set_member(reader, field, &item, set);
  return is_valid;
}

bool tc_read_set_member(TcReader *reader, const TcField *field, const TcJson *value, TcSet *set) {
  bool is_text = value->type == TC_JSON_STRING;
  uint64_t members = is_text ? members_named(reader, field, value->string) : 0;
  if (!members && is_text && tc_lists_several(value->string)) return read_several(reader, field, value, set);
  int index = 0;
  if (!members && tc_read_enum(reader, field, value, &index)) members = UINT64_C(1) << index;
  set->members |= members;
  return members != 0;
}

/* Returns its index, or TC_NONE after reporting that the text cannot be a name. */
static int infer_activity(TcReader *reader, const TcField *field, const TcJson *value) {
  TcName name = {0};
  if (!tc_read_name(reader, field, value, &name)) return TC_NONE;
  TcContract *contract = tc_contract_being_read(reader);
  int count = contract->activities.count, index = tc_add_activity(contract, tc_without_enum_prefix(name.symbol->text));
  if (index == count) contract->activities.items[index].inferred_at = value->at;
  return index;
}

bool tc_read_activity(TcReader *reader, const TcField *field, const TcJson *value, TcActivityChoice *choice) {
  const TcContract *contract = reader->contract;
  bool is_text = value->type == TC_JSON_STRING;
  int index = is_text ? tc_map_get(&contract->activity_by_word, tc_word_key(value->string)) : TC_NONE;
  if (index == TC_NONE && is_text && contract->infers && *tc_without_enum_prefix(value->string))
    index = infer_activity(reader, &(TcField){.key = field->key, .kind = TC_KIND_ID, .flags = TC_REQUIRED}, value);
  else if (index == TC_NONE && !(is_text && contract->has_unread_part))
    report_unknown_choice(reader, field, value, tc_built_in_activities, "one declared under \"activities\"");
  if (index != TC_NONE) *choice = (TcActivityChoice){index, value->at};
  return index != TC_NONE;
}
