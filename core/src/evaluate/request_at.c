#include "evaluate/request_at.h"

#include "analysis/chosen_npc.h"
#include "analysis/validate.h"
#include "checks/settle.h"
#include "contract/contract_records.h"
#include "contract/keys.h"
#include "contract/read.h"
#include "contract/scenario_records.h"
#include "contract/write.h"
#include "parts/bundle.h"
#include "sim/npc_sim.h"
#include "json/document.h"

/* A time or a record is written only if it has an offset. These are in no document yet, so any offset will do. */
enum { PRESENT = 1 };

/* An NPC that has been played up to a minute. */
typedef struct {
  TcNpcSim sim; /* It has decided at that minute. */
  TcState previous_state;
  TcDecision last_interruption; /* The latest before that minute, if there was one. */
} Moment;

static Moment play_until(TcWorld *world, const TcActor *actor, const TcCompiledScenario *compiled, int minute) {
  Moment moment = {.previous_state = TC_STATE_SCHEDULED};
  TcNpcSim *sim = &moment.sim;
  tc_npc_sim_start(sim, world, actor, compiled, 0, NULL);
  while (sim->minute < minute) {
    moment.previous_state = sim->decision.state;
    if (sim->decision.state == TC_STATE_INTERRUPTED) moment.last_interruption = sim->decision;
    tc_npc_sim_step(sim, tc_min(sim->next_decision, minute));
  }
  return moment;
}

static TcName name_of(const TcSymbol *symbol) { return (TcName){.symbol = (TcSymbol *)symbol}; }

static TcWeatherState weather_with_id(TcArena *arena, const TcWeatherState *weather) {
  const char *id = tc_weather_id(weather);
  TcWeatherState named = *weather;
  named.id.symbol = tc_intern(&(TcSymbols){.arena = arena}, id, (int)strlen(id));
  return named;
}

static TcEvent resolved_event(const TcDecision *interruption) {
  TcEvent event = {0};
  if (interruption->event) {
    event = *interruption->event;
  } else {
    tc_set_defaults(&tc_event_type, &event);
    event.id = name_of(interruption->cause);
    event.type = TC_EVENT_WEATHER;
    event.priority = interruption->rule->priority;
  }
  event.active = TC_UNSET;
  event.resolved = true;
  return event;
}

static bool is_about(TcName npc, const TcActor *actor) { return !npc.symbol || npc.symbol->npc == actor->npc->index; }

/* Those that are going on; and, as the schedule resumes or during a hold, the one that paused it. */
static TcEvents events_at(TcArena *arena, const Moment *moment) {
  const TcNpcSim *sim = &moment->sim;
  TC_LIST(TcEvent) events = {0};
  TC_EACH (const TcEvent, event, sim->compiled->scenario->events) {
    if (tc_is_playable(event) && event->first_minute <= sim->minute && sim->minute < event->end_minute &&
        is_about(event->npc, sim->plan.actor) && tc_can_interrupt(sim->plan.actor, event))
      *TC_PUSH(arena, events) = *event;
  }
  bool was_paused = moment->previous_state == TC_STATE_INTERRUPTED || moment->previous_state == TC_STATE_HELD;
  if (was_paused && sim->decision.state != TC_STATE_INTERRUPTED && sim->decision.state != TC_STATE_ABSENT)
    *TC_PUSH(arena, events) = resolved_event(&moment->last_interruption);
  return (TcEvents){.items = events.items, .count = events.count};
}

static void add_other_days(TcArena *arena, TcScenario *run, const TcConditions *conditions) {
  if (run->days == 1) return;
  run->weather.items = TC_NEW(arena, TcWeatherState, conditions->day_weather.count);
  int type = TC_WEATHER_NONE;
  TC_EACH (const TcDayWeather, entry, conditions->day_weather) {
    if (entry->type == type || entry->day == run->days) continue;
    type = entry->type;
    run->weather.items[run->weather.count++] = (TcWeatherState){.day = {.number = entry->day + 1}, .type = type};
  }
}

/* Only those that bear on the NPC. */
static void add_pins(TcArena *arena, TcScenario *run, const TcScenario *scenario, const TcActor *actor) {
  TC_EACH (TcNamedList, pin, scenario->variants) {
    if (is_about(pin->key, actor)) run->variants = (TcNamedLists){.items = pin, .count = 1};
  }
  run->chances.items = TC_NEW(arena, TcChancePin, scenario->chances.count);
  TC_EACH (const TcChancePin, pin, scenario->chances) {
    if (!pin->record.is_invalid && is_about(pin->npc, actor)) run->chances.items[run->chances.count++] = *pin;
  }
  run->jitter.items = TC_NEW(arena, TcJitterPin, scenario->jitter.count);
  TC_EACH (const TcJitterPin, pin, scenario->jitter) {
    if (!pin->record.is_invalid && is_about(pin->npc, actor)) run->jitter.items[run->jitter.count++] = *pin;
  }
  run->picks.items = TC_NEW(arena, TcPickPin, scenario->picks.count);
  TC_EACH (const TcPickPin, pin, scenario->picks) {
    if (!pin->record.is_invalid && is_about(pin->npc, actor)) run->picks.items[run->picks.count++] = *pin;
  }
}

static TcRequestRun run_at(TcArena *arena, const Moment *moment) {
  const TcNpcSim *sim = &moment->sim;
  const TcCarriedState *carried = &sim->carried;
  bool may_hold = sim->decision.state != TC_STATE_INTERRUPTED && sim->decision.state != TC_STATE_ABSENT;
  TcRequestRun run = {
      .record = {.at = PRESENT},
      .day = {.number = sim->minute / TC_DAY + 1},
      .scenario = {.days = sim->compiled->scenario->days},
      .previous_state = (int)moment->previous_state,
      .holds = may_hold && carried->holds && tc_same_occurrence(carried->held_in, sim->decision.occurrence),
      .leg_minutes_left = carried->position.minutes - carried->position.travelled,
  };
  add_other_days(arena, &run.scenario, &sim->compiled->conditions);
  add_pins(arena, &run.scenario, sim->compiled->scenario, sim->plan.actor);
  return run;
}

/* An NPC that comes back is at the place where it appears. */
static int current_place(const TcNpcSim *sim) {
  bool comes_back = sim->carried.was_away && sim->decision.state != TC_STATE_ABSENT;
  return tc_next_place(comes_back ? sim->decision.trip.origin : sim->carried.position);
}

/* `request` has its defaults. */
static void describe_moment(TcArena *arena, TcRequest *request, const Moment *moment) {
  const TcNpcSim *sim = &moment->sim;
  const TcContract *contract = sim->plan.world->contract;
  const TcScenario *scenario = sim->compiled->scenario;
  int day = sim->minute / TC_DAY;
  request->npc_id = sim->plan.actor->npc->id;
  request->time = (TcTime){.clock = tc_clock_at(&contract->calendar, sim->minute) % TC_DAY, .at = PRESENT};
  request->day = scenario->start_day + day;
  request->seed = scenario->seed;
  request->flags = tc_flags_at(arena, &sim->compiled->conditions.story, sim->minute, scenario->flags, 0);
  request->variables = tc_values_at(arena, contract, &sim->compiled->conditions.story, sim->minute);
  request->current_location = name_of(tc_place_id(contract, current_place(sim)));
  request->target_location = name_of(tc_place_id(contract, sim->decision.target));
  if (sim->decision.weather) request->weather = weather_with_id(arena, sim->decision.weather);
  request->day_weather = tc_day_of(contract, &sim->compiled->conditions, day).weather;
  request->events = events_at(arena, moment);
  request->last_interrupted_block = name_of(sim->carried.interrupted_block);
  request->frame.record.at = PRESENT;
  request->run = run_at(arena, moment);
}

static const char *moment_json(TcArena *arena, const Moment *moment) {
  TcContract *holder = TC_NEW(arena, TcContract, 1); /* A request's fields are in the contract's table. */
  tc_set_defaults(&tc_contract_type, holder);
  describe_moment(arena, &holder->request, moment);
  TcText text = {.arena = arena};
  tc_put_record(&text, NULL, moment->sim.plan.world->contract, &tc_contract_type, holder);
  return tc_text_string(&text);
}

/* Whether a top-level key, in any spelling, is left from a request that the contract's file already was. */
static bool is_of_another_moment(const TcContract *contract, const char *key) {
  TcTimeUnit unit;
  int index = tc_match_key(&tc_contract_type, key, &unit);
  if (index == TC_NONE) return false;
  const TcField *field = &tc_contract_type.fields[index];
  /* Beside "npcs", the entity evaluator would answer for this entity in place of the NPC's. */
  return tc_is_request_field(field) ||
         (contract->npcs.at && field->offset == offsetof(TcContract, top_level_npc.entity));
}

static void append_member(TcText *text, const TcMemberText *member) {
  tc_append(text, text->size ? ",\n  " : "{\n  ");
  tc_append_bytes(text, member->json, member->size);
}

static TcMemberTexts members_of(TcArena *arena, const char *json) {
  return tc_member_texts(arena,
                         &(TcSource){.text = json, .length = (int)strlen(json), .base = PRESENT, .is_json = true});
}

static const char *request_text(TcArena *arena, const TcContract *contract, const char *moment) {
  TcMemberTexts added = members_of(arena, moment);
  TcMemberTexts own = contract->is_joined
                          ? members_of(arena, tc_contract_text(arena, tc_plain_contract(arena, contract), NULL))
                          : tc_member_texts(arena, contract->sources.items[0]);
  TcText text = {.arena = arena};
  TC_EACH (const TcMemberText, member, added) append_member(&text, member);
  TC_EACH (const TcMemberText, member, own) {
    if (!is_of_another_moment(contract, member->key)) append_member(&text, member);
  }
  tc_append(&text, "\n}\n");
  return tc_text_string(&text);
}

static bool check_minute(TcIssues *issues, const TcScenario *scenario, int minute) {
  if (minute < 0 || minute >= scenario->days * TC_DAY) {
    tc_report(issues, TC_INVALID_VALUE, scenario->record.at, NULL,
              "The minute must be a whole number from 0 to %d, as the run lasts %d day%s.", scenario->days * TC_DAY - 1,
              scenario->days, tc_plural(scenario->days));
    return false;
  }
  if (scenario->start_day + minute / TC_DAY <= TC_MAX_DAY) return true;
  tc_report(issues, TC_LIMIT_EXCEEDED, scenario->record.at, NULL,
            "That minute is after day 1,000,000, the last that a request can name.");
  return false;
}

static void build(TcCall *call, void *untyped) {
  const TcRequestQuery *query = untyped;
  TcArena *arena = &call->arena;
  TcWorld *world = tc_load_world(arena, call->scratch, &call->issues, query->contract, "contract");
  if (!world) return;
  const TcContract *contract = world->contract;
  const TcScenario *scenario = tc_read_scenario(arena, &call->issues, contract, query->scenario);
  const TcNpc *npc = tc_choose_npc(arena, &call->issues, contract, query->npc_id, "A request");
  bool has_minute = scenario && check_minute(&call->issues, scenario, query->minute);
  tc_settle_issues(&call->issues, call->scratch, contract, TC_IGNORES_ONLY);
  if (!npc || !has_minute) return;

  const TcCompiledScenario *compiled = tc_compile_scenario(arena, call->scratch, world, scenario);
  Moment moment = play_until(world, &world->actors[npc->index], compiled, query->minute);
  const char *json = moment_json(arena, &moment);
  tc_begin_result(call);
  tc_put_json(&call->out, "moment", json);
  tc_put_string(&call->out, "request", request_text(arena, contract, json));
}

const TcOperation tc_request_builder = TC_OPERATION(build, ",\"moment\":null,\"request\":null");
