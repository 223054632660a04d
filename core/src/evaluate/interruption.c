#include "rules/interruption.h"

#include "evaluate/evaluate.h"
#include "rules/explain.h"
#include "rules/tags.h"

typedef struct {
  const TcEvent *event, *beaten;
  bool resumes;
  const TcSymbol *target;
  bool routes_indoors;
  TcTags tags;
} Choice;

static bool returns(const TcEvent *event) { return event->resolved && event->returns_to_schedule; }

/* The strongest event of a kind that the NPC can take, `excluded` aside. */
static const TcEvent *strongest(const TcEvaluation *evaluation, bool (*is_of_kind)(const TcEvent *),
                                const TcEvent *excluded) {
  const TcEvent *best = NULL;
  TC_EACH (const TcEvent, event, evaluation->request->events) {
    if (event != excluded && !event->record.is_invalid && is_of_kind(event) &&
        !tc_lacked_capability(&evaluation->actor->capabilities, event))
      best = tc_stronger_event(best, event);
  }
  return best;
}

static Choice choose(const TcEvaluation *evaluation, int current) {
  TcIssues *issues = &evaluation->call->issues;
  const TcBlock *block = evaluation->plan.stretch.occurrence.block;
  const TcEvent *event = strongest(evaluation, tc_is_active, NULL);
  if (event) {
    tc_check_event_target(issues, evaluation->world, evaluation->actor, event);
    tc_check_tags(issues, TC_COMMAND_INVALID, tc_actor_id(evaluation->actor), event->activity_tag, event->behavior_tag);
    const TcLocation *target = tc_event_target(evaluation->world, evaluation->actor, event, current);
    return (Choice){.event = event,
                    .beaten = strongest(evaluation, tc_is_active, event),
                    .resumes = false,
                    .target = target ? target->id.symbol : event->target.symbol,
                    .routes_indoors = event->type == TC_EVENT_WEATHER && target && target->indoor,
                    .tags = tc_event_tags(event)};
  }
  event = block && evaluation->request->last_interrupted_block.symbol ? strongest(evaluation, returns, NULL) : NULL;
  if (!event) return (Choice){0};
  return (Choice){.event = event,
                  .beaten = NULL,
                  .resumes = true,
                  .target = block->location_id.symbol,
                  .routes_indoors = false,
                  .tags = tc_planned_tags(evaluation->world->contract, block)};
}

static const char *why_no_command(const TcEvaluation *evaluation) {
  if (!strongest(evaluation, returns, NULL))
    return "no event is active, and none that is resolved returns to the schedule";
  return evaluation->request->last_interrupted_block.symbol ? "no event is active, and there is no block to resume now"
                                                            : "no event is active, and no block was interrupted";
}

static const char *explain(const TcEvaluation *evaluation, const Choice *choice) {
  const TcBlock *block = evaluation->plan.stretch.occurrence.block;
  TcText text = {.arena = &evaluation->call->arena};
  if (!choice->event) {
    tc_append(&text, why_no_command(evaluation));
    return tc_as_sentence(&text);
  }
  tc_describe_event(&text, choice->event);
  if (choice->beaten) {
    tc_append(&text, " wins over ");
    tc_describe_event(&text, choice->beaten);
    tc_append(&text, " and");
  }
  tc_append(&text, choice->resumes ? " is resolved, so the schedule resumes with "
                   : block         ? " pauses "
                                   : " pauses the schedule");
  if (block) tc_describe_block(&text, block);
  if (choice->target) tc_format(&text, choice->resumes ? " at %s" : ", with a move to %s", TC_QUOTE_ID(choice->target));
  if (choice->event->suppresses_command || !evaluation->request->issues_command)
    tc_append(&text, "; its command is suppressed");
  return tc_as_sentence(&text);
}

static void put_command(TcText *out, const TcEvaluation *evaluation, const Choice *choice) {
  const TcRequest *request = evaluation->request;
  const TcSymbol *interrupted = request->last_interrupted_block.symbol;
  tc_open_object(out, "command");
  tc_put_string(out, "kind", choice->resumes ? "Resume" : "Interrupt");
  tc_put_bool(out, "issued",
              request->issues_command && !choice->event->suppresses_command &&
                  !tc_has_errors(&evaluation->call->issues));
  tc_put_symbol(out, "interruptionId", choice->event->id.symbol);
  tc_put_symbol(out, "targetLocationId", choice->target);
  tc_put_string(out, "activityTag", choice->tags.activity);
  tc_put_string(out, "behaviorTag", choice->tags.behavior);
  tc_put_bool(out, "pauseSchedule", !choice->resumes);
  tc_put_bool(out, "resumeSchedule", choice->resumes);
  tc_put_bool(out, "routeIndoors", choice->routes_indoors);
  tc_put_int(out, "priority", tc_event_priority(choice->event));
  tc_put_symbol(out, "interruptedBlockId",
                interrupted ? interrupted : tc_block_id(evaluation->plan.stretch.occurrence.block));
  tc_open_array(out, "tags");
  tc_put_string(out, NULL, choice->tags.activity);
  tc_put_string(out, NULL, choice->tags.behavior);
  tc_close_array(out);
  tc_close_object(out);
}

static void evaluate(TcCall *call, void *input) {
  TcEvaluation evaluation;
  bool has_time = tc_begin_evaluation(&evaluation, call, input);
  if (!evaluation.actor) return;
  int current = tc_current_place(&evaluation);
  tc_check_event_ids(&call->issues, call->scratch, &evaluation.request->events, tc_actor_id(evaluation.actor));
  TC_EACH (const TcEvent, event, evaluation.request->events) {
    if (!event->record.is_invalid && (tc_is_active(event) || event->resolved))
      tc_check_event_support(&call->issues, evaluation.actor, event);
  }
  if (!has_time) return;

  Choice choice = choose(&evaluation, current);
  tc_begin_answer(&evaluation);
  tc_put_symbol(&call->out, "activeBlockId", tc_block_id(evaluation.plan.stretch.occurrence.block));
  tc_put_symbol(&call->out, "selectedInterruptionId", choice.event ? choice.event->id.symbol : NULL);
  tc_put_bool(&call->out, "resumeSchedule", choice.resumes);
  tc_put_bool(&call->out, "routeIndoors", choice.routes_indoors);
  if (choice.event)
    put_command(&call->out, &evaluation, &choice);
  else
    tc_put_null(&call->out, "command");
  tc_put_string(&call->out, "reason", explain(&evaluation, &choice));
}

const TcOperation tc_interruption_evaluator =
    TC_OPERATION(evaluate, ",\"activeBlockId\":null,\"selectedInterruptionId\":null,\"resumeSchedule\":null,"
                           "\"routeIndoors\":null,\"command\":null,\"reason\":null");
