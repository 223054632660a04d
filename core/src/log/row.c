#include "log/row.h"

#include "contract/calendar.h"
#include "contract/choices.h"
#include "contract/record.h"
#include "contract/references.h"
#include "contract/scalars.h"
#include "contract/times.h"
#include "parts/cells.h"

static const TcField DAY = {.key = "day", .kind = TC_KIND_INT}, TIME = {.key = "time", .kind = TC_KIND_TIME},
                     NPC = {.key = "npcId", .kind = TC_KIND_ID, .flags = TC_KEEPS_NONE},
                     LOCATION = {.key = "locationId", .kind = TC_KIND_ID, .flags = TC_KEEPS_NONE};

static const TcField DAY_WEATHER = {.key = "dayWeather", .kind = TC_KIND_ENUM, .choices = &tc_weather_types_or_none};

/* A row's values, sorted by what they are for. Those that it lacks, or has empty, are TC_JSON_ABSENT. */
typedef struct {
  TcSourceOffset at;
  TcJson values[TC_ROW_KEY_COUNT];
  TcJson records[TC_ROW_RECORD_COUNT]; /* Objects. */
  bool has_location_key;               /* Even if it is empty. */
  TcJson stray_place;                  /* A place's id under a key that is unknown. */
} Row;

static bool has(const Row *row, TcRowKey key) { return row->values[key].type != TC_JSON_ABSENT; }

static bool is_word(const TcJson *value, const char *word) {
  return value->type == TC_JSON_STRING && tc_same_word(tc_without_enum_prefix(value->string), word);
}

static TcJson *record_of(const TcRowReader *rows, Row *row, TcRowRecord record) {
  TcJson *object = &row->records[record];
  if (object->type == TC_JSON_ABSENT) *object = tc_new_object(rows->reader.scratch, row->at);
  return object;
}

/* quest=10;mood=glad, as Unreal would write it. */
static TcJson as_struct_text(TcArena *arena, TcJson cell) {
  if (*cell.string == '{' || *cell.string == '(' || !strchr(cell.string, '=')) return cell;
  char *text = (char *)tc_arena_format(arena, "(%s)", cell.string);
  for (char *c = text; *c; c++)
    if (*c == ';' || *c == '|') *c = ',';
  return tc_new_string(text, cell.at);
}

static void add_to_record(const TcRowReader *rows, Row *row, const TcLogColumn *column, TcJson *value) {
  TcArena *scratch = rows->reader.scratch;
  const TcJson *record = record_of(rows, row, (TcRowRecord)column->record);
  const TcField *field = column->field;
  if (column->variable) {
    tc_json_add_at_path(scratch, record, tc_arena_format(scratch, "%s.%s", field->key, column->variable), *value);
    return;
  }
  if (rows->is_table && field->kind == TC_KIND_ASSIGNMENTS) *value = as_struct_text(scratch, *value);
  if (rows->is_table) *value = tc_read_cell(scratch, NULL, field, value);
  if (tc_is_boolean(field) && value->type == TC_JSON_NUMBER && (value->number == 0 || value->number == 1))
    *value = tc_new_bool(value->number == 1, value->at);
  bool is_empty = tc_is_container(value) && !tc_json_count(value);
  if (!is_empty) tc_json_add(scratch, record, field->key, *value);
}

static void warn_of_typo(TcRowReader *rows, TcLogColumn *column, const TcJson *member) {
  TcSourceOffset at = rows->is_table ? member->at : tc_key_of(member->at);
  TcIssue *issue = tc_report(rows->issues, TC_UNKNOWN_KEY, at, NULL, "%s is not a key of a log, so it has no effect.",
                             TC_QUOTE(member->key));
  TcGuess guess = {.word = member->key, .best = column->near_key, .distance = 1};
  tc_suggest_at(rows->issues, issue, &guess, rows->is_table ? 0 : at);
  column->near_key = NULL;
}

static bool names_place(const TcContract *contract, const TcJson *value) {
  const TcSymbol *id =
      value->string ? tc_find_symbol(&contract->symbols, value->string, (int)strlen(value->string)) : NULL;
  return id && id->place != TC_NONE;
}

static void sort_members(TcRowReader *rows, Row *row, const TcJson *object, bool is_nested) {
  TC_JSON_EACH (member, object) {
    TcLogColumn *column = tc_log_column(&rows->columns, member.key);
    if (column->may_be_nested && member.type == TC_JSON_OBJECT) {
      if (!is_nested) sort_members(rows, row, &member, true);
      continue;
    }
    if (column->near_key) warn_of_typo(rows, column, &member);
    if (column->key == TC_ROW_LOCATION) rows->has_location_key = row->has_location_key = true;
    bool is_unknown = column->key == TC_NONE && column->record == TC_NONE;
    if (is_unknown && !rows->has_location_key && names_place(rows->reader.contract, &member)) row->stray_place = member;
    if (tc_is_blank(&member) || (column->is_weak && column->key != TC_NONE && has(row, (TcRowKey)column->key)))
      continue;
    /* A type may yet give way to another key. */
    bool is_type = column->key == TC_ROW_WEATHER_TYPE || column->key == TC_ROW_EVENT_TYPE;
    if (column->record != TC_NONE && !is_type) add_to_record(rows, row, column, &member);
    if (column->key != TC_NONE) row->values[column->key] = member;
  }
}

static bool report_missing(TcReader *reader, const Row *row, const char *key, const char *noun) {
  tc_report(reader->issues, TC_MISSING_FIELD, row->at, NULL, "\"%s\" is missing, and %s needs it.", key, noun);
  return false;
}

/* A game's clock runs on between minutes, so its seconds are dropped. */
static TcJson without_seconds(TcArena *arena, TcJson time) {
  const char *first = time.type == TC_JSON_STRING ? strchr(time.string, ':') : NULL;
  const char *second = first ? strchr(first + 1, ':') : NULL;
  if (!second || !tc_is_digit(second[1])) return time;
  const char *rest = second + 1 + strspn(second + 1, "0123456789.");
  time.string = tc_arena_format(arena, "%s%s", tc_substring(arena, time.string, (size_t)(second - time.string)), rest);
  return time;
}

static TcJson in_whole_minutes(TcJson time, TcTimeUnit unit) {
  double number, scale = unit == TC_AS_HOURS ? 60 : 1;
  int minutes;
  if (!tc_to_number(&time, &number) || tc_to_minutes(number, unit, &minutes)) return time;
  return (TcJson){.type = TC_JSON_NUMBER, .at = time.at, .key = time.key, .number = floor(number * scale) / scale};
}

static bool read_time(TcReader *reader, const Row *row, TcTime *time) {
  if (has(row, TC_ROW_TIME)) {
    TcJson clock = without_seconds(reader->scratch, row->values[TC_ROW_TIME]);
    return tc_read_time(reader, &TIME, &clock, TC_AS_CLOCK, time);
  }
  TcJson hours = in_whole_minutes(row->values[TC_ROW_HOURS], TC_AS_HOURS);
  TcJson minutes = in_whole_minutes(row->values[TC_ROW_MINUTES], TC_AS_MINUTES);
  double number;
  if (hours.at && minutes.at && tc_to_number(&minutes, &number) && number < 60)
    return tc_read_hour_and_minute(reader, &TIME, &hours, &minutes, time);
  if (minutes.at) return tc_read_time(reader, &TIME, &minutes, TC_AS_MINUTES, time);
  if (hours.at) return tc_read_time(reader, &TIME, &hours, TC_AS_HOURS, time);
  return report_missing(reader, row, "time", "a row of a log");
}

static bool read_minute(TcReader *reader, const Row *row, int *minute) {
  double day = 0;
  TcTime time = {0};
  bool has_day = has(row, TC_ROW_DAY) ? tc_read_number(reader, &DAY, &row->values[TC_ROW_DAY], &tc_day_range, &day)
                                      : report_missing(reader, row, "day", "a row of a log");
  if (!read_time(reader, row, &time) || !has_day) return false;
  *minute = tc_minute_of(&reader->contract->calendar, (int)day, time);
  return true;
}

/* Each unknown id is reported at its first row only. */
static bool is_new_unknown(TcRowReader *rows, const TcField *field, TcName name) {
  return tc_map_add(&rows->unknown_ids, tc_mix(tc_address_key(field), tc_address_key(name.symbol)), 0) == TC_NONE;
}

/* NULL after a fault. */
static const TcNpc *read_npc(TcRowReader *rows, const Row *row) {
  const TcContract *contract = rows->reader.contract;
  TcName name = {0};
  if (!has(row, TC_ROW_NPC) && contract->npcs.count == 1) return contract->npcs.items;
  if (!has(row, TC_ROW_NPC)) report_missing(&rows->reader, row, "npcId", "a sighting");
  if (!has(row, TC_ROW_NPC) || !tc_read_name(&rows->reader, &NPC, &row->values[TC_ROW_NPC], &name)) return NULL;
  if (name.symbol->npc == TC_NONE && !is_new_unknown(rows, &NPC, name)) return NULL;
  return tc_resolve_npc(rows->issues, contract, name);
}

static bool read_where(TcRowReader *rows, const Row *row, const TcNpc *npc, int *where) {
  const TcContract *contract = rows->reader.contract;
  *where = is_word(&row->values[TC_ROW_STATE], tc_states.names[TC_STATE_ABSENT]) ? TC_AWAY : TC_ON_THE_ROAD;
  if (*where == TC_AWAY) return true;
  /* Some programs leave out a key that is null, so a row with none is on the road, unless it seems misnamed. */
  if (row->stray_place.at && !rows->has_location_key && !rows->is_table) {
    tc_report(rows->reader.issues, TC_MISSING_FIELD, row->at, NULL,
              "\"locationId\" is missing, and a sighting needs it. Is %s meant to be it?",
              TC_QUOTE(row->stray_place.key));
    return false;
  }
  if (!has(row, TC_ROW_LOCATION)) return true;
  TcName name = {0};
  if (!tc_read_name(&rows->reader, &LOCATION, &row->values[TC_ROW_LOCATION], &name)) return false;
  const TcLocation *own = tc_is_own_place_name(name.symbol) ? tc_find_location(contract, npc, name.symbol) : NULL;
  *where = own ? own->id.symbol->place : name.symbol->place;
  if (*where != TC_NONE || !strcmp(name.symbol->text, "None")) return true;
  TcReader unmuted = rows->reader;
  unmuted.issues = rows->issues;
  if (is_new_unknown(rows, &LOCATION, name)) tc_resolve_place(&unmuted, name, true);
  return false;
}

/* Each of these returns whether it added to the log. */
static bool read_sighting(TcRowReader *rows, const Row *row, int minute, int line) {
  const TcNpc *npc = read_npc(rows, row);
  TcSightingRow sighting = {.minute = minute, .at = row->at, .line = line};
  if (!npc || !read_where(rows, row, npc, &sighting.where)) return false;
  *TC_PUSH(rows->reader.arena, rows->log->sightings[npc->index]) = sighting;
  rows->log->sighting_count++;
  return true;
}

static bool read_record(TcRowReader *rows, Row *row, TcRowRecord kind, TcRecord *record) {
  return tc_read_record(&rows->reader, tc_row_record_type(kind), record_of(rows, row, kind), record) &&
         !record->is_invalid;
}

/* Gives a record one of the row's values, if it has that. */
static void share(const TcRowReader *rows, Row *row, TcRowKey key, TcRowRecord record, const char *field) {
  if (has(row, key)) tc_json_add(rows->reader.scratch, record_of(rows, row, record), field, row->values[key]);
}

static bool read_weather(TcRowReader *rows, Row *row, int minute) {
  TcWeatherRow weather = {.minute = minute};
  /* A scenario has no word for it, so it is read as the type that no built-in rule is about. */
  TcJson *type = &row->values[TC_ROW_WEATHER_TYPE];
  bool is_none = is_word(type, "None");
  if (is_none) type->string = tc_weather_types.names[TC_WEATHER_CLOUDY];
  share(rows, row, TC_ROW_WEATHER_TYPE, TC_WEATHER_RECORD, "weatherType");
  if (!read_record(rows, row, TC_WEATHER_RECORD, &weather.state.record)) return false;
  if (is_none) weather.state.type = TC_WEATHER_NONE;
  *TC_PUSH(rows->reader.arena, rows->log->weather) = weather;
  return true;
}

static bool read_day_weather(TcRowReader *rows, const Row *row, int minute) {
  TcDayWeatherRow day = {.minute = minute};
  if (!tc_read_enum(&rows->reader, &DAY_WEATHER, &row->values[TC_ROW_DAY_WEATHER], &day.type)) return false;
  *TC_PUSH(rows->reader.arena, rows->log->day_weather) = day;
  return true;
}

static bool read_change(TcRowReader *rows, Row *row, int minute) {
  TcStoryChange change = {0};
  if (!read_record(rows, row, TC_STORY_RECORD, &change.record)) return false;
  change.minute = minute;
  *TC_PUSH(rows->reader.arena, rows->log->changes) = change;
  return true;
}

static bool is_resolved(const Row *row) {
  const TcJson *value = &row->values[TC_ROW_RESOLVED];
  return value->type == TC_JSON_BOOLEAN ? value->number != 0 : value->at && !is_word(value, "false");
}

static bool read_event(TcRowReader *rows, Row *row, int minute) {
  if (has(row, TC_ROW_NPC) && !is_word(&row->values[TC_ROW_NPC], "None") && !read_npc(rows, row)) return false;
  /* The row that ends an event need not say again what kind it was. */
  if (is_resolved(row)) row->values[TC_ROW_EVENT_TYPE] = tc_new_string("Custom", row->at);
  share(rows, row, TC_ROW_EVENT_TYPE, TC_EVENT_RECORD, "type");
  share(rows, row, TC_ROW_NPC, TC_EVENT_RECORD, "npcId");
  if (!has(row, TC_ROW_EVENT_ID)) share(rows, row, TC_ROW_ID, TC_EVENT_RECORD, "interruptionId");
  TcEventRow event = {.minute = minute, .is_in_state = has(row, TC_ROW_STATE)};
  if (!read_record(rows, row, TC_EVENT_RECORD, &event.event.record)) return false;
  if (!event.event.id.symbol) {
    tc_report(rows->reader.issues, TC_INTERRUPTION_ID_MISSING, row->at, event.event.npc.symbol,
              "This event needs an \"interruptionId\", which pairs its start with its end.");
    return false;
  }
  *TC_PUSH(rows->reader.arena, rows->log->events) = event;
  return true;
}

static bool has_event_type(const Row *row) {
  for (int type = 0; type < tc_event_types.count; type++)
    if (is_word(&row->values[TC_ROW_EVENT_TYPE], tc_event_types.names[type])) return true;
  return false;
}

/* A sighting may name the event that its NPC is in, and `type` may be the game's own word for a kind of row. */
static bool is_event(const Row *row, bool has_weather) {
  bool has_id = has(row, TC_ROW_EVENT_ID) && !is_word(&row->values[TC_ROW_EVENT_ID], "None");
  if (is_resolved(row)) return true;
  if (has(row, TC_ROW_LOCATION) || has(row, TC_ROW_STATE)) return has_id && has_event_type(row);
  return has_id || (has_event_type(row) && !has_weather);
}

static void note_minute(TcLog *log, int minute, TcSourceOffset at) {
  if (!log->last_at || minute < log->first_minute) log->first_minute = minute;
  if (log->last_at && minute < log->last_minute) return;
  log->last_minute = minute;
  log->last_at = at;
}

void tc_read_log_row(TcRowReader *rows, const TcJson *object, int line) {
  if (object->type != TC_JSON_OBJECT) {
    tc_report_invalid(&rows->reader, NULL, object, "a row of a log, which is an object");
    return;
  }
  Row row = {.at = object->at};
  sort_members(rows, &row, object, false);
  bool has_weather = has(&row, TC_ROW_WEATHER_TYPE) || has(&row, TC_ROW_WEATHER_ID);
  bool has_day_weather = has(&row, TC_ROW_DAY_WEATHER), has_event = is_event(&row, has_weather || has_day_weather);
  bool has_change = tc_json_count(&row.records[TC_STORY_RECORD]) > 0;
  bool has_other = has_weather || has_day_weather || has_event || has_change;
  bool says_where = has(&row, TC_ROW_LOCATION) || has(&row, TC_ROW_STATE);
  bool says_on_road = !has_other || (row.has_location_key && !has_event);
  bool has_sighting = has(&row, TC_ROW_NPC) ? says_where || says_on_road : says_where && !has_other;
  if (!has_sighting && !has_other) {
    tc_report_once(rows->issues, tc_issue_key(TC_LOG_ROW_IGNORED, NULL, 0), TC_LOG_ROW_IGNORED, row.at, NULL,
                   "This row has no \"npcId\", weather, event or change of the story, so it is ignored, as is any "
                   "other such row.");
    return;
  }
  int minute = 0;
  if (!read_minute(&rows->reader, &row, &minute)) return;
  bool is_used = has_sighting && read_sighting(rows, &row, minute, line);
  is_used |= has_weather && read_weather(rows, &row, minute);
  is_used |= has_day_weather && read_day_weather(rows, &row, minute);
  is_used |= has_change && read_change(rows, &row, minute);
  is_used |= has_event && read_event(rows, &row, minute);
  if (is_used) note_minute(rows->log, minute, row.at);
}
