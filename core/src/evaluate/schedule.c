#include "evaluate/schedule.h"

#include "rules/explain.h"

enum { FARTHEST_LOOK = TC_MAX_SCENARIO_DAYS * TC_DAY };

static void explain_pause(TcText *text, const TcDecision *decision) {
  if (decision->state == TC_STATE_INTERRUPTED)
    tc_format(text, "; but the event %s interrupts it", TC_QUOTE_ID(decision->cause));
  if (decision->state == TC_STATE_HELD)
    tc_format(text, "; but the NPC is held where the event %s left it", TC_QUOTE_ID(decision->cause));
}

/* What follows the present block, gap or absence. */
typedef struct {
  int minute; /* TC_NEVER if nothing does, as far as can be seen. */
  const TcBlock *block;
} Next;

/* A long gap or absence is many stretches, and may never end. */
static Next find_next(const TcEvaluation *evaluation) {
  TcPlanCursor ahead = evaluation->plan;
  int horizon = (evaluation->request->run.day.number - 1) * TC_DAY + FARTHEST_LOOK;
  for (int minute = evaluation->minute, until; minute < horizon; minute = until) {
    tc_plan_advance(&ahead, minute);
    until = ahead.stretch.end;
    TcAbsence absence;
    bool is_away = tc_plans_absence(&ahead, minute, &absence, &until), is_day_away = is_away && !absence.block;
    bool is_same = !is_day_away && tc_same_occurrence(ahead.stretch.occurrence, evaluation->plan.stretch.occurrence);
    if (evaluation->is_away ? !is_away : !is_same)
      return (Next){.minute = minute, .block = is_day_away ? NULL : ahead.stretch.occurrence.block};
  }
  return (Next){.minute = TC_NEVER};
}

static const char *explain(const TcEvaluation *evaluation) {
  if (evaluation->is_away) return tc_explain_being_away(evaluation, "");
  const TcStretch *stretch = &evaluation->plan.stretch;
  TcAuthoredPlan authored = evaluation->plan.authored;
  TcText reason = {.arena = &evaluation->call->arena};
  tc_explain_plan(&reason, evaluation->world, evaluation->actor, stretch->occurrence, stretch->place_block,
                  tc_plan_runner_up(&authored, evaluation->minute, stretch->occurrence));
  if (evaluation->decision) explain_pause(&reason, evaluation->decision);
  return tc_as_sentence(&reason);
}

void tc_put_schedule(TcText *out, const TcEvaluation *evaluation) {
  const TcContract *contract = evaluation->world->contract;
  const TcBlock *block = tc_active_block(evaluation);
  bool is_away = evaluation->is_away;
  const TcSymbol *planned = is_away ? NULL : tc_place_id(contract, tc_planned_place(&evaluation->plan.stretch));
  const TcSymbol *current = evaluation->request->current_location.symbol;
  TcTags tags = is_away ? (TcTags){0} : tc_planned_tags(contract, block);
  Next next = find_next(evaluation);
  tc_put_symbol(out, "variantId", tc_variant_id(block));
  tc_put_symbol(out, "blockId", tc_block_id(block));
  tc_put_string(out, "activity", is_away ? NULL : tc_activity_name(contract, block));
  tc_put_symbol(out, "locationId", planned);
  tc_put_string(out, "activityTag", tags.activity);
  tc_put_string(out, "behaviorTag", tags.behavior);
  tc_put_optional_int(out, "minutesRemaining", next.minute != TC_NEVER, next.minute - evaluation->minute);
  tc_put_symbol(out, "nextBlockId", tc_block_id(next.block));
  tc_put_bool(out, "needsTravel",
              current && planned && (current != planned || evaluation->request->run.leg_minutes_left));
  tc_put_bool(out, "absent", is_away);
  tc_put_string(out, "reason", explain(evaluation));
}

static void evaluate(TcCall *call, void *input) {
  TcEvaluation evaluation;
  if (!tc_begin_evaluation(&evaluation, call, input)) return;
  tc_begin_answer(&evaluation);
  tc_put_schedule(&call->out, &evaluation);
}

const TcOperation tc_schedule_evaluator = TC_OPERATION(
    evaluate, ",\"variantId\":null,\"blockId\":null,\"activity\":null,\"locationId\":null,\"activityTag\":null,"
              "\"behaviorTag\":null,\"minutesRemaining\":null,\"nextBlockId\":null,\"needsTravel\":null,\"absent\":"
              "null,\"reason\":null");
