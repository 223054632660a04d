#include "evaluate/evaluation.h"

#include "analysis/validate.h"
#include "checks/checks.h"
#include "checks/ignore.h"
#include "checks/registry.h"
#include "contract/contract_records.h"
#include "contract/references.h"

bool tc_read_request(TcEvaluation *evaluation, TcCall *call, const TcInput *input) {
  *evaluation = (TcEvaluation){.call = call,
                               .world = tc_load_world(&call->arena, call->scratch, &call->issues, *input, "contract")};
  if (!evaluation->world) return false;
  evaluation->request = &evaluation->world->contract->request;
  /* tc_begin_answer does this again, but a request may get no answer. */
  tc_apply_ignores(&call->issues, call->scratch, evaluation->world->contract, TC_IGNORES_ONLY);
  return true;
}

static const TcSymbol *npc_of(const TcEvaluation *evaluation) {
  return evaluation->actor ? tc_actor_id(evaluation->actor) : NULL;
}

void tc_report_missing_field(const TcEvaluation *evaluation, TcCode code, const void *member, const char *key) {
  const TcContract *contract = evaluation->world->contract;
  if (tc_top_field_is_faulty(contract, member)) return;
  tc_report(&evaluation->call->issues, code, contract->record.at, npc_of(evaluation),
            "\"%s\" is missing, and this evaluator needs it.", key);
}

bool tc_choose_actor(TcEvaluation *evaluation) {
  const TcContract *contract = evaluation->world->contract;
  const TcName *id = &evaluation->request->npc_id;
  const TcNpc *npc = NULL;
  if (id->symbol)
    npc = tc_resolve_npc(&evaluation->call->issues, contract, *id);
  else if (contract->npcs.count == 1)
    npc = contract->npcs.items;
  else
    tc_report_missing_field(evaluation, TC_MISSING_FIELD, id, "npcId");
  evaluation->actor = npc ? &evaluation->world->actors[npc->index] : NULL;
  return evaluation->actor != NULL;
}

static void set_conditions(TcEvaluation *evaluation) {
  const TcRequest *request = evaluation->request;
  TcArena *arena = &evaluation->call->arena;
  evaluation->conditions =
      tc_plain_conditions(arena, evaluation->world->contract, request->day, request->seed, request->flags);
  int type = request->day_weather != TC_NONE ? request->day_weather : request->weather.type;
  if (type == TC_NONE) return;
  /* A request tells of no other day's weather. */
  *TC_PUSH(arena, evaluation->conditions.day_weather) = (TcDayWeather){.day = 0, .type = type};
  *TC_PUSH(arena, evaluation->conditions.day_weather) = (TcDayWeather){.day = 1, .type = TC_WEATHER_NONE};
}

/* The day's variants, and the one that the planned place comes from, which may be yesterday's. */
static const bool *variants_in_play(TcEvaluation *evaluation) {
  const TcSchedule *schedule = &evaluation->actor->npc->schedule;
  const TcBlock *place_block = evaluation->plan.stretch.place_block;
  bool *in_play = TC_NEW(&evaluation->call->arena, bool, schedule->variants.count);
  tc_plan_variants(&evaluation->plan.authored, evaluation->minute / TC_DAY, in_play);
  if (place_block && place_block->variant) in_play[place_block->variant - schedule->variants.items] = true;
  return in_play;
}

bool tc_begin_evaluation(TcEvaluation *evaluation, TcCall *call, const TcInput *input) {
  if (!tc_read_request(evaluation, call, input) || !tc_choose_actor(evaluation)) return false;
  const TcContract *contract = evaluation->world->contract;
  const TcTime *time = &evaluation->request->time;
  if (!time->at) tc_report_missing_field(evaluation, TC_MISSING_FIELD, time, "time");
  set_conditions(evaluation);
  evaluation->minute = tc_minute_of(&contract->calendar, 1, *time);
  tc_plan_seek(&evaluation->plan, evaluation->world, evaluation->actor, &evaluation->conditions, evaluation->minute);
  tc_check_shared_locations(&call->issues, contract);
  tc_check_npc_locations(&call->issues, evaluation->world, evaluation->actor, variants_in_play(evaluation));
  return time->at != 0;
}

int tc_resolve_current_place(const TcEvaluation *evaluation) {
  const TcContract *contract = evaluation->world->contract;
  const TcName *current = &evaluation->request->current_location;
  if (!current->symbol) {
    tc_report_missing_field(evaluation, TC_CURRENT_LOCATION_MISSING, current, "currentLocationId");
    return TC_NONE;
  }
  int place = tc_defined_place(contract, current->symbol);
  if (place != TC_NONE && (!evaluation->actor || contract->places.items[place].waypoint ||
                           tc_find_location(contract, evaluation->actor->npc, current->symbol)))
    return place;
  if (contract->has_unreadable_place) return TC_NONE;
  TcIssue *issue =
      tc_report(&evaluation->call->issues, TC_CURRENT_LOCATION_MISSING, current->at, npc_of(evaluation),
                "The current location %s is neither in the registry nor a waypoint.", TC_QUOTE_ID(current->symbol));
  if (place == TC_NONE) tc_suggest_place(&evaluation->call->issues, issue, contract, current->symbol, true);
  return TC_NONE;
}

void tc_begin_answer(const TcEvaluation *evaluation) {
  tc_apply_ignores(&evaluation->call->issues, evaluation->call->scratch, evaluation->world->contract, TC_IGNORES_ONLY);
  tc_begin_result(evaluation->call);
}
