#include "evaluate/schedule.h"

#include "rules/explain.h"

enum { FARTHEST_LOOK = TC_MAX_SCENARIO_DAYS * TC_DAY };

static void explain_pause(TcText *text, const TcDecision *decision) {
  if (decision->state == TC_STATE_INTERRUPTED)
    tc_format(text, "; but the event %s interrupts it", TC_QUOTE_ID(decision->cause));
  if (decision->state == TC_STATE_HELD)
    tc_format(text, "; but the NPC is held where the event %s left it", TC_QUOTE_ID(decision->cause));
}

void tc_put_schedule(TcText *out, const TcEvaluation *evaluation) {
  const TcContract *contract = evaluation->world->contract;
  const TcStretch *stretch = &evaluation->plan.stretch;
  const TcBlock *block = stretch->occurrence.block;
  TcPlanCursor ahead = evaluation->plan;
  const TcRequestRun *run = &evaluation->request->run;
  int end = evaluation->minute, horizon = (run->day.number - 1) * TC_DAY + FARTHEST_LOOK;
  /* A long gap is many stretches, and may never end. */
  while (tc_same_occurrence(ahead.stretch.occurrence, stretch->occurrence)) {
    end = ahead.stretch.end;
    if (end >= horizon) break;
    tc_plan_advance(&ahead, end);
  }

  const TcSymbol *planned = tc_place_id(contract, tc_planned_place(stretch));
  const TcSymbol *current = evaluation->request->current_location.symbol;
  TcTags tags = tc_planned_tags(contract, block);
  tc_put_symbol(out, "variantId", tc_variant_id(block));
  tc_put_symbol(out, "blockId", tc_block_id(block));
  tc_put_string(out, "activity", tc_activity_name(contract, block));
  tc_put_symbol(out, "locationId", planned);
  tc_put_string(out, "activityTag", tags.activity);
  tc_put_string(out, "behaviorTag", tags.behavior);
  tc_put_optional_int(out, "minutesRemaining", end < horizon, end - evaluation->minute);
  tc_put_symbol(out, "nextBlockId", tc_block_id(ahead.stretch.occurrence.block));
  tc_put_bool(out, "needsTravel", current && planned && (current != planned || run->leg_minutes_left));
  TcText reason = {.arena = &evaluation->call->arena};
  tc_explain_plan(&reason, evaluation->world, evaluation->actor, block, stretch->place_block,
                  tc_plan_runner_up(&ahead.authored, evaluation->minute, stretch->occurrence));
  if (evaluation->decision) explain_pause(&reason, evaluation->decision);
  tc_put_string(out, "reason", tc_as_sentence(&reason));
}

static void evaluate(TcCall *call, void *input) {
  TcEvaluation evaluation;
  if (!tc_begin_evaluation(&evaluation, call, input)) return;
  tc_begin_answer(&evaluation);
  tc_put_schedule(&call->out, &evaluation);
}

const TcOperation tc_schedule_evaluator = TC_OPERATION(
    evaluate,
    ",\"variantId\":null,\"blockId\":null,\"activity\":null,\"locationId\":null,\"activityTag\":null,"
    "\"behaviorTag\":null,\"minutesRemaining\":null,\"nextBlockId\":null,\"needsTravel\":null,\"reason\":null");
