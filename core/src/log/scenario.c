#include "log/scenario.h"

#include "base/sort.h"
#include "checks/events.h"
#include "contract/calendar.h"
#include "contract/story.h"
#include "log/events.h"

/* A day with no sighting is played too, as it leads to the next. */
enum { MOST_NPC_DAYS = 5000000 };

/* Copies a list of a scenario's, with room for more. */
#define WIDEN(arena, list, more) ((list).items = widen(arena, (list).items, (list).count, more, sizeof *(list).items))

static void *widen(TcArena *arena, const void *items, int count, int more, size_t size) {
  void *copy = tc_allocate_zeroed(arena, (size_t)count + (size_t)more, size);
  return count ? memcpy(copy, items, (size_t)count * size) : copy;
}

TcTime tc_time_of_minute(const TcCalendar *calendar, int minute, int *day) {
  *day = tc_floor_div(minute, TC_DAY) + 1;
  return (TcTime){.clock = tc_floor_mod(tc_clock_at(calendar, minute), TC_DAY), .at = 1};
}

static int compare_changes(const void *a, const void *b) {
  return tc_compare(((const TcStoryChange *)a)->minute, ((const TcStoryChange *)b)->minute);
}

/* The other kinds of row start with their minute. */
static void order_log(TcArena *scratch, const TcContract *contract, TcLog *log, int start) {
  for (int npc = 0; npc < contract->npcs.count; npc++) {
    TC_SORT(scratch, log->sightings[npc], tc_compare_ints);
    TC_EACH (TcSightingRow, row, log->sightings[npc]) row->minute -= start;
  }
  TC_SORT(scratch, log->weather, tc_compare_ints);
  TC_SORT(scratch, log->day_weather, tc_compare_ints);
  TC_SORT(scratch, log->changes, compare_changes);
  TC_EACH (TcWeatherRow, row, log->weather) row->minute -= start;
  TC_EACH (TcDayWeatherRow, row, log->day_weather) row->minute -= start;
  TC_EACH (TcEventRow, row, log->events) row->minute -= start;
  TC_EACH (TcStoryChange, change, log->changes) change->minute -= start;
  log->first_minute -= start;
  log->last_minute -= start;
}

static bool has_dates(const TcScenario *scenario) {
  bool has_any = scenario->start_day != 1 || scenario->days != 1 || scenario->weather.count || scenario->events.count ||
                 scenario->changes.count;
  TC_EACH (const TcChancePin, pin, scenario->chances) has_any |= pin->day != TC_UNSET;
  TC_EACH (const TcPickPin, pin, scenario->picks) has_any |= pin->day != TC_UNSET;
  TC_EACH (const TcJitterPin, pin, scenario->jitter) has_any |= pin->day != TC_UNSET || pin->start.at;
  return has_any;
}

/* A scenario with no dates starts on day 1, but of the days before the log only the last need be played. */
static int start_of(const TcScenario *given, int first_day) {
  if (has_dates(given)) return given->start_day;
  return given->record.at && first_day > given->start_day ? first_day - 1 : first_day;
}

static void delay_day(int *day, int days) {
  if (*day != TC_UNSET) *day += days;
}

/* For when the run starts so many days before the scenario that was given. */
static void delay(TcScenario *scenario, int days) {
  TC_EACH (TcWeatherState, weather, scenario->weather) weather->day.number += days;
  TC_EACH (TcChancePin, pin, scenario->chances) delay_day(&pin->day, days);
  TC_EACH (TcPickPin, pin, scenario->picks) delay_day(&pin->day, days);
  TC_EACH (TcJitterPin, pin, scenario->jitter) {
    if (pin->day == TC_UNSET && pin->start.at) pin->day = 1;
    delay_day(&pin->day, days);
  }
  TC_EACH (TcStoryChange, change, scenario->changes) {
    change->day.number += days;
    change->minute += days * TC_DAY;
  }
  TC_EACH (TcEvent, event, scenario->events) {
    event->day.number += days;
    delay_day(&event->end_day, days);
    event->first_minute += days * TC_DAY;
    event->end_minute += days * TC_DAY;
  }
}

static bool is_same_weather(const TcWeatherState *a, const TcWeatherState *b) {
  bool is_as_warm = a->temperature == b->temperature || (isnan(a->temperature) && isnan(b->temperature));
  return a->event_id == b->event_id && a->type == b->type && is_as_warm && a->precipitation == b->precipitation &&
         a->unsafe_outdoors == b->unsafe_outdoors && a->prefer_indoors == b->prefer_indoors &&
         a->clear_for_outdoor == b->clear_for_outdoor;
}

/* A game may log the weather and the story with every sighting. A repeat says nothing new, unless the scenario that was
 * given has a change in between. */
static void add_weather(const TcCalendar *calendar, TcScenario *scenario, const TcLog *log) {
  bool has_own = scenario->weather.count;
  TC_EACH (TcWeatherRow, row, log->weather) {
    bool is_repeat = row > log->weather.items && is_same_weather(&row->state, &row[-1].state);
    if (is_repeat && (!has_own || row->minute == row[-1].minute)) continue;
    row->state.start = tc_time_of_minute(calendar, row->minute, &row->state.day.number);
    scenario->weather.items[scenario->weather.count++] = row->state;
  }
}

static uint64_t with_names(uint64_t key, TcNames names) {
  TC_EACH (const TcName, name, names) key = tc_mix(key, tc_address_key(name->symbol));
  return tc_mix(key, 0);
}

static uint64_t change_key(const TcStoryChange *change) {
  uint64_t key = with_names(with_names(0, change->set_flags), change->clear_flags);
  TC_EACH (const TcAssignment, each, change->variables)
    key = tc_mix(tc_mix(key, tc_address_key(each->key.symbol)), tc_address_key(each->value.name.symbol));
  return key;
}

static void add_changes(TcReader *reader, TcScenario *scenario, const TcLog *log) {
  TcScenario logged = {.changes = {.items = scenario->changes.items + scenario->changes.count}};
  TC_EACH (TcStoryChange, change, log->changes) {
    bool is_repeat = change > log->changes.items && change_key(change) == change_key(change - 1);
    if (is_repeat && (!scenario->changes.count || change->minute == change[-1].minute)) continue;
    change->start = tc_time_of_minute(&reader->contract->calendar, change->minute, &change->day.number);
    logged.changes.items[logged.changes.count++] = *change;
  }
  tc_resolve_scenario_story(reader, &logged);
  scenario->changes.count += logged.changes.count;
}

static void add_events(const TcReader *reader, const TcWorld *world, TcScenario *scenario, TcLog *log) {
  const TcCalendar *calendar = &reader->contract->calendar;
  tc_hand_over_events(reader, log, &scenario->events);
  TC_SORT(reader->scratch, log->events, tc_compare_ints);
  TcEvents events = tc_pair_events(reader, log, scenario->days * TC_DAY);
  WIDEN(reader->arena, scenario->events, events.count);
  TC_EACH (TcEvent, event, events) {
    event->start = tc_time_of_minute(calendar, event->first_minute, &event->day.number);
    event->end = tc_time_of_minute(calendar, event->end_minute, &event->end_day);
    /* One that was for everyone, and has been split, has an NPC that is written nowhere. */
    if (event->npc.at || !event->npc.symbol) tc_check_scenario_event(reader->issues, world, event);
    scenario->events.items[scenario->events.count++] = *event;
  }
}

/* A log repeats its mistakes, such as a flag that is not known. Each is reported where it is first found. */
static void drop_repeated_issues(TcIssues *issues, TcArena *scratch, int first) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TcMap seen = {.arena = scratch};
  int kept = first;
  for (int i = first; i < issues->list.count; i++) {
    TcIssue *issue = issues->list.items[i];
    /* Only the first issues have a suggestion, which follows the first sentence. */
    const char *suggestion = strstr(issue->message, " Did you mean");
    const char *text =
        suggestion ? tc_substring(scratch, issue->message, (size_t)(suggestion - issue->message)) : issue->message;
    if (tc_map_add(&seen, tc_text_key(text), 0) == TC_NONE)
      issues->list.items[kept++] = issue;
    else
      issues->counts[issue->severity]--;
  }
  issues->list.count = kept;
  tc_arena_rewind(scratch, mark);
}

static bool check_length(TcIssues *issues, const TcContract *contract, const TcLog *log, const TcScenario *scenario) {
  if (scenario->days > TC_MAX_SCENARIO_DAYS) {
    tc_report(issues, TC_LIMIT_EXCEEDED, log->last_at, NULL,
              "From day %d to day %d is more than the limit of 3,660 days in a run. Check fewer days at a time.",
              scenario->start_day, scenario->start_day + scenario->days - 1);
    return false;
  }
  int npc_days = 0;
  for (int npc = 0; npc < contract->npcs.count; npc++) npc_days += log->sightings[npc].count ? scenario->days : 0;
  if (npc_days > MOST_NPC_DAYS)
    tc_report(issues, TC_LIMIT_EXCEEDED, log->last_at, NULL,
              "The log's NPCs times its days are more than the limit of 5,000,000. Check fewer days at a time.");
  return npc_days <= MOST_NPC_DAYS;
}

TcScenario *tc_log_scenario(TcReader *reader, const TcWorld *world, TcLog *log, const TcScenario *given) {
  TcArena *arena = reader->arena;
  TcScenario *scenario = tc_copy(arena, given, sizeof *given);
  int first_day = tc_floor_div(log->first_minute, TC_DAY) + 1, last_day = tc_floor_div(log->last_minute, TC_DAY) + 1;
  int given_start = start_of(given, first_day);
  scenario->start_day = tc_min(first_day, given_start);
  scenario->days = tc_max(last_day + 1, given_start + given->days) - scenario->start_day;
  if (!check_length(reader->issues, reader->contract, log, scenario)) return NULL;
  order_log(reader->scratch, reader->contract, log, (scenario->start_day - 1) * TC_DAY);

  int first_issue = reader->issues->list.count;
  WIDEN(arena, scenario->weather, log->weather.count);
  WIDEN(arena, scenario->changes, log->changes.count);
  WIDEN(arena, scenario->events, 0);
  WIDEN(arena, scenario->chances, 0);
  WIDEN(arena, scenario->jitter, 0);
  WIDEN(arena, scenario->picks, 0);
  delay(scenario, given_start - scenario->start_day);
  add_weather(&reader->contract->calendar, scenario, log);
  add_changes(reader, scenario, log);
  add_events(reader, world, scenario, log);
  drop_repeated_issues(reader->issues, reader->scratch, first_issue);
  return scenario;
}

void tc_make_scenario_readable(const TcReader *reader, TcScenario *scenario) {
  TC_EACH (TcWeatherState, weather, scenario->weather) {
    if (weather->type == TC_WEATHER_NONE) weather->type = TC_WEATHER_CLOUDY;
  }
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  TcMap seen = {.arena = reader->scratch};
  for (int i = 0; i < scenario->events.count; i++) {
    TcName *id = &scenario->events.items[i].id;
    if (!id->symbol || tc_map_add(&seen, tc_text_key(id->symbol->text), 0) == TC_NONE) continue;
    const char *numbered = tc_arena_format(reader->scratch, "%s#%d", TC_ID(id->symbol), i + 1);
    id->symbol = tc_intern(reader->symbols, numbered, (int)strlen(numbered));
  }
  tc_arena_rewind(reader->scratch, mark);
}
