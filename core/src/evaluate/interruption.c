#include "evaluate/interruption.h"

#include "checks/events.h"
#include "checks/tags.h"
#include "rules/explain.h"
#include "rules/interruption.h"
#include "sim/explain_decision.h"

typedef enum { NO_COMMAND, INTERRUPT, RESUME, HOLD } CommandKind;

static const char *const kind_names[] = {[INTERRUPT] = "Interrupt", [RESUME] = "Resume", [HOLD] = "Hold"};

typedef struct {
  CommandKind kind;
  const TcSymbol *interruption_id, *target, *interrupted_block;
  int priority;
  bool is_suppressed, routes_indoors;
  TcTags tags;
  const char *reason;
} Command;

static bool can_resume_from(const TcEvent *event) { return event->resolved && event->returns_to_schedule; }

/* Chooses among the events of one kind that the NPC can take. */
static TcEventChoice choose_event(const TcEvaluation *evaluation, bool (*is_of_kind)(const TcEvent *)) {
  const TcEvents *events = &evaluation->request->events;
  TcEventChoice choice = {0};
  for (int i = 0; i < events->count; i++) {
    const TcEvent *event = &events->items[i];
    if (!event->record.is_invalid && is_of_kind(event) &&
        !tc_missing_capability(&evaluation->actor->capabilities, event))
      tc_consider_event(&choice, (TcEventCandidate){.event = event, .order = (uint64_t)i});
  }
  return choice;
}

static void check_winner(const TcEvaluation *evaluation, const TcEvent *event) {
  tc_check_event_target(&evaluation->call->issues, evaluation->world, evaluation->actor, event);
  tc_check_event_tags(&evaluation->call->issues, event, tc_actor_id(evaluation->actor));
}

static const char *why_no_command(const TcEvaluation *evaluation) {
  if (!choose_event(evaluation, can_resume_from).winner.event)
    return "No event is active, and none that is resolved returns to the schedule.";
  if (evaluation->request->last_interrupted_block.symbol)
    return "No event is active, and there is no block to resume now.";
  return "No event is active, and no block was interrupted.";
}

static const char *explain(const TcEvaluation *evaluation, const Command *command, TcEventChoice choice) {
  const TcBlock *block = tc_active_block(evaluation);
  bool resumes = command->kind == RESUME;
  TcText text = {.arena = &evaluation->call->arena};
  tc_describe_event(&text, choice.winner.event);
  if (choice.runner_up.event && !resumes) {
    tc_append(&text, " wins over ");
    tc_describe_event(&text, choice.runner_up.event);
    tc_append(&text, " and");
  }
  if (resumes)
    tc_append(&text, " is resolved, so the schedule resumes with ");
  else
    tc_append(&text, block ? " pauses " : " pauses the schedule");
  if (block) tc_describe_block(&text, block);
  if (command->target) tc_format(&text, resumes ? " at %s" : ", with a move to %s", TC_QUOTE_ID(command->target));
  if (command->is_suppressed || !evaluation->request->issues_command) tc_append(&text, "; its command is suppressed");
  return tc_as_sentence(&text);
}

/* For a request with no run, whose events are all that is known. */
static Command command_of_events(const TcEvaluation *evaluation, int current) {
  const TcBlock *block = tc_active_block(evaluation);
  const TcSymbol *last_interrupted = evaluation->request->last_interrupted_block.symbol;
  TcEventChoice choice = choose_event(evaluation, tc_is_active);
  bool resumes = !choice.winner.event && block && last_interrupted;
  if (resumes) choice = choose_event(evaluation, can_resume_from);
  const TcEvent *event = choice.winner.event;
  if (!event) return (Command){.reason = why_no_command(evaluation)};

  Command command = {.kind = resumes ? RESUME : INTERRUPT,
                     .interruption_id = event->id.symbol,
                     .interrupted_block = last_interrupted ? last_interrupted : tc_block_id(block),
                     .priority = tc_event_priority(event),
                     .is_suppressed = event->suppresses_command};
  if (resumes) {
    command.target = evaluation->plan.stretch.place_block->location_id.symbol;
    command.tags = tc_planned_tags(evaluation->world->contract, block);
  } else {
    check_winner(evaluation, event);
    TcClosedRoutes closed = tc_requested_traveller(evaluation, evaluation->actor->npc).closed;
    const TcLocation *target = tc_event_target(evaluation->world, evaluation->actor, event, closed, current);
    command.target = target ? target->id.symbol : event->target.symbol;
    command.routes_indoors = event->type == TC_EVENT_WEATHER && target && target->indoor;
    command.tags = tc_event_tags(event);
  }
  command.reason = explain(evaluation, &command, choice);
  return command;
}

static CommandKind kind_of_decision(const TcDecision *decision, const TcRequestRun *run) {
  if (decision->state == TC_STATE_INTERRUPTED) return INTERRUPT;
  if (decision->state == TC_STATE_HELD) return HOLD;
  bool was_paused = run->holds || run->previous_state == TC_STATE_INTERRUPTED || run->previous_state == TC_STATE_HELD;
  return was_paused ? RESUME : NO_COMMAND;
}

static const char *explain_decision(const TcEvaluation *evaluation, const Command *command) {
  TcText text = {.arena = &evaluation->call->arena};
  if (command->kind == NO_COMMAND) tc_append(&text, "nothing interrupts the schedule: ");
  if (command->kind == RESUME) {
    if (evaluation->request->run.previous_state == TC_STATE_HELD) tc_append(&text, "the hold after ");
    tc_format(&text, "the event %s is over, so the schedule resumes: ", TC_QUOTE_ID(command->interruption_id));
  }
  TcPlanCursor plan = evaluation->plan;
  return tc_explain_decision(&text, &plan, evaluation->compiled, evaluation->decision, evaluation->minute);
}

static Command command_of_decision(const TcEvaluation *evaluation) {
  const TcContract *contract = evaluation->world->contract;
  const TcDecision *decision = evaluation->decision;
  Command command = {.kind = kind_of_decision(decision, &evaluation->request->run),
                     .target = tc_place_id(contract, decision->target),
                     .tags = tc_decision_tags(contract, decision)};
  if (command.kind == INTERRUPT) {
    const TcEvent *event = decision->event;
    const TcLocation *target = tc_find_location(contract, evaluation->actor->npc, command.target);
    if (event) check_winner(evaluation, event);
    command.interruption_id = decision->cause;
    command.interrupted_block = decision->interrupted_block;
    command.priority = event ? tc_event_priority(event) : decision->rule->priority;
    command.is_suppressed = event && event->suppresses_command;
    command.routes_indoors = tc_interruption_type(decision) == TC_EVENT_WEATHER && target && target->indoor;
  } else if (command.kind != NO_COMMAND) {
    const TcEvent *last = tc_last_interruption(evaluation);
    command.interruption_id = last ? last->id.symbol : NULL;
    command.interrupted_block = evaluation->request->last_interrupted_block.symbol;
    command.priority = last ? tc_event_priority(last) : 0;
  }
  command.reason = explain_decision(evaluation, &command);
  return command;
}

static Command choose_command(const TcEvaluation *evaluation, int current) {
  if (evaluation->is_away) return (Command){.reason = tc_explain_being_away(evaluation, "no event concerns it: ")};
  return evaluation->decision ? command_of_decision(evaluation) : command_of_events(evaluation, current);
}

static void put_command(TcText *out, const TcEvaluation *evaluation, const Command *command) {
  if (command->kind == NO_COMMAND) {
    tc_put_null(out, "command");
    return;
  }
  tc_open_object(out, "command");
  tc_put_string(out, "kind", kind_names[command->kind]);
  tc_put_bool(out, "issued",
              evaluation->request->issues_command && !command->is_suppressed &&
                  !tc_has_errors(&evaluation->call->issues));
  tc_put_symbol(out, "interruptionId", command->interruption_id);
  tc_put_symbol(out, "targetLocationId", command->target);
  tc_put_string(out, "activityTag", command->tags.activity);
  tc_put_string(out, "behaviorTag", command->tags.behavior);
  tc_put_bool(out, "pauseSchedule", command->kind != RESUME);
  tc_put_bool(out, "resumeSchedule", command->kind == RESUME);
  tc_put_bool(out, "routeIndoors", command->routes_indoors);
  tc_put_int(out, "priority", command->priority);
  tc_put_symbol(out, "interruptedBlockId", command->interrupted_block);
  tc_open_array(out, "tags");
  tc_put_string(out, NULL, command->tags.activity);
  tc_put_string(out, NULL, command->tags.behavior);
  tc_close_array(out);
  tc_close_object(out);
}

static void evaluate(TcCall *call, void *input) {
  TcEvaluation evaluation;
  bool has_time = tc_begin_evaluation(&evaluation, call, input);
  if (!evaluation.actor) return;
  int current = tc_resolve_current_place(&evaluation);
  tc_check_event_ids(&call->issues, call->scratch, &evaluation.request->events, tc_actor_id(evaluation.actor));
  TC_EACH (const TcEvent, event, evaluation.request->events) {
    if (!event->record.is_invalid && (tc_is_active(event) || event->resolved))
      tc_check_event_support(&call->issues, evaluation.actor, event);
  }
  if (!has_time) return;

  Command command = choose_command(&evaluation, current);
  tc_begin_answer(&evaluation);
  tc_put_symbol(&call->out, "activeBlockId", tc_block_id(tc_active_block(&evaluation)));
  tc_put_symbol(&call->out, "selectedInterruptionId", command.interruption_id);
  tc_put_bool(&call->out, "resumeSchedule", command.kind == RESUME);
  tc_put_bool(&call->out, "routeIndoors", command.routes_indoors);
  put_command(&call->out, &evaluation, &command);
  tc_put_string(&call->out, "reason", command.reason);
}

const TcOperation tc_interruption_evaluator =
    TC_OPERATION(evaluate, ",\"activeBlockId\":null,\"selectedInterruptionId\":null,\"resumeSchedule\":null,"
                           "\"routeIndoors\":null,\"command\":null,\"reason\":null");
