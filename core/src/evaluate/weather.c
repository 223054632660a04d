#include "evaluate/weather.h"

#include "checks/settle.h"
#include "checks/tags.h"
#include "checks/weather_targets.h"
#include "contract/fields.h"
#include "evaluate/binding.h"
#include "evaluate/schedule.h"
#include "rules/explain.h"

typedef struct {
  const TcWeatherRule *rule, *beaten;
  bool has_command;
  TcReaction reaction;
  bool is_there; /* Already at a planned place that suits. */
  bool is_issued;
} Response;

/* Another evaluator's whole result as JSON, with the issues found so far. */
static const char *inner_result(const TcEvaluation *evaluation, void (*put_fields)(TcText *, const TcEvaluation *)) {
  TcText text = {.arena = &evaluation->call->arena};
  tc_open_object(&text, NULL);
  tc_put_issues(&text, &evaluation->call->issues);
  put_fields(&text, evaluation);
  tc_close_object(&text);
  return tc_text_string(&text);
}

static Response respond(const TcEvaluation *evaluation, int current) {
  TcIssues *issues = &evaluation->call->issues;
  const TcWeatherState *weather = &evaluation->request->weather;
  const TcBlock *block = evaluation->plan.stretch.occurrence.block;
  const TcDecision *decision = evaluation->decision;
  if (evaluation->is_away) return (Response){0};
  int until = TC_NEVER;
  const TcWeatherRule *rule =
      decision ? decision->rule : tc_match_rule(evaluation->actor, weather, block, evaluation->minute, NULL, &until);
  if (!rule) return (Response){0};
  Response response = {.rule = rule, .has_command = rule->response != TC_NO_RESPONSE};
  response.beaten = tc_match_rule(evaluation->actor, weather, block, evaluation->minute, rule, &until);
  if (!response.has_command) return response;
  response.reaction = tc_react_to_weather(evaluation->world, evaluation->actor, rule, &evaluation->plan.stretch,
                                          tc_requested_traveller(evaluation, evaluation->actor->npc).closed, current);
  response.is_there = response.reaction.is_in_place && current == tc_planned_place(&evaluation->plan.stretch) &&
                      !evaluation->request->run.leg_minutes_left;
  if (!response.reaction.target) tc_report_missing_target(issues, evaluation->world, evaluation->actor, rule);
  tc_check_rule_tags(issues, rule, tc_actor_id(evaluation->actor));
  bool moves_npc = decision ? decision->outcome == TC_RULE_WINS : response.reaction.target && !response.is_there;
  response.is_issued = moves_npc && evaluation->request->issues_command && !tc_has_errors(issues);
  return response;
}

static void explain_no_rule(TcText *text, const TcEvaluation *evaluation) {
  const TcBlock *block = evaluation->plan.stretch.occurrence.block;
  const TcWeatherState *weather = &evaluation->request->weather;
  if (!weather->record.at)
    tc_append(text, "there is no weather");
  else if (!evaluation->actor->capabilities.behaviors)
    tc_append(text, "an entity with no behaviors does not respond to the weather");
  else if (evaluation->decision && !evaluation->decision->place_block)
    tc_append(text, "an NPC with no planned place does not respond to the weather");
  else if (block && block->ignores_weather)
    tc_format(text, "block %s ignores the weather", TC_QUOTE_ID(block->id.symbol));
  else if (!evaluation->actor->weather_rules.count)
    tc_append(text, "the list of weather rules is empty, so the weather is ignored");
  else
    tc_format(text, "no rule matches this %s weather during %s",
              evaluation->world->contract->weather_names[weather->type],
              tc_activity_name(evaluation->world->contract, block));
}

/* Why a run issues no command for a rule that has somewhere to send the NPC. */
static void explain_outcome(TcText *text, const TcEvaluation *evaluation) {
  const TcDecision *decision = evaluation->decision;
  if (decision->event) {
    tc_append(text, "; but ");
    tc_describe_event(text, decision->event);
    tc_append(text, " wins");
  } else if (decision->outcome == TC_RULE_IN_PLACE) {
    tc_append(text, "; that trip is the schedule's own, so it makes no event");
    if (evaluation->request->run.holds) tc_append(text, " and only ends the hold");
  }
}

static const char *explain(const TcEvaluation *evaluation, const Response *response) {
  const TcWeatherState *weather = &evaluation->request->weather;
  TcText text = {.arena = &evaluation->call->arena};
  if (evaluation->is_away) return tc_explain_being_away(evaluation, "the weather does not concern it: ");
  if (!response->rule) {
    explain_no_rule(&text, evaluation);
    return tc_as_sentence(&text);
  }
  tc_describe_rule(&text, response->rule, weather);
  if (response->beaten)
    tc_format(&text, " and wins over rule %s (priority %d)", TC_QUOTE_ID(response->beaten->id.symbol),
              response->beaten->priority);
  const TcLocation *target = response->reaction.target;
  if (!response->has_command)
    tc_append(&text, ", so the plan stands");
  else if (!target)
    tc_append(&text, ", but has no usable target");
  else if (response->is_there)
    tc_format(&text, ", but the NPC is already at %s, the planned place, which suits it",
              TC_QUOTE_ID(target->id.symbol));
  else if (response->reaction.is_in_place)
    tc_format(&text, ", and the target is %s, the planned place, which suits it", TC_QUOTE_ID(target->id.symbol));
  else
    tc_format(&text, ", so the target is %s", TC_QUOTE_ID(target->id.symbol));
  if (target && !response->is_there && evaluation->decision) explain_outcome(&text, evaluation);
  if (target && !evaluation->request->issues_command)
    tc_append(&text, "; the request asks for no command to be issued");
  return tc_as_sentence(&text);
}

static void put_destination(TcText *out, const Response *response) {
  TcTags tags = tc_rule_tags(response->rule);
  tc_put_symbol(out, "targetLocationId", response->reaction.target ? response->reaction.target->id.symbol : NULL);
  tc_put_string(out, "activityTag", tags.activity);
  tc_put_string(out, "behaviorTag", tags.behavior);
  /* A trip to the planned place is the schedule's own, so it must never fight another event. */
  tc_put_int(out, "priority", response->reaction.is_in_place ? 0 : response->rule->priority);
}

static void put_command(TcText *out, const Response *response) {
  if (!response->has_command) {
    tc_put_null(out, "command");
    return;
  }
  tc_open_object(out, "command");
  tc_put_bool(out, "issued", response->is_issued);
  tc_put_string(out, "response", tc_responses.names[response->rule->response]);
  put_destination(out, response);
  tc_put_bool(out, "routeIndoors", response->reaction.target && response->reaction.target->indoor);
  tc_close_object(out);
}

static void put_event(TcText *out, const TcWeatherState *weather, const Response *response) {
  if (!response->is_issued) {
    tc_put_null(out, "event");
    return;
  }
  tc_open_object(out, "event");
  tc_put_symbol(out, "interruptionId", weather->event_id);
  tc_put_string(out, "type", tc_event_types.names[TC_EVENT_WEATHER]);
  put_destination(out, response);
  tc_put_bool(out, "active", true);
  tc_put_bool(out, "resolved", false);
  tc_put_bool(out, "returnToSchedule", true);
  tc_put_bool(out, "suppressCommand", false);
  tc_put_bool(out, "dialogue", false);
  tc_close_object(out);
}

static void evaluate(TcCall *call, void *input) {
  TcEvaluation evaluation;
  bool has_time = tc_begin_evaluation(&evaluation, call, input);
  if (!evaluation.actor) return;
  tc_settle_issues(&call->issues, call->scratch, evaluation.world->contract, TC_IGNORES_ONLY);
  const char *execution = has_time ? inner_result(&evaluation, tc_put_schedule) : NULL;
  const char *binding = inner_result(&evaluation, tc_put_binding);

  const TcWeatherState *weather = &evaluation.request->weather;
  int current = tc_resolve_current_place(&evaluation);
  if (!weather->record.at && !evaluation.decision) {
    tc_report_missing_field(&evaluation, TC_MISSING_FIELD, weather, "weather");
    return;
  }
  if (weather->record.at && !weather->id.symbol && !weather->has_faulty_id)
    tc_report(&call->issues, TC_WEATHER_ID_MISSING, weather->record.at, tc_actor_id(evaluation.actor),
              "The weather needs a \"weatherId\", which names the event that it causes.");
  if (!has_time || weather->record.is_invalid) return;

  Response response = respond(&evaluation, current);
  tc_begin_answer(&evaluation);
  tc_put_json(&call->out, "execution", execution);
  tc_put_json(&call->out, "binding", binding);
  tc_put_symbol(&call->out, "ruleId", response.rule ? response.rule->id.symbol : NULL);
  tc_put_string(&call->out, "response", tc_responses.names[response.rule ? response.rule->response : TC_NO_RESPONSE]);
  put_command(&call->out, &response);
  put_event(&call->out, weather, &response);
  tc_put_string(&call->out, "reason", explain(&evaluation, &response));
}

const TcOperation tc_weather_evaluator =
    TC_OPERATION(evaluate, ",\"execution\":null,\"binding\":null,\"ruleId\":null,\"response\":null,\"command\":null,"
                           "\"event\":null,\"reason\":null");
