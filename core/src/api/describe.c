/* What a contract holds, for editors and viewers. */
#include "analysis/validate.h"
#include "base/spelling.h"
#include "contract/floor_plan_records.h"
#include "contract/scenario_records.h"
#include "contract/story_records.h"
#include "contract/write.h"
#include "evaluate/entity.h"
#include "rules/explain.h"
#include "sim/explain_expectation.h"

typedef struct {
  TcText *out;
  TcArena *arena;
  const TcContract *contract;
  TcLineIndex *lines;     /* For each of its sources. */
  TcMap routine_variants; /* The set of offsets at which they are written, which their followers' copies keep. */
} Describer;

/* Ends a record's object with where it is written. */
static void close_with_source(const Describer *describer, const TcRecord *record) {
  const TcLineIndex *lines = &describer->lines[tc_source_index(&describer->contract->sources, record->at)];
  TcLineColumn position = tc_line_column(lines, (int)((record->at & ~TC_KEY_BIT) - lines->source->base));
  tc_open_object(describer->out, "source");
  tc_put_source_name(describer->out, lines->source);
  tc_put_int(describer->out, "line", position.line);
  tc_put_int(describer->out, "column", tc_max(position.column, 1));
  tc_close_object(describer->out);
  tc_close_object(describer->out);
}

static void put_names(TcText *out, const char *key, const char *const *names, int count) {
  tc_open_array(out, key);
  for (int i = 0; i < count; i++) tc_put_string(out, NULL, names[i]);
  tc_close_array(out);
}

static void put_ids(TcText *out, const char *key, TcNames ids) {
  tc_open_array(out, key);
  TC_EACH (const TcName, id, ids) tc_put_symbol(out, NULL, id->symbol);
  tc_close_array(out);
}

static void put_window(const Describer *describer, const char *key, TcWindow window, const TcWhen *when) {
  TcText words = {.arena = describer->arena};
  tc_describe_window(&words, describer->contract, window, when);
  tc_put_string(describer->out, key, words.size ? tc_text_string(&words) + strlen(" ") : "always");
}

static void put_condition(const Describer *describer, const char *key, const TcWhen *when) {
  if (when)
    put_window(describer, key, (TcWindow){.start = 0, .end = TC_DAY}, when);
  else
    tc_put_null(describer->out, key);
}

static void put_declarations(TcText *out, const TcContract *contract) {
  tc_open_array(out, "variables");
  TC_EACH (const TcVariable, variable, contract->variables) {
    if (!variable->record.is_invalid) tc_put_record(out, NULL, contract, &tc_variable_type, variable);
  }
  tc_close_array(out);
  tc_open_array(out, "weatherTypes");
  for (int type = TC_FIRST_OWN_WEATHER; type < contract->weather_type_count; type++)
    tc_put_record(out, NULL, contract, &tc_own_weather_type, contract->own_weather_by_type[type]);
  tc_close_array(out);
}

static void put_vocabulary(TcText *out, const TcContract *contract) {
  const TcCalendar *calendar = &contract->calendar;
  tc_open_object(out, "calendar");
  put_names(out, "weekdays", calendar->weekdays, calendar->weekday_count);
  put_names(out, "seasons", calendar->seasons, calendar->season_count);
  tc_put_int(out, "daysPerSeason", calendar->days_per_season);
  tc_put_int(out, "dayStart", calendar->day_start.clock);
  tc_close_object(out);
  tc_open_array(out, "activities");
  TC_EACH (const TcActivity, activity, contract->activities) tc_put_string(out, NULL, activity->name);
  tc_close_array(out);
  tc_open_array(out, "flags");
  for (int i = 0; i < contract->flags.count; i++) tc_put_symbol(out, NULL, contract->flags.items[i]);
  tc_close_array(out);
}

static void put_place(const Describer *describer, const TcPlace *place) {
  static const TcLocation no_location = {.type = TC_NONE, .capacity = TC_UNSET};
  TcText *out = describer->out;
  const TcLocation *location = place->location ? place->location : &no_location;
  TcPoint position = place->location ? location->position : place->waypoint->position;
  tc_open_object(out, NULL);
  tc_put_symbol(out, "locationId", place->id);
  tc_put_string(out, "name", place->location ? location->name : place->waypoint->name);
  int type = location->type == TC_NONE ? TC_CUSTOM_PLACE : location->type;
  tc_put_string(out, "bindingType", place->location ? tc_binding_types.names[type] : NULL);
  tc_put_symbol(out, "area", location->area.symbol);
  tc_put_symbol(out, "ownerNpcId", location->owner.symbol);
  tc_put_optional_int(out, "capacity", location->capacity != TC_UNSET, location->capacity);
  tc_put_bool(out, "indoor", location->indoor);
  put_ids(out, "slots", location->slots);
  tc_put_json(out, "data", location->data);
  if (position.at) {
    tc_open_array(out, "position");
    tc_put_number(out, NULL, position.x);
    tc_put_number(out, NULL, position.y);
    tc_close_array(out);
  } else {
    tc_put_null(out, "position");
  }
  close_with_source(describer, place->location ? &location->record : &place->waypoint->record);
}

/* A path with a faulty leg is left out whole, as the rest would show a walk that nobody makes. */
static void put_path(const Describer *describer, const TcRoute *route) {
  bool is_whole = true;
  TC_EACH (const TcPathLeg, leg, route->path) is_whole &= !leg->record.is_invalid;
  tc_open_array(describer->out, "path");
  for (int i = 0; is_whole && i < route->path.count; i++)
    tc_put_record(describer->out, NULL, describer->contract, &tc_path_leg_type, &route->path.items[i]);
  tc_close_array(describer->out);
}

static void put_floor_plans(const Describer *describer) {
  tc_open_array(describer->out, "floorPlans");
  TC_EACH (const TcFloorPlan, plan, describer->contract->floor_plans) {
    if (!plan->record.is_invalid) tc_put_record(describer->out, NULL, describer->contract, &tc_floor_plan_type, plan);
  }
  tc_close_array(describer->out);
}

static void put_map(const Describer *describer) {
  TcText *out = describer->out;
  tc_open_array(out, "places");
  TC_EACH (const TcPlace, place, describer->contract->places) {
    if (place->location || place->waypoint) put_place(describer, place);
  }
  tc_close_array(out);
  tc_open_array(out, "routes");
  TC_EACH (const TcRoute, route, describer->contract->routes) {
    if (route->record.is_invalid) continue;
    tc_open_object(out, NULL);
    tc_put_symbol(out, "from", route->from.symbol);
    tc_put_symbol(out, "to", route->to.symbol);
    tc_put_int(out, "minutes", route->minutes);
    tc_put_bool(out, "oneWay", route->one_way);
    tc_open_array(out, "closed");
    TC_EACH (const TcClosure, closure, route->closures) {
      if (!closure->record.is_invalid) put_window(describer, NULL, closure->window, &closure->when);
    }
    tc_close_array(out);
    put_path(describer, route);
    tc_close_object(out);
  }
  tc_close_array(out);
  put_floor_plans(describer);
}

static void put_weather_rules(const Describer *describer, const TcWeatherRules *rules) {
  tc_open_array(describer->out, "weatherRules");
  TC_EACH (const TcWeatherRule, rule, rules->list) {
    if (rule->record.is_invalid) continue;
    tc_open_object(describer->out, NULL);
    tc_put_symbol(describer->out, "ruleId", rule->id.symbol);
    tc_put_string(describer->out, "response", tc_responses.names[rule->response]);
    close_with_source(describer, &rule->record);
  }
  tc_close_array(describer->out);
}

static void put_days(TcText *out, const TcCalendar *calendar, TcSet days) {
  if (!days.at) {
    tc_put_null(out, "days");
    return;
  }
  tc_open_array(out, "days");
  for (int day = 0; day < calendar->weekday_count; day++)
    if (tc_set_allows(days, day)) tc_put_string(out, NULL, calendar->weekdays[day]);
  tc_close_array(out);
}

static void put_block(const Describer *describer, const TcNpc *npc, const TcBlock *block) {
  TcText *out = describer->out;
  tc_open_object(out, NULL);
  tc_put_symbol(out, "blockId", block->id.symbol);
  tc_put_symbol(out, "variantId", tc_variant_id(block));
  tc_put_int(out, "start", block->window.start);
  tc_put_int(out, "end", block->window.end);
  tc_put_string(out, "activity", tc_activity_name(describer->contract, block));
  tc_put_symbol(out, "locationId", block->location_id.symbol);
  put_ids(out, "locationIds", block->location_ids);
  tc_put_string(out, "pick", block->stops ? tc_picks.names[block->pick] : NULL);
  tc_put_optional_int(out, "everyMinutes", block->stops && block->every_minutes != TC_UNSET, block->every_minutes);
  put_days(out, &describer->contract->calendar, block->days);
  tc_put_int(out, "priority", block->priority);
  tc_put_bool(out, "arriveBy", block->arrive_by);
  tc_put_bool(out, "teleport", block->teleports);
  tc_put_bool(out, "ignoreWeather", block->ignores_weather);
  tc_put_bool(out, "absent", block->is_absent);
  put_condition(describer, "condition", block->when);
  tc_put_json(out, "data", block->data);
  tc_put_symbol(out, "routineId", block->is_from_routine ? npc->schedule.routine_id.symbol : NULL);
  close_with_source(describer, &block->record);
}

static void put_variant(const Describer *describer, const TcNpc *npc, const TcVariant *variant) {
  TcText *out = describer->out;
  TcText condition = {.arena = describer->arena};
  tc_describe_condition(&condition, describer->contract, &variant->when);
  bool is_from_routine = tc_map_get(&describer->routine_variants, variant->record.at) != TC_NONE;
  tc_open_object(out, NULL);
  tc_put_symbol(out, "variantId", variant->id.symbol);
  tc_put_string(out, "mode", tc_modes.names[variant->mode]);
  tc_put_bool(out, "absent", variant->is_absent);
  tc_put_string(out, "condition", condition.size ? tc_text_string(&condition) + strlen(" ") : NULL);
  tc_put_number(out, "chance", variant->chance);
  tc_put_symbol(out, "routineId", is_from_routine ? npc->schedule.routine_id.symbol : NULL);
  close_with_source(describer, &variant->record);
}

static void put_place_name(TcText *out, TcMap *seen, const TcSymbol *id) {
  if (tc_is_own_place_name(id) && tc_map_add(seen, tc_caseless_key(id->text), 0) == TC_NONE)
    tc_put_string(out, NULL, id->text + strlen("@"));
}

static void put_place_names(TcText *out, TcMap *seen, const TcBlocks *blocks) {
  TC_EACH (const TcBlock, block, *blocks) {
    put_place_name(out, seen, block->location_id.symbol);
    TC_EACH (const TcName, id, block->location_ids) put_place_name(out, seen, id->symbol);
  }
}

static void put_routine(const Describer *describer, const TcRoutine *routine) {
  TcText *out = describer->out;
  TcMap seen = {.arena = describer->arena};
  tc_open_object(out, NULL);
  tc_put_symbol(out, "routineId", routine->id.symbol);
  tc_open_array(out, "placeNames");
  put_place_names(out, &seen, &routine->blocks);
  TC_EACH (const TcVariant, variant, routine->variants) put_place_names(out, &seen, &variant->blocks);
  tc_close_array(out);
  close_with_source(describer, &routine->record);
}

static void put_npc(const Describer *describer, const TcNpc *npc) {
  TcText *out = describer->out;
  tc_open_object(out, NULL);
  tc_put_symbol(out, "npcId", npc->id.symbol);
  tc_put_string(out, "name", npc->name);
  put_ids(out, "tags", npc->tags);
  tc_put_symbol(out, "routineId", npc->schedule.routine_id.symbol);
  tc_put_number(out, "speed", npc->speed);
  put_condition(describer, "presentWhen", npc->present_when);
  tc_put_json(out, "data", npc->data);
  tc_open_object(out, "entity");
  tc_put_capabilities(out, &npc->entity);
  tc_close_object(out);
  tc_open_array(out, "blocks");
  TC_EACH_BLOCK (block, npc) put_block(describer, npc, block);
  tc_close_array(out);
  tc_open_array(out, "variants");
  TC_EACH (const TcVariant, variant, npc->schedule.variants) put_variant(describer, npc, variant);
  tc_close_array(out);
  put_weather_rules(describer, &npc->weather_rules);
  close_with_source(describer, &npc->record);
}

static void put_expectation(const Describer *describer, const TcExpectation *expectation) {
  TcText *out = describer->out;
  TcText summary = {.arena = describer->arena};
  if (!expectation->record.is_invalid) tc_describe_expectation(&summary, describer->contract, expectation);
  tc_open_object(out, NULL);
  tc_put_symbol(out, "expectationId", expectation->id.symbol);
  tc_put_symbol(out, "locationId", expectation->location_id.symbol);
  tc_put_symbol(out, "npcId", expectation->npc.symbol);
  tc_put_string(out, "summary", summary.size ? tc_as_sentence(&summary) : NULL);
  close_with_source(describer, &expectation->record);
}

static void describe(TcCall *call, void *input) {
  const TcWorld *world = tc_load_validated(&call->arena, call->scratch, &call->issues, *(TcInput *)input);
  if (!world) return;
  const TcContract *contract = world->contract;
  TcText *out = &call->out;
  Describer describer = {.out = out,
                         .arena = &call->arena,
                         .contract = contract,
                         .lines = TC_NEW(&call->arena, TcLineIndex, contract->sources.count),
                         .routine_variants = {.arena = &call->arena}};
  TC_EACH (const TcRoutine, routine, contract->routines) {
    TC_EACH (const TcVariant, variant, routine->variants)
      tc_map_add(&describer.routine_variants, variant->record.at, 0);
  }
  for (int i = 0; i < contract->sources.count; i++)
    describer.lines[i] = tc_index_lines(&call->arena, contract->sources.items[i]);
  tc_begin_result(call);
  tc_put_string(out, "name", contract->name);
  put_vocabulary(out, contract);
  put_declarations(out, contract);
  if (contract->units_per_minute > 0)
    tc_put_number(out, "unitsPerMinute", contract->units_per_minute);
  else
    tc_put_null(out, "unitsPerMinute");
  put_map(&describer);
  put_weather_rules(&describer, &contract->weather_rules);
  tc_open_array(out, "routines");
  TC_EACH (const TcRoutine, routine, contract->routines) {
    if (routine->id.symbol) put_routine(&describer, routine);
  }
  tc_close_array(out);
  tc_open_array(out, "npcs");
  TC_EACH (const TcNpc, npc, contract->npcs) put_npc(&describer, npc);
  tc_close_array(out);
  tc_open_array(out, "scenarios");
  TC_EACH (const TcScenario, scenario, contract->scenarios)
    tc_put_record(out, NULL, contract, &tc_scenario_type, scenario);
  tc_close_array(out);
  tc_open_array(out, "expectations");
  TC_EACH (const TcExpectation, expectation, contract->expectations) put_expectation(&describer, expectation);
  tc_close_array(out);
}

TcResult tc_describe(const TcAllocator *allocator, TcInput contract) {
  static const TcOperation operation = TC_OPERATION(
      describe, ",\"name\":null,\"calendar\":null,\"activities\":[],\"flags\":[],\"variables\":[],"
                "\"weatherTypes\":[],\"unitsPerMinute\":null,\"places\":[],\"routes\":[],\"floorPlans\":[],"
                "\"weatherRules\":[],\"routines\":[],\"npcs\":[],\"scenarios\":[],\"expectations\":[]");
  return tc_perform(allocator, &operation, &contract);
}
