#include "log/columns.h"

#include "contract/scenario_records.h"

/* Shorter keys, such as "tile" and "stats", are a slip away from ours without being one. */
enum { SHORTEST_TYPO = 7 };

/* The first spelling of each is the standard one. The others give way to it. */
static const struct {
  const char *spelling;
  TcRowKey key;
} SPELLINGS[] = {{"day", TC_ROW_DAY},
                 {"time", TC_ROW_TIME},
                 {"currentTime", TC_ROW_TIME},
                 {"start", TC_ROW_TIME},
                 {"startTime", TC_ROW_TIME},
                 {"currentMinute", TC_ROW_MINUTES},
                 {"timeMinute", TC_ROW_MINUTES},
                 {"startMinute", TC_ROW_MINUTES},
                 {"minute", TC_ROW_MINUTES},
                 {"currentHour", TC_ROW_HOURS},
                 {"timeHour", TC_ROW_HOURS},
                 {"startHour", TC_ROW_HOURS},
                 {"hour", TC_ROW_HOURS},
                 {"npcId", TC_ROW_NPC},
                 {"npc", TC_ROW_NPC},
                 {"locationId", TC_ROW_LOCATION},
                 {"currentLocationId", TC_ROW_LOCATION},
                 {"location", TC_ROW_LOCATION},
                 {"state", TC_ROW_STATE},
                 {"dayWeather", TC_ROW_DAY_WEATHER},
                 {"id", TC_ROW_ID}};

static const struct {
  const char *field;
  TcRowKey key;
} TELLING_FIELDS[] = {{"weatherType", TC_ROW_WEATHER_TYPE},
                      {"weatherId", TC_ROW_WEATHER_ID},
                      {"interruptionId", TC_ROW_EVENT_ID},
                      {"type", TC_ROW_EVENT_TYPE},
                      {"resolved", TC_ROW_RESOLVED}};

static const char *const NESTED_KEYS[] = {"weather", "weatherState", "event", "interruption"};

const TcRecordType *tc_row_record_type(TcRowRecord record) {
  static const TcRecordType *const types[] = {&tc_weather_state_type, &tc_raised_event_type, &tc_story_change_type};
  return types[record];
}

static bool match_own_key(TcLogColumn *column, const char *key) {
  for (int i = 0; i < TC_COUNT(SPELLINGS); i++) {
    if (!tc_same_word(key, SPELLINGS[i].spelling)) continue;
    column->key = (int)SPELLINGS[i].key;
    column->is_weak = i && SPELLINGS[i - 1].key == SPELLINGS[i].key;
    return true;
  }
  return false;
}

static bool match_record_field(TcLogColumn *column, const char *key) {
  for (int record = 0; record < TC_ROW_RECORD_COUNT; record++) {
    column->field = tc_field_spelt(tc_row_record_type((TcRowRecord)record), key);
    if (!column->field) continue;
    column->record = record;
    for (int i = 0; i < TC_COUNT(TELLING_FIELDS); i++)
      if (!strcmp(column->field->key, TELLING_FIELDS[i].field)) column->key = (int)TELLING_FIELDS[i].key;
    /* Beside "interruptionType", it is the game's own word for a kind of row. */
    column->is_weak |= tc_same_word(key, "type");
    return true;
  }
  return false;
}

static const char *near_key(const char *key) {
  TcGuess guess = {.word = key, .takes_one_slip = true};
  tc_guess_consider(&guess, "locationId");
  for (int record = 0; record < TC_ROW_RECORD_COUNT; record++) {
    const TcRecordType *type = tc_row_record_type((TcRowRecord)record);
    for (int i = 0; i < type->field_count; i++) tc_guess_consider(&guess, type->fields[i].key);
  }
  return guess.best && strlen(guess.best) >= SHORTEST_TYPO ? guess.best : NULL;
}

static bool is_nested_key(const char *key) {
  for (int i = 0; i < TC_COUNT(NESTED_KEYS); i++)
    if (tc_same_word(key, NESTED_KEYS[i])) return true;
  return false;
}

static TcLogColumn match_column(TcArena *arena, const char *key) {
  TcLogColumn column = {.key = TC_NONE, .record = TC_NONE};
  if (tc_is_note_key(key) || match_own_key(&column, key) || match_record_field(&column, key)) return column;
  const char *dot = strchr(key, '.');
  const char *outer = dot ? tc_substring(arena, key, (size_t)(dot - key)) : "";
  if (dot && tc_same_word(outer, "variables")) {
    match_record_field(&column, outer);
    column.variable = tc_substring(arena, dot + 1, strlen(dot + 1));
  } else if (dot && is_nested_key(outer)) {
    if (!match_own_key(&column, dot + 1)) match_record_field(&column, dot + 1);
  } else if (is_nested_key(key)) {
    column.may_be_nested = column.is_weak = true;
    if (tc_after_word(key, "weather")) match_record_field(&column, "weatherType");
  } else {
    column.near_key = near_key(key);
  }
  return column;
}

TcLogColumn *tc_log_column(TcLogColumns *columns, const char *key) {
  TcArena *arena = columns->index_by_key.arena;
  int index = tc_map_add(&columns->index_by_key, tc_text_key(key), columns->list.count);
  if (index != TC_NONE) return &columns->list.items[index];
  TcLogColumn *column = TC_PUSH(arena, columns->list);
  *column = match_column(arena, key);
  return column;
}
