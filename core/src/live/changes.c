/* What a game does to a run: weather, flags and interruptions. All that can fail is done before the run is touched. */
#include "analysis/validate.h"
#include "contract/read.h"
#include "live/run.h"
#include "rules/interruption.h"
#include "json/result.h"

/* A plan looks back a week for its last place, and a few days more for jitter. */
enum { REMEMBERED_DAYS = 16 };

typedef struct {
  TcRecord record;
  int weather_type;
  TcNames flags;
  TcName interruption_id, npc_id;
} Argument;

#define RECORD Argument
static const TcField argument_fields[] = {
    TC_FIELD("weatherType", weather_type, ENUM, TC_REQUIRED, "", &tc_weather_types_or_none),
    TC_FIELD("flags", flags, ID, TC_REQUIRED | TC_IS_LIST, "", 0),
    TC_FIELD("interruptionId", interruption_id, ID, TC_REQUIRED, "", 0),
    TC_FIELD("npcId", npc_id, ID, 0, "", 0),
};
static const TcRecordType day_weather_type = {
    .name = "the call", .size = sizeof(Argument), .fields = argument_fields, .field_count = 1};
static const TcRecordType flags_type = {
    .name = "the call", .size = sizeof(Argument), .fields = argument_fields + 1, .field_count = 1};
static const TcRecordType resolution_type = {
    .name = "the call", .size = sizeof(Argument), .fields = argument_fields + 2, .field_count = 2};

typedef struct {
  TcExtraDocument extra;
  TcArena *arena; /* Holds the record. The run takes it if it keeps that. */
  void *record;   /* NULL for a weather of JSON's null. */
} Reading;

static bool read_argument(Reading *reading, TcCall *call, const TcLiveRun *run, TcInput input, const TcRecordType *type,
                          size_t size) {
  reading->arena = tc_arena_child(&call->arena);
  reading->record = NULL;
  if (!tc_open_extra_document(&reading->extra, reading->arena, &call->issues, run->world->contract, input, "argument"))
    return false;
  const TcJson *root = &reading->extra.document.root;
  if (root->type == TC_JSON_NULL && type == &tc_weather_state_type) return true;
  reading->record = tc_allocate_zeroed(reading->arena, 1, size);
  tc_read_record(&reading->extra.reader, type, root, reading->record);
  return !tc_has_errors(&call->issues);
}

/* Writes the verdict, which is the last thing that can fail. Returns whether to make the change. */
static bool approve(TcCall *call) {
  if (tc_has_errors(&call->issues)) return false;
  tc_finish_result(call);
  return true;
}

static void reconsider_all(TcLiveRun *run, bool replans) {
  for (int npc = 0; npc < run->world->contract->npcs.count; npc++) tc_decide_again(run, npc, replans);
}

static int type_of_day(const TcLiveRun *run, int day) {
  return tc_day_of(&run->world->contract->calendar, &run->compiled->conditions, day).weather;
}

static void make_room_for_days(TcLiveRun *run) {
  TcConditions *conditions = &run->compiled->conditions;
  while (conditions->day_weather.capacity < conditions->day_weather.count + 2)
    conditions->day_weather.items = tc_grow_list(&run->arena, conditions->day_weather.items,
                                                 &conditions->day_weather.capacity, sizeof(TcDayWeather));
}

/* Gives today and tomorrow their types. The days after keep theirs, or else take tomorrow's. */
static void name_days(TcLiveRun *run, int todays, int tomorrows, bool keeps_later) {
  TcConditions *conditions = &run->compiled->conditions;
  TcDayWeather *days = conditions->day_weather.items;
  int today = run->minute / TC_DAY,
      first = tc_max(0, TC_UPPER_BOUND(conditions->day_weather, day, today - REMEMBERED_DAYS) - 1);
  int past = TC_UPPER_BOUND(conditions->day_weather, day, today - 1) - first,
      later = TC_UPPER_BOUND(conditions->day_weather, day, today + 1);
  int later_count = keeps_later ? conditions->day_weather.count - later : 0;
  memmove(days, days + first, (size_t)past * sizeof *days);
  memmove(days + past + 2, days + later, (size_t)later_count * sizeof *days);
  days[past] = (TcDayWeather){today, todays};
  days[past + 1] = (TcDayWeather){today + 1, tomorrows};
  conditions->day_weather.count = past + 2 + later_count;
}

void tc_override_weather(TcLiveRun *run, const TcWeatherState *state) {
  run->set_weather = (TcWeatherChange){run->minute, state};
  run->compiled->weather.items = &run->set_weather;
  run->compiled->weather.count = 1;
}

void tc_change_weather(TcCall *call, TcLiveRun *run, TcInput argument) {
  Reading reading;
  if (!read_argument(&reading, call, run, argument, &tc_weather_state_type, sizeof(TcWeatherState))) return;
  make_room_for_days(run);
  if (!approve(call)) return;
  const TcWeatherState *state = reading.record;
  int today = run->minute / TC_DAY, type = state ? state->type : TC_WEATHER_NONE;
  bool begins_the_day = run->minute % TC_DAY == 0 && run->declared_day != today;
  name_days(run, begins_the_day ? type : type_of_day(run, today), type, false);
  run->old_weather_arena = run->weather_arena;
  run->weather_arena = tc_arena_take(reading.arena);
  tc_override_weather(run, state);
  reconsider_all(run, true);
}

void tc_change_day_weather(TcCall *call, TcLiveRun *run, TcInput argument) {
  Reading reading;
  if (!read_argument(&reading, call, run, argument, &day_weather_type, sizeof(Argument))) return;
  make_room_for_days(run);
  if (!approve(call)) return;
  run->declared_day = run->minute / TC_DAY;
  name_days(run, ((Argument *)reading.record)->weather_type, type_of_day(run, run->declared_day + 1), true);
  reconsider_all(run, true);
}

void tc_change_flags(TcCall *call, TcLiveRun *run, TcInput argument) {
  Reading reading;
  if (!read_argument(&reading, call, run, argument, &flags_type, sizeof(Argument))) return;
  TcNames flags = ((Argument *)reading.record)->flags;
  tc_check_flags(&reading.extra.reader, flags);
  if (!approve(call)) return;
  tc_arena_free(&run->flags_arena);
  run->flags_arena = tc_arena_take(reading.arena);
  run->flags = flags;
  tc_set_flags(&run->compiled->conditions, run->world->contract, flags);
  reconsider_all(run, true);
}

/* The lists that can hold an event for this NPC; for no NPC, every list. The list for all is number -1. */
static TcRaisedEvent **list_at(const TcLiveRun *run, int index) {
  return index < 0 ? &run->compiled->raised_for_all : &run->compiled->raised_by_npc[index];
}
static int next_list(const TcLiveRun *run, const TcNpc *npc, int index) {
  int count = run->world->contract->npcs.count;
  return !npc ? index + 1 : index < 0 ? npc->index : count;
}

static const TcNpc *resolve_npc(TcCall *call, const TcLiveRun *run, TcName name) {
  const TcNpc *npc = tc_resolve_npc(&call->issues, run->world->contract, name);
  /* That stays silent when the contract has an NPC whose id could not be read, but this call must still be refused. */
  if (name.symbol && !npc && !tc_has_errors(&call->issues))
    tc_report(&call->issues, TC_UNKNOWN_REFERENCE, name.at, NULL, "There is no NPC %s.", TC_QUOTE_ID(name.symbol));
  return npc;
}

static bool has_id(const TcRaisedEvent *raised, const TcSymbol *id) {
  return !strcmp(raised->event.id.symbol->text, id->text);
}

static bool is_raised(const TcLiveRun *run, const TcNpc *npc, const TcSymbol *id, int first_list) {
  for (int index = first_list; index < run->world->contract->npcs.count; index = next_list(run, npc, index))
    for (const TcRaisedEvent *raised = *list_at(run, index); raised; raised = raised->next)
      if (has_id(raised, id)) return true;
  return false;
}

static void check_raised(TcCall *call, const TcLiveRun *run, TcEvent *event, const TcNpc *npc) {
  if (!tc_is_active(event))
    tc_report(&call->issues, TC_INVALID_VALUE, event->record.at, event->npc.symbol,
              "An interruption that is raised must be active.");
  if (event->id.symbol && is_raised(run, npc, event->id.symbol, -1))
    tc_report(&call->issues, TC_DUPLICATE_ID, event->id.at, event->npc.symbol,
              "An interruption with the id %s is going on already for the same NPC. Resolve it first.",
              TC_QUOTE_ID(event->id.symbol));
  tc_validate_scenario(&call->issues, call->scratch, run->world, &(TcScenario){.events = {.items = event, .count = 1}});
}

void tc_link_raised(TcLiveRun *run, TcOwnedEvent *owned) {
  const TcSymbol *npc = owned->raised.event.npc.symbol;
  TcRaisedEvent **list = list_at(run, npc ? npc->npc : -1);
  owned->raised.serial = run->raised_count++;
  owned->raised.next = *list;
  *list = &owned->raised;
}

void tc_raise(TcCall *call, TcLiveRun *run, TcInput argument) {
  Reading reading;
  if (!read_argument(&reading, call, run, argument, &tc_raised_event_type, sizeof(TcOwnedEvent))) return;
  TcOwnedEvent *owned = reading.record;
  const TcNpc *npc = resolve_npc(call, run, owned->raised.event.npc);
  if (tc_has_errors(&call->issues)) return;
  check_raised(call, run, &owned->raised.event, npc);
  if (!approve(call)) return;
  owned->arena = tc_arena_take(reading.arena);
  tc_link_raised(run, owned);
  if (npc)
    tc_decide_again(run, npc->index, false);
  else
    reconsider_all(run, false);
}

/* Returns whether the list had any. */
static bool retire(TcLiveRun *run, TcRaisedEvent **link, const TcSymbol *id) {
  bool had_any = false;
  while (*link) {
    TcRaisedEvent *raised = *link;
    if (!has_id(raised, id)) {
      link = &raised->next;
      continue;
    }
    *link = raised->next;
    raised->next = run->resolved;
    run->resolved = raised;
    had_any = true;
  }
  return had_any;
}

void tc_resolve(TcCall *call, TcLiveRun *run, TcInput argument) {
  Reading reading;
  if (!read_argument(&reading, call, run, argument, &resolution_type, sizeof(Argument))) return;
  TcName id = ((Argument *)reading.record)->interruption_id;
  const TcNpc *npc = resolve_npc(call, run, ((Argument *)reading.record)->npc_id);
  if (!tc_has_errors(&call->issues) && !is_raised(run, npc, id.symbol, npc ? npc->index : -1))
    tc_report(&call->issues, TC_UNKNOWN_REFERENCE, id.at, npc ? npc->id.symbol : NULL,
              npc ? "No interruption with the id %s has been raised for %s alone."
                  : "No interruption with the id %s has been raised.",
              TC_QUOTE_ID(id.symbol), TC_ID(npc ? npc->id.symbol : NULL));
  if (!approve(call)) return;
  bool was_for_all = !npc && retire(run, list_at(run, -1), id.symbol);
  for (int index = npc ? npc->index : 0; index < run->world->contract->npcs.count; index = next_list(run, npc, index))
    if (retire(run, list_at(run, index), id.symbol) || was_for_all) tc_decide_again(run, index, false);
}
