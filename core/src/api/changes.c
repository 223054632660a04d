/* The typed calls that change a run. They go through JSON, so that one reader checks what C and JavaScript give. */
#include "live/engine.h"

typedef struct {
  void (*write)(TcText *json, const void *value);
  const void *value;
  TcText json;
} Argument;

static void write_argument(void *pointer) {
  Argument *argument = pointer;
  if (!argument->value) {
    tc_put_null(&argument->json, NULL);
    return;
  }
  tc_open_object(&argument->json, NULL);
  argument->write(&argument->json, argument->value);
  tc_close_object(&argument->json);
}

static TcStatus status_of(const TcResult *result) {
  if (result->valid) return TC_OK;
  /* The answer to a lack of memory is a constant, and so has no block. */
  return result->block ? TC_REFUSED : TC_OUT_OF_MEMORY;
}

static TcStatus change(TcRun run, TcRunChangeKind kind, void (*write)(TcText *, const void *), const void *value) {
  const TcSlot *slot = tc_run_slot(run);
  if (!slot) return TC_RELEASED;
  TcArena arena = tc_arena(&run.engine->heap);
  Argument argument = {.write = write, .value = value, .json = {.arena = &arena}};
  TcResult result = {0};
  if (tc_try(arena.heap, write_argument, &argument)) {
    result = tc_run_change(run, kind, (TcInput){argument.json.bytes, argument.json.size});
  } else {
    tc_begin_change(slot->run);
    tc_set_message(run.engine, "Out of memory.");
  }
  TcStatus status = status_of(&result);
  tc_result_free(&result);
  tc_arena_free(&arena);
  return status;
}

/* A value that is not the enum's is written as a number, for the reader to refuse. */
static void put_enum(TcText *json, const char *key, const TcEnum *choices, int value) {
  if (value >= 0 && value < choices->count)
    tc_put_string(json, key, choices->names[value]);
  else
    tc_put_int(json, key, value);
}

/* JSON has no NaN, and null would read as absent. */
static void put_real(TcText *json, const char *key, double value) {
  if (isfinite(value))
    tc_put_number(json, key, value);
  else
    tc_put_string(json, key, "not finite");
}

static void write_weather(TcText *json, const void *value) {
  const TcWeather *weather = value;
  if (weather->type_name)
    tc_put_string(json, "weatherType", weather->type_name);
  else
    put_enum(json, "weatherType", &tc_weather_types, (int)weather->type);
  tc_put_string(json, "weatherId", weather->id);
  if (weather->has_temperature) put_real(json, "temperature", weather->temperature);
  put_real(json, "precipitationIntensity", weather->precipitation_intensity);
  tc_put_bool(json, "unsafeOutdoors", weather->unsafe_outdoors);
  tc_put_bool(json, "preferIndoors", weather->prefer_indoors);
  if (weather->clear_for_outdoor != TC_BY_DEFAULT)
    tc_put_bool(json, "clearForOutdoor", weather->clear_for_outdoor == TC_YES);
}

TcStatus tc_run_set_weather(TcRun run, const TcWeather *weather) {
  bool has_weather = weather && (weather->type_name || weather->type != TC_WEATHER_NONE);
  return change(run, TC_CHANGE_WEATHER, write_weather, has_weather ? weather : NULL);
}

static void write_day_weather(TcText *json, const void *value) {
  put_enum(json, "weatherType", &tc_weather_types_or_none, (int)*(const TcWeatherType *)value);
}

TcStatus tc_run_set_day_weather(TcRun run, TcWeatherType type) {
  return change(run, TC_CHANGE_DAY_WEATHER, write_day_weather, &type);
}

static void write_type_name(TcText *json, const void *name) { tc_put_string(json, "weatherType", name); }

TcStatus tc_run_set_day_weather_named(TcRun run, const char *type_name) {
  return change(run, TC_CHANGE_DAY_WEATHER, write_type_name, type_name);
}

typedef struct {
  const TcVariableValue *items;
  int count;
} VariableValues;

static void write_variables(TcText *json, const void *values) {
  tc_open_object(json, "variables");
  TC_EACH (const TcVariableValue, value, *(const VariableValues *)values) {
    const char *id = value->variable_id ? value->variable_id : "";
    if (value->name)
      tc_put_string(json, id, value->name);
    else
      put_real(json, id, value->number);
  }
  tc_close_object(json);
}

TcStatus tc_run_set_variables(TcRun run, const TcVariableValue *values, int32_t count) {
  return change(run, TC_CHANGE_VARIABLES, write_variables,
                &(VariableValues){.items = values, .count = tc_max(0, count)});
}

typedef struct {
  const char *const *items;
  int count;
} Strings;

static void write_flags(TcText *json, const void *value) {
  tc_open_array(json, "flags");
  TC_EACH (const char *const, flag, *(const Strings *)value) tc_put_string(json, NULL, *flag);
  tc_close_array(json);
}

TcStatus tc_run_set_flags(TcRun run, const char *const *flags, int32_t count) {
  return change(run, TC_CHANGE_FLAGS, write_flags, &(Strings){flags, tc_max(0, count)});
}

static void write_ids(TcText *json, const void *value) {
  const TcInterruption *interruption = value;
  tc_put_string(json, "interruptionId", interruption->id);
  tc_put_string(json, "npcId", interruption->npc_id);
}

static void write_interruption(TcText *json, const void *value) {
  const TcInterruption *interruption = value;
  write_ids(json, value);
  put_enum(json, "type", &tc_event_types, (int)interruption->type);
  tc_put_optional_int(json, "priority", interruption->has_priority, interruption->priority);
  tc_put_string(json, "targetLocationId", interruption->target_location_id);
  tc_put_string(json, "activityTag", interruption->activity_tag);
  tc_put_string(json, "behaviorTag", interruption->behavior_tag);
  tc_put_bool(json, "returnToSchedule", !interruption->holds_afterwards);
  tc_put_bool(json, "suppressCommand", interruption->suppress_command);
  tc_put_bool(json, "dialogue", interruption->dialogue);
}

TcStatus tc_run_raise(TcRun run, const TcInterruption *interruption) {
  return change(run, TC_CHANGE_RAISE, write_interruption, interruption);
}

TcStatus tc_run_resolve(TcRun run, const char *interruption_id, const char *npc_id) {
  return change(run, TC_CHANGE_RESOLVE, write_ids, &(TcInterruption){.id = interruption_id, .npc_id = npc_id});
}

typedef struct {
  const char *npc_id, *location_id;
} Placement;

static void write_placement(TcText *json, const void *value) {
  const Placement *placement = value;
  tc_put_string(json, "npcId", placement->npc_id);
  tc_put_string(json, "locationId", placement->location_id);
}

TcStatus tc_run_place(TcRun run, const char *npc_id, const char *location_id) {
  return change(run, TC_CHANGE_PLACE, write_placement, &(Placement){.npc_id = npc_id, .location_id = location_id});
}
