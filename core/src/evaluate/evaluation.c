#include "evaluate/evaluation.h"

#include "analysis/validate.h"
#include "checks/checks.h"
#include "checks/registry.h"
#include "checks/settle.h"
#include "contract/contract_records.h"
#include "contract/references.h"
#include "rules/explain.h"
#include "rules/interruption.h"

bool tc_read_request(TcEvaluation *evaluation, TcCall *call, const TcInput *input) {
  *evaluation = (TcEvaluation){.call = call,
                               .world = tc_load_world(&call->arena, call->scratch, &call->issues, *input, "contract")};
  if (!evaluation->world) return false;
  evaluation->request = &evaluation->world->contract->request;
  /* tc_begin_answer does this again, but a request may get no answer. */
  tc_settle_issues(&call->issues, call->scratch, evaluation->world->contract, TC_IGNORES_ONLY);
  return !evaluation->request->run.record.is_invalid;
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

/* The request gives its own day's type, and its run those of the others. */
static void set_day_weather(const TcEvaluation *evaluation, TcConditions *conditions) {
  const TcRequest *request = evaluation->request;
  TcArena *arena = &evaluation->call->arena;
  int today = request->run.day.number - 1;
  int type = request->day_weather != TC_NONE ? request->day_weather : request->weather.type;
  const TcConditions others = *conditions;
  int tomorrows_type = tc_day_of(evaluation->world->contract, &others, today + 1).weather;
  memset(&conditions->day_weather, 0, sizeof conditions->day_weather);
  TC_EACH (const TcDayWeather, entry, others.day_weather) {
    if (entry->day < today) *TC_PUSH(arena, conditions->day_weather) = *entry;
  }
  *TC_PUSH(arena, conditions->day_weather) =
      (TcDayWeather){.day = today, .type = type == TC_NONE ? TC_WEATHER_NONE : type};
  *TC_PUSH(arena, conditions->day_weather) = (TcDayWeather){.day = today + 1, .type = tomorrows_type};
  TC_EACH (const TcDayWeather, entry, others.day_weather) {
    if (entry->day > today + 1) *TC_PUSH(arena, conditions->day_weather) = *entry;
  }
}

/* A scenario that has the request's weather and events at its minute. */
static const TcCompiledScenario *compile_request(const TcEvaluation *evaluation) {
  const TcRequest *request = evaluation->request;
  TcArena *arena = &evaluation->call->arena;
  TcScenario *scenario = tc_copy(arena, &request->run.scenario, sizeof *scenario);
  scenario->start_day = request->day - (request->run.day.number - 1);
  scenario->seed = request->seed;
  scenario->flags = request->flags;
  scenario->variables = request->variables;
  scenario->events = request->events;
  scenario->events.items = tc_copy(arena, request->events.items, (size_t)request->events.count * sizeof(TcEvent));
  TC_EACH (TcEvent, event, scenario->events) {
    event->first_minute = evaluation->minute;
    event->end_minute = evaluation->minute + 1;
  }

  TcCompiledScenario *compiled = tc_compile_scenario(arena, evaluation->call->scratch, evaluation->world, scenario);
  set_day_weather(evaluation, &compiled->conditions);
  compiled->weather.count = 0;
  if (request->weather.record.at && !request->weather.record.is_invalid)
    *TC_PUSH(arena, compiled->weather) = (TcWeatherChange){.minute = evaluation->minute, .state = &request->weather};
  return compiled;
}

const TcEvent *tc_last_interruption(const TcEvaluation *evaluation) {
  TcEventChoice choice = {0};
  uint64_t order = 0;
  TC_EACH (const TcEvent, event, evaluation->request->events) {
    if (!event->record.is_invalid && event->resolved)
      tc_consider_event(&choice, (TcEventCandidate){.event = event, .order = order++});
  }
  return choice.winner.event;
}

static const TcDecision *decide(const TcEvaluation *evaluation) {
  const TcRequest *request = evaluation->request;
  const TcEvent *last = tc_last_interruption(evaluation);
  TcCarriedState carried = {.position = tc_standing_at(tc_requested_place(evaluation, request->current_location)),
                            .was_away = request->run.previous_state == TC_STATE_ABSENT,
                            .was_interrupted = request->run.previous_state == TC_STATE_INTERRUPTED,
                            .interrupted_block = request->last_interrupted_block.symbol,
                            .holds = request->run.holds,
                            .held_in = evaluation->plan.stretch.occurrence,
                            .hold_cause = last ? last->id.symbol : NULL};
  /* Where the leg began decides nothing, so a request does not say. */
  if (request->run.leg_minutes_left && carried.position.place != TC_NONE) {
    carried.position.toward = carried.position.place;
    carried.position.minutes = request->run.leg_minutes_left;
  }
  TcNpcSim *sim = TC_NEW(&evaluation->call->arena, TcNpcSim, 1);
  tc_npc_sim_start(sim, evaluation->world, evaluation->actor, evaluation->compiled, evaluation->minute, &carried);
  return &sim->decision;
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

void tc_compile_moment(TcEvaluation *evaluation) {
  const TcRequest *request = evaluation->request;
  evaluation->minute = tc_minute_of(&evaluation->world->contract->calendar, request->run.day.number, request->time);
  evaluation->compiled = compile_request(evaluation);
}

static void find_absence(TcEvaluation *evaluation) {
  if (!tc_plans_absence(&evaluation->plan, evaluation->minute, &evaluation->absence, &(int){0})) return;
  int exit = tc_exit_of(evaluation->absence),
      current = tc_requested_place(evaluation, evaluation->request->current_location);
  bool is_short_of_exit = exit != TC_NONE && current != TC_NONE && current != exit;
  evaluation->is_away = evaluation->decision ? evaluation->decision->state == TC_STATE_ABSENT : !is_short_of_exit;
}

const char *tc_explain_being_away(const TcEvaluation *evaluation, const char *consequence) {
  TcText text = {.arena = &evaluation->call->arena};
  tc_append(&text, consequence);
  tc_explain_absence(&text, evaluation->world->contract, evaluation->actor->npc, evaluation->absence);
  return tc_as_sentence(&text);
}

TcTraveller tc_requested_traveller(const TcEvaluation *evaluation, const TcNpc *npc) {
  if (!evaluation->request->time.at) return tc_on_open_roads(&evaluation->world->router, npc);
  return tc_traveller_at(evaluation->world, npc, evaluation->compiled, evaluation->minute, &(int){0});
}

void tc_follow_plan(TcEvaluation *evaluation) {
  tc_plan_seek(&evaluation->plan, evaluation->world, evaluation->actor, &evaluation->compiled->conditions,
               evaluation->minute);
  if (tc_has_run(evaluation->request)) evaluation->decision = decide(evaluation);
}

bool tc_begin_evaluation(TcEvaluation *evaluation, TcCall *call, const TcInput *input) {
  if (!tc_read_request(evaluation, call, input) || !tc_choose_actor(evaluation)) return false;
  const TcContract *contract = evaluation->world->contract;
  const TcTime *time = &evaluation->request->time;
  if (!time->at) tc_report_missing_field(evaluation, TC_MISSING_FIELD, time, "time");
  tc_compile_moment(evaluation);
  tc_follow_plan(evaluation);
  find_absence(evaluation);
  tc_check_shared_locations(&call->issues, contract);
  tc_check_npc_locations(&call->issues, evaluation->world, evaluation->actor, variants_in_play(evaluation));
  return time->at != 0;
}

int tc_requested_place(const TcEvaluation *evaluation, TcName name) {
  /* A run goes even to a place that only a block's wrong id names. */
  if (name.symbol && tc_has_run(evaluation->request)) return name.symbol->place;
  return tc_defined_place(evaluation->world->contract, name.symbol);
}

int tc_resolve_current_place(const TcEvaluation *evaluation) {
  const TcContract *contract = evaluation->world->contract;
  const TcName *current = &evaluation->request->current_location;
  int place = tc_requested_place(evaluation, *current);
  /* In a run, the way may lead through another NPC's location. */
  if (tc_has_run(evaluation->request) && (place != TC_NONE || !current->symbol)) return place;
  if (!current->symbol) {
    if (!evaluation->is_away)
      tc_report_missing_field(evaluation, TC_CURRENT_LOCATION_MISSING, current, "currentLocationId");
    return TC_NONE;
  }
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
  tc_settle_issues(&evaluation->call->issues, evaluation->call->scratch, evaluation->world->contract, TC_IGNORES_ONLY);
  tc_begin_result(evaluation->call);
}
