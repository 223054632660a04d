#include "analysis/validate.h"
#include "contract/reader.h"
#include "evaluate/evaluate.h"
#include "rules/binding.h"

bool tc_read_request(TcMoment *moment, TcCall *call, const TcInput *input) {
  *moment = (TcMoment){call, tc_load_world(&call->arena, call->scratch, &call->issues, *input, "contract")};
  if (!moment->world) return false;
  moment->request = &moment->world->contract->request;
  /* Now as well as later, for a request that gets no answer. */
  tc_apply_ignores(&call->issues, call->scratch, moment->world->contract, TC_IGNORES_ONLY);
  return true;
}

bool tc_require(const TcMoment *moment, bool is_given, const void *member, const char *key, TcCode code) {
  const TcContract *contract = moment->world->contract;
  if (!is_given && !tc_top_field_is_faulty(contract, member))
    tc_report(&moment->call->issues, code, contract->record.at, moment->actor ? tc_actor_id(moment->actor) : NULL,
              "\"%s\" is missing, and this evaluator needs it.", key);
  return is_given;
}

bool tc_choose_actor(TcMoment *moment) {
  const TcContract *contract = moment->world->contract;
  const TcName *id = &moment->request->npc_id;
  const TcNpc *npc = NULL;
  if (!id->symbol && contract->npcs.count == 1)
    npc = contract->npcs.items;
  else if (tc_require(moment, id->symbol, id, "npcId", TC_MISSING_FIELD))
    npc = tc_resolve_npc(&moment->call->issues, contract, *id);
  moment->actor = npc ? &moment->world->actors[npc->index] : NULL;
  return npc;
}

static void set_conditions(TcMoment *moment) {
  const TcRequest *request = moment->request;
  TcArena *arena = &moment->call->arena;
  moment->conditions = tc_plain_conditions(arena, moment->world->contract, request->day, request->seed, request->flags);
  int type = request->day_weather != TC_NONE ? request->day_weather : request->weather.type;
  if (type == TC_NONE) return;
  *TC_PUSH(arena, moment->conditions.day_weather) = (TcDayWeather){0, type};
  *TC_PUSH(arena, moment->conditions.day_weather) = (TcDayWeather){1, TC_WEATHER_NONE};
}

/* The day's variants, and the one that the planned place comes from, which may be yesterday's. */
static const bool *variants_in_play(TcMoment *moment) {
  const TcSchedule *schedule = &moment->actor->npc->schedule;
  const TcBlock *anchor = moment->plan.stretch.anchor;
  bool *in_play = TC_NEW(&moment->call->arena, bool, schedule->variants.count);
  tc_plan_variants(&moment->plan, moment->minute / TC_DAY, in_play);
  if (anchor && anchor->variant) in_play[anchor->variant - schedule->variants.items] = true;
  return in_play;
}

bool tc_enter_moment(TcMoment *moment, TcCall *call, const TcInput *input) {
  if (!tc_read_request(moment, call, input) || !tc_choose_actor(moment)) return false;
  const TcContract *contract = moment->world->contract;
  const TcTime *time = &moment->request->time;
  bool has_time = tc_require(moment, time->at, time, "time", TC_MISSING_FIELD);
  set_conditions(moment);
  moment->minute = tc_minute_of(&contract->calendar, 1, *time);
  tc_plan_seek(&moment->plan, moment->world, moment->actor, &moment->conditions, moment->minute);
  tc_check_shared_locations(&call->issues, contract);
  tc_check_binding(&call->issues, moment->world, moment->actor, variants_in_play(moment));
  return has_time;
}

int tc_current_place(const TcMoment *moment) {
  const TcContract *contract = moment->world->contract;
  const TcName *current = &moment->request->current_location;
  if (!tc_require(moment, current->symbol, current, "currentLocationId", TC_CURRENT_LOCATION_MISSING)) return TC_NONE;
  int place = tc_defined_place(contract, current->symbol);
  if (place != TC_NONE && (!moment->actor || contract->places.items[place].waypoint ||
                           tc_find_location(contract, moment->actor->npc, current->symbol)))
    return place;
  if (contract->has_unread_place) return TC_NONE;
  TcIssue *issue = tc_report(&moment->call->issues, TC_CURRENT_LOCATION_MISSING, current->at,
                             moment->actor ? tc_actor_id(moment->actor) : NULL,
                             "The current location %N is neither in the registry nor a waypoint.", current->symbol);
  if (place == TC_NONE) tc_suggest_place(&moment->call->issues, issue, contract, current->symbol, true);
  return TC_NONE;
}

void tc_begin_answer(const TcMoment *moment) {
  tc_apply_ignores(&moment->call->issues, moment->call->scratch, moment->world->contract, TC_IGNORES_ONLY);
  tc_begin_result(moment->call);
}
