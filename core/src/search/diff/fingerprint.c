#include "search/diff/fingerprint.h"

#include "contract/npc_records.h"
#include "contract/schedule_records.h"
#include "contract/story_records.h"
#include "rules/weather.h"
#include "rules/weather_target.h"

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

static uint64_t with_values(uint64_t print, TcValues values) {
  TC_EACH (const TcValue, value, values) print = with_text(print, value->name.symbol->text);
  return tc_mix(print, 0);
}

static uint64_t with_tests(uint64_t print, const TcContract *contract, const TcVariableTests *tests) {
  TC_EACH (const TcVariableTest, test, *tests) {
    print = with_number(with_number(with_text(print, test->key.symbol->text), test->min), test->max);
    print = with_values(print, test->values);
    if (test->variable != TC_NONE) print = with_values(print, contract->variables.items[test->variable].values);
  }
  return print;
}

/* A flag means less, or more, as the groups of `exclusiveFlags` that it is in change. */
static uint64_t with_id(uint64_t print, const TcSide *side, const TcField *field, const TcSymbol *id) {
  print = with_text(print, tc_text_of(id));
  if (field->ids != TC_FLAG_IDS || !id || id->flag == TC_NONE) return print;
  TC_EACH (const int, group, side->groups_by_flag[id->flag]) print += side->group_keys[*group];
  return print;
}

static uint64_t with_named_ids(uint64_t print, const TcNamedIds *ids) {
  TC_EACH (const TcNamedId, entry, *ids)
    print += with_text(with_text(0, entry->key.symbol->text), tc_text_of(entry->id.symbol));
  return print;
}

static uint64_t with_value(uint64_t print, const TcSide *side, const TcField *field, const void *value) {
  const TcContract *contract = side->world->contract;
  uint64_t bits = 0;
  switch (field->kind) {
  case TC_KIND_NOTE:
  case TC_KIND_DATA:
  case TC_KIND_POINT: return print;
  case TC_KIND_VALUE: return with_text(print, ((const TcValue *)value)->name.symbol->text);
  case TC_KIND_VARIABLE_TESTS: return with_tests(print, contract, value);
  case TC_KIND_NAMED_IDS: return with_named_ids(print, value);
  case TC_KIND_ID:
  case TC_KIND_TAG: return with_id(print, side, field, ((const TcName *)value)->symbol);
  case TC_KIND_ACTIVITY: return with_activity(print, contract, ((const TcActivityChoice *)value)->index);
  case TC_KIND_RECORD:
    if (field->record_type == &tc_imported_from_type) return print;
    if (tc_record_in(field, value)) bits = tc_fingerprint(side, field->record_type, tc_record_in(field, value));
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
uint64_t tc_fingerprint(const TcSide *side, const TcRecordType *type, const void *record) {
  uint64_t print = ((const TcRecord *)record)->is_invalid;
  for (const TcField *field = type->fields; field < type->fields + type->field_count; field++) {
    const TcAnyItems *value = (const void *)((const char *)record + field->offset);
    if (field->flags & TC_OWN_ID && type != &tc_location_type) continue;
    bool is_list = field->flags & TC_IS_LIST;
    print = is_list ? tc_mix(print, tc_pair_key(value->count, field->flags & TC_CONDITION && value->at))
                    : with_value(print, side, field, value);
    for (int i = 0; is_list && i < value->count; i++)
      print = with_value(print, side, field, value->items + (size_t)i * tc_value_size(field));
  }
  return print;
}

uint64_t tc_setting_fingerprint(const TcContract *contract) {
  const TcCalendar *calendar = &contract->calendar;
  uint64_t print = tc_mix(tc_pair_key(calendar->weekday_count, calendar->season_count),
                          tc_pair_key(calendar->days_per_season, calendar->day_start.clock));
  for (int type = TC_FIRST_OWN_WEATHER; type < contract->weather_type_count; type++)
    print = tc_mix(with_text(print, contract->weather_names[type]), (uint64_t)tc_weather_like(contract, type));
  return with_activity(tc_mix(print, contract->has_invalid_route), contract, TC_IDLE);
}

static uint64_t place_fingerprint(const TcSide *side, int index) {
  const TcPlace *place = &side->world->contract->places.items[index];
  return with_text(place->location ? tc_fingerprint(side, &tc_location_type, place->location) : !place->waypoint,
                   place->id->text);
}

static uint64_t route_fingerprint(const TcSide *side, const TcRoute *route) {
  uint64_t from = with_text(1, tc_text_of(route->from.symbol)), to = with_text(1, tc_text_of(route->to.symbol));
  uint64_t print =
      tc_mix(route->one_way ? tc_mix(from, to) : from + to, tc_pair_key(route->minutes, route->record.is_invalid));
  TC_EACH (const TcClosure, closure, route->closures)
    print = tc_mix(tc_mix(print, tc_pair_key(closure->window.start, closure->window.end)),
                   tc_fingerprint(side, &tc_when_type, &closure->when) + closure->record.is_invalid);
  return print;
}

/* Sums, where the order of a list decides nothing. */
uint64_t tc_terrain_fingerprint(const TcSide *side) {
  const TcContract *contract = side->world->contract;
  uint64_t print = contract->has_direct_routes;
  TC_EACH (const TcRoute, route, contract->routes) print += route_fingerprint(side, route);
  for (int place = 0; place < contract->places.count; place++) print += place_fingerprint(side, place);
  TC_EACH (const TcLocation, location, contract->locations) {
    if (tc_is_weather_target_type(location->type)) print = with_text(print, tc_text_of(location->id.symbol));
  }
  return print;
}

uint64_t tc_footprint_fingerprint(const TcSide *side, const TcFootprint *footprint) {
  uint64_t print = footprint->ways;
  TC_EACH (const int, place, footprint->places) print += place_fingerprint(side, *place);
  TC_EACH (const int, route, footprint->closable_routes)
    print += route_fingerprint(side, &side->world->contract->routes.items[*route]);
  return print;
}

uint64_t tc_npc_fingerprint(const TcSide *side, const TcActor *actor) {
  const TcWorld *world = side->world;
  uint64_t print = tc_fingerprint(side, &tc_npc_type, actor->npc);
  for (int i = 0; i < actor->weather_rules.count; i++) {
    const TcWeatherRule *rule = actor->weather_rules.items[i];
    print = tc_mix(print, tc_fingerprint(side, &tc_weather_rule_type, rule));
    print = tc_mix(print, tc_pair_key(tc_is_built_in(rule),
                                      rule->response != TC_NO_RESPONSE && tc_rule_has_target(world, actor, rule)));
  }
  /* Ids are only names, but a scenario's pins and its seed go by them. */
  TC_EACH (const TcVariant, variant, actor->npc->schedule.variants)
    print = with_text(print, tc_text_of(variant->id.symbol));
  TC_EACH_BLOCK (block, actor->npc)
    print = with_text(tc_mix(print, tc_pair_key(block->window.start, block->window.end)), tc_text_of(block->id.symbol));
  return with_text(with_text(print, tc_text_of(actor->npc->home.symbol)), tc_text_of(actor->npc->workplace.symbol));
}
