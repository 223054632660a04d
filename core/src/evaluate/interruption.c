#include "rules/interruption.h"

#include "evaluate/evaluate.h"
#include "rules/tags.h"
#include "rules/words.h"

typedef struct {
  const TcEvent *event, *beaten;
  bool resumes;
  const TcSymbol *target;
  bool routes_indoors;
  TcTags tags;
} Choice;

static bool returns(const TcEvent *event) { return event->resolved && event->returns_to_schedule; }

/* The strongest event of a kind that the NPC can take, `excluded` aside. */
static const TcEvent *strongest(const TcMoment *moment, bool (*is_of_kind)(const TcEvent *), const TcEvent *excluded) {
  const TcEvent *best = NULL;
  TC_EACH (const TcEvent, event, moment->request->events) {
    if (event != excluded && !event->record.is_unsound && is_of_kind(event) &&
        !tc_lacked_capability(&moment->actor->can, event))
      best = tc_stronger_event(best, event);
  }
  return best;
}

static Choice choose(const TcMoment *moment, int current) {
  TcIssues *issues = &moment->call->issues;
  const TcBlock *block = moment->plan.stretch.occurrence.block;
  const TcEvent *event = strongest(moment, tc_is_active, NULL);
  if (event) {
    tc_check_event_target(issues, moment->world, moment->actor, event);
    tc_check_tags(issues, TC_COMMAND_INVALID, tc_actor_id(moment->actor), event->activity_tag, event->behavior_tag);
    const TcLocation *target = tc_event_target(moment->world, moment->actor, event, current);
    return (Choice){event,
                    strongest(moment, tc_is_active, event),
                    false,
                    target ? target->id.symbol : event->target.symbol,
                    event->type == TC_EVENT_WEATHER && target && target->indoor,
                    tc_event_tags(event)};
  }
  event = block && moment->request->last_interrupted_block.symbol ? strongest(moment, returns, NULL) : NULL;
  if (!event) return (Choice){0};
  return (Choice){event, NULL, true, block->location_id.symbol, false, tc_planned_tags(moment->world->contract, block)};
}

static const char *why_no_command(const TcMoment *moment) {
  if (!strongest(moment, returns, NULL)) return "no event is active, and none that is resolved returns to the schedule";
  return moment->request->last_interrupted_block.symbol ? "no event is active, and there is no block to resume now"
                                                        : "no event is active, and no block was interrupted";
}

static const char *explain(const TcMoment *moment, const Choice *choice) {
  const TcBlock *block = moment->plan.stretch.occurrence.block;
  TcText text = {&moment->call->arena};
  if (!choice->event) {
    tc_append(&text, why_no_command(moment));
    return tc_as_sentence(&text);
  }
  tc_say_event(&text, choice->event);
  if (choice->beaten) {
    tc_append(&text, " wins over ");
    tc_say_event(&text, choice->beaten);
    tc_append(&text, " and");
  }
  tc_append(&text, choice->resumes ? " is resolved, so the schedule resumes with "
                   : block         ? " pauses "
                                   : " pauses the schedule");
  if (block) tc_say_block(&text, block);
  if (choice->target) tc_format(&text, choice->resumes ? " at %N" : ", with a move to %N", choice->target);
  if (choice->event->suppresses_command || !moment->request->issues_command)
    tc_append(&text, "; its command is suppressed");
  return tc_as_sentence(&text);
}

static void put_command(TcText *out, const TcMoment *moment, const Choice *choice) {
  const TcRequest *request = moment->request;
  const TcSymbol *interrupted = request->last_interrupted_block.symbol;
  tc_open_object(out, "command");
  tc_put_string(out, "kind", choice->resumes ? "Resume" : "Interrupt");
  tc_put_bool(out, "issued",
              request->issues_command && !choice->event->suppresses_command && !tc_has_errors(&moment->call->issues));
  tc_put_symbol(out, "interruptionId", choice->event->id.symbol);
  tc_put_symbol(out, "targetLocationId", choice->target);
  tc_put_string(out, "activityTag", choice->tags.activity);
  tc_put_string(out, "behaviorTag", choice->tags.behavior);
  tc_put_bool(out, "pauseSchedule", !choice->resumes);
  tc_put_bool(out, "resumeSchedule", choice->resumes);
  tc_put_bool(out, "routeIndoors", choice->routes_indoors);
  tc_put_int(out, "priority", tc_event_priority(choice->event));
  tc_put_symbol(out, "interruptedBlockId",
                interrupted ? interrupted : tc_block_id(moment->plan.stretch.occurrence.block));
  tc_open_array(out, "tags");
  tc_put_string(out, NULL, choice->tags.activity);
  tc_put_string(out, NULL, choice->tags.behavior);
  tc_close_array(out);
  tc_close_object(out);
}

static void evaluate(TcCall *call, void *input) {
  TcMoment moment;
  bool has_moment = tc_enter_moment(&moment, call, input);
  if (!moment.actor) return;
  int current = tc_current_place(&moment);
  tc_check_event_ids(&call->issues, call->scratch, &moment.request->events, tc_actor_id(moment.actor));
  TC_EACH (const TcEvent, event, moment.request->events) {
    if (!event->record.is_unsound && (tc_is_active(event) || event->resolved))
      tc_check_event_support(&call->issues, moment.actor, event);
  }
  if (!has_moment) return;

  Choice choice = choose(&moment, current);
  tc_begin_answer(&moment);
  tc_put_symbol(&call->out, "activeBlockId", tc_block_id(moment.plan.stretch.occurrence.block));
  tc_put_symbol(&call->out, "selectedInterruptionId", choice.event ? choice.event->id.symbol : NULL);
  tc_put_bool(&call->out, "resumeSchedule", choice.resumes);
  tc_put_bool(&call->out, "routeIndoors", choice.routes_indoors);
  if (choice.event)
    put_command(&call->out, &moment, &choice);
  else
    tc_put_null(&call->out, "command");
  tc_put_string(&call->out, "reason", explain(&moment, &choice));
}

const TcOperation tc_interruption_evaluator =
    TC_OPERATION(evaluate, ",\"activeBlockId\":null,\"selectedInterruptionId\":null,\"resumeSchedule\":null,"
                           "\"routeIndoors\":null,\"command\":null,\"reason\":null");
