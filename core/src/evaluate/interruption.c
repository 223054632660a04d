#include "evaluate/interruption.h"

#include "checks/events.h"
#include "checks/tags.h"
#include "rules/explain.h"
#include "rules/interruption.h"

typedef struct {
  const TcEvent *event; /* NULL if there is no command. */
  const TcEvent *beaten;
  bool resumes;
  const TcSymbol *target;
  bool routes_indoors;
  TcTags tags;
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

static Command interrupt(const TcEvaluation *evaluation, TcEventChoice choice, int current) {
  TcIssues *issues = &evaluation->call->issues;
  const TcEvent *event = choice.winner.event;
  tc_check_event_target(issues, evaluation->world, evaluation->actor, event);
  tc_check_event_tags(issues, event, tc_actor_id(evaluation->actor));
  const TcLocation *target = tc_event_target(evaluation->world, evaluation->actor, event, current);
  return (Command){.event = event,
                   .beaten = choice.runner_up.event,
                   .target = target ? target->id.symbol : event->target.symbol,
                   .routes_indoors = event->type == TC_EVENT_WEATHER && target && target->indoor,
                   .tags = tc_event_tags(event)};
}

static Command choose_command(const TcEvaluation *evaluation, int current) {
  TcEventChoice active = choose_event(evaluation, tc_is_active);
  if (active.winner.event) return interrupt(evaluation, active, current);
  const TcBlock *block = evaluation->plan.stretch.occurrence.block;
  const TcEvent *resolved = choose_event(evaluation, can_resume_from).winner.event;
  if (!resolved || !block || !evaluation->request->last_interrupted_block.symbol) return (Command){0};
  return (Command){.event = resolved,
                   .resumes = true,
                   .target = block->location_id.symbol,
                   .tags = tc_planned_tags(evaluation->world->contract, block)};
}

static const char *why_no_command(const TcEvaluation *evaluation) {
  if (!choose_event(evaluation, can_resume_from).winner.event)
    return "no event is active, and none that is resolved returns to the schedule";
  if (evaluation->request->last_interrupted_block.symbol)
    return "no event is active, and there is no block to resume now";
  return "no event is active, and no block was interrupted";
}

static const char *explain(const TcEvaluation *evaluation, const Command *command) {
  const TcBlock *block = evaluation->plan.stretch.occurrence.block;
  TcText text = {.arena = &evaluation->call->arena};
  if (!command->event) {
    tc_append(&text, why_no_command(evaluation));
    return tc_as_sentence(&text);
  }
  tc_describe_event(&text, command->event);
  if (command->beaten) {
    tc_append(&text, " wins over ");
    tc_describe_event(&text, command->beaten);
    tc_append(&text, " and");
  }
  if (command->resumes)
    tc_append(&text, " is resolved, so the schedule resumes with ");
  else
    tc_append(&text, block ? " pauses " : " pauses the schedule");
  if (block) tc_describe_block(&text, block);
  if (command->target)
    tc_format(&text, command->resumes ? " at %s" : ", with a move to %s", TC_QUOTE_ID(command->target));
  if (command->event->suppresses_command || !evaluation->request->issues_command)
    tc_append(&text, "; its command is suppressed");
  return tc_as_sentence(&text);
}

static void put_command(TcText *out, const TcEvaluation *evaluation, const Command *command) {
  const TcRequest *request = evaluation->request;
  const TcSymbol *interrupted = request->last_interrupted_block.symbol;
  tc_open_object(out, "command");
  tc_put_string(out, "kind", command->resumes ? "Resume" : "Interrupt");
  tc_put_bool(out, "issued",
              request->issues_command && !command->event->suppresses_command &&
                  !tc_has_errors(&evaluation->call->issues));
  tc_put_symbol(out, "interruptionId", command->event->id.symbol);
  tc_put_symbol(out, "targetLocationId", command->target);
  tc_put_string(out, "activityTag", command->tags.activity);
  tc_put_string(out, "behaviorTag", command->tags.behavior);
  tc_put_bool(out, "pauseSchedule", !command->resumes);
  tc_put_bool(out, "resumeSchedule", command->resumes);
  tc_put_bool(out, "routeIndoors", command->routes_indoors);
  tc_put_int(out, "priority", tc_event_priority(command->event));
  tc_put_symbol(out, "interruptedBlockId",
                interrupted ? interrupted : tc_block_id(evaluation->plan.stretch.occurrence.block));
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
  tc_put_symbol(&call->out, "activeBlockId", tc_block_id(evaluation.plan.stretch.occurrence.block));
  tc_put_symbol(&call->out, "selectedInterruptionId", command.event ? command.event->id.symbol : NULL);
  tc_put_bool(&call->out, "resumeSchedule", command.resumes);
  tc_put_bool(&call->out, "routeIndoors", command.routes_indoors);
  if (command.event)
    put_command(&call->out, &evaluation, &command);
  else
    tc_put_null(&call->out, "command");
  tc_put_string(&call->out, "reason", explain(&evaluation, &command));
}

const TcOperation tc_interruption_evaluator =
    TC_OPERATION(evaluate, ",\"activeBlockId\":null,\"selectedInterruptionId\":null,\"resumeSchedule\":null,"
                           "\"routeIndoors\":null,\"command\":null,\"reason\":null");
