/* Spares the search the NPCs that an edit cannot have touched. It reads records by their field tables, so it misses no
 * field. */
#include "contract/npc_records.h"
#include "contract/schedule_records.h"
#include "contract/story_records.h"
#include "rules/weather.h"
#include "rules/weather_target.h"
#include "search/diff/diff.h"

static uint64_t with_text(uint64_t print, const char *text) {
  for (; text && *text; text++) print = print * 0x100000001b3U ^ (unsigned char)*text;
  return tc_mix(print, 0);
}

static uint64_t with_activity(uint64_t print, const TcContract *contract, int index) {
  if (index == TC_NONE) return print;
  const TcActivity *activity = &contract->activities.items[index];
  return with_text(with_text(with_text(print, activity->name), activity->tags.activity), activity->tags.behavior);
}

static uint64_t with_number(uint64_t print, double number) {
  uint64_t bits;
  memcpy(&bits, &number, sizeof bits);
  return tc_mix(print, bits);
}

static uint64_t with_tests(uint64_t print, const TcVariableTests *tests) {
  TC_EACH (const TcVariableTest, test, *tests) {
    print = with_number(with_number(with_text(print, test->key.symbol->text), test->min), test->max);
    TC_EACH (const TcValue, value, test->values) print = with_text(print, value->name.symbol->text);
  }
  return print;
}

static uint64_t with_value(uint64_t print, const TcContract *contract, const TcField *field, const void *value) {
  uint64_t bits = 0;
  switch (field->kind) {
  case TC_KIND_NOTE:
  case TC_KIND_DATA:
  case TC_KIND_POINT: return print;
  case TC_KIND_VALUE: return with_text(print, ((const TcValue *)value)->name.symbol->text);
  case TC_KIND_VARIABLE_TESTS: return with_tests(print, value);
  case TC_KIND_ID:
  case TC_KIND_TAG: return with_text(print, tc_text_of(((const TcName *)value)->symbol));
  case TC_KIND_ACTIVITY: return with_activity(print, contract, ((const TcActivityChoice *)value)->index);
  case TC_KIND_RECORD:
    if (tc_record_in(field, value)) bits = tc_fingerprint(contract, field->record_type, tc_record_in(field, value));
    break;
  case TC_KIND_BOOL: bits = *(const bool *)value; break;
  case TC_KIND_NUMBER: return with_number(print, *(const double *)value);
  case TC_KIND_TIME: bits = tc_pair_key(((const TcTime *)value)->clock, !((const TcTime *)value)->at); break;
  case TC_KIND_SET: bits = tc_mix(((const TcSet *)value)->members, !((const TcSet *)value)->at); break;
  default: bits = (uint32_t)(*(const int *)value);
  }
  return tc_mix(print, bits);
}

/* A record's own id is left out: only a location's means anything to an NPC. */
uint64_t tc_fingerprint(const TcContract *contract, const TcRecordType *type, const void *record) {
  uint64_t print = ((const TcRecord *)record)->is_invalid;
  for (const TcField *field = type->fields; field < type->fields + type->field_count; field++) {
    const TcAnyItems *value = (const void *)((const char *)record + field->offset);
    if (field->flags & TC_OWN_ID && type != &tc_location_type) continue;
    bool is_list = field->flags & TC_IS_LIST;
    print = is_list ? tc_mix(print, tc_pair_key(value->count, field->flags & TC_CONDITION && value->at))
                    : with_value(print, contract, field, value);
    for (int i = 0; is_list && i < value->count; i++)
      print = with_value(print, contract, field, value->items + (size_t)i * tc_value_size(field));
  }
  return print;
}

uint64_t tc_terrain_fingerprint(const TcContract *contract) {
  uint64_t print = 0;
  /* A sum, as the order of routes decides nothing. */
  TC_EACH (const TcRoute, route, contract->routes) {
    uint64_t from = with_text(1, tc_text_of(route->from.symbol)), to = with_text(1, tc_text_of(route->to.symbol));
    TC_EACH (const TcClosure, closure, route->closures)
      print += tc_mix(tc_mix(from + to, tc_pair_key(closure->window.start, closure->window.end)),
                      tc_fingerprint(contract, &tc_when_type, &closure->when));
    print +=
        tc_mix(route->one_way ? tc_mix(from, to) : from + to, tc_pair_key(route->minutes, route->record.is_invalid));
  }
  TC_EACH (const TcLocation, location, contract->locations) {
    if (tc_is_weather_target_type(location->type))
      print = tc_mix(print, tc_fingerprint(contract, &tc_location_type, location));
  }
  return print;
}

uint64_t tc_response_fingerprint(const TcWorld *world, const TcActor *actor) {
  uint64_t print = tc_fingerprint(world->contract, &tc_registry_type, &actor->npc->registry);
  for (int i = 0; i < actor->weather_rules.count; i++) {
    const TcWeatherRule *rule = actor->weather_rules.items[i];
    print = tc_mix(print, tc_fingerprint(world->contract, &tc_weather_rule_type, rule));
    const TcName *own_target = tc_find_own_place(world->contract, actor->npc, rule->target.symbol);
    if (own_target) print = with_text(print, own_target->symbol->text);
    print = tc_mix(print, tc_pair_key(tc_is_built_in(rule),
                                      rule->response != TC_NO_RESPONSE && tc_rule_has_target(world, actor, rule)));
  }
  return print;
}

uint64_t tc_plan_fingerprint(const TcContract *contract, const TcNpc *npc) {
  const TcCalendar *calendar = &contract->calendar;
  uint64_t print = with_activity(tc_fingerprint(contract, &tc_schedule_type, &npc->schedule), contract, TC_IDLE);
  print = tc_mix(tc_mix(print, tc_pair_key(calendar->weekday_count, calendar->season_count)),
                 tc_pair_key(calendar->days_per_season, calendar->day_start.clock));
  print = with_number(print, npc->speed);
  if (npc->present_when) print = tc_mix(print, tc_fingerprint(contract, &tc_when_type, npc->present_when));
  TC_EACH (const TcVariable, variable, contract->variables)
    print = tc_mix(print, tc_fingerprint(contract, &tc_variable_type, variable));
  TC_EACH_BLOCK (block, npc)
    print = tc_mix(print, block->location ? tc_pair_key(block->location->type + 2, block->location->indoor) : 0);
  return print;
}
