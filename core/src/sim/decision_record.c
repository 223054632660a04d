#include "sim/decision_record.h"

#include "sim/explain_decision.h"

static int share_id(TcRecorder *recorder, const TcSymbol *id) {
  return id ? tc_share_string(&recorder->strings, id->text) : 0;
}

static void add_leg(TcRecorder *recorder, const TcContract *contract, TcPosition position) {
  TcLegRecord leg = {.minutes = position.minutes, .travelled = position.travelled};
  leg.from = share_id(recorder, tc_place_id(contract, position.place));
  leg.to = share_id(recorder, tc_place_id(contract, position.toward));
  *TC_PUSH(recorder->strings.text.arena, recorder->legs) = leg;
}

static void add_legs(TcRecorder *recorder, const TcPlanCursor *plan, const TcCompiledScenario *compiled,
                     const TcDecision *decision, int minute) {
  TcWorld *world = plan->world;
  TcTraveller traveller = tc_traveller_on(world, plan->actor->npc, compiled, &decision->trip);
  TcTrip rest = decision->trip;
  rest.origin = tc_position_at(&traveller, &decision->trip, minute);
  rest.departure = minute;
  if (rest.origin.toward != TC_NONE) add_leg(recorder, world->contract, rest.origin);
  TcPath path = tc_is_moving(decision, minute) ? tc_onward_path(&traveller, &rest) : (TcPath){0};
  int place = tc_next_place(rest.origin);
  TC_EACH (const TcEdge, step, path) {
    add_leg(recorder, world->contract,
            (TcPosition){.place = place, .toward = step->place, .travelled = 0, .minutes = step->minutes});
    place = step->place;
  }
}

/* Assignments, as an initialiser could number the strings in another order with each compiler. */
static void name_plan(TcRecorder *recorder, TcSegmentRecord *record, const TcContract *contract,
                      const TcDecision *decision) {
  const TcBlock *block = decision->occurrence.block;
  TcTags tags = tc_decision_tags(contract, decision);
  record->block_id = share_id(recorder, tc_block_id(block));
  record->variant_id = share_id(recorder, tc_variant_id(block));
  if (decision->state != TC_STATE_ABSENT)
    record->activity = tc_share_string(&recorder->strings, tc_activity_name(contract, block));
  if (decision->place_block)
    record->planned_location_id = share_id(recorder, decision->place_block->location_id.symbol);
  record->activity_tag = tc_share_string(&recorder->strings, tags.activity);
  record->behavior_tag = tc_share_string(&recorder->strings, tags.behavior);
}

static void name_interruption(TcRecorder *recorder, TcSegmentRecord *record, const TcDecision *decision) {
  const TcWeatherRule *rule = tc_winning_rule(decision);
  if (decision->state == TC_STATE_INTERRUPTED) record->interruption_type = (TcEventType)tc_interruption_type(decision);
  record->interruption_id = share_id(recorder, tc_interruption_id(decision));
  record->interrupted_block_id = share_id(recorder, decision->interrupted_block);
  record->rule_id = share_id(recorder, rule ? rule->id.symbol : NULL);
}

TcSegmentRecord tc_record_decision(TcRecorder *recorder, TcPlanCursor *plan, const TcCompiledScenario *compiled,
                                   const TcDecision *decision, const TcSymbol *slot, int minute) {
  const TcContract *contract = plan->world->contract;
  TcSegmentRecord record = {.start = minute,
                            .state = decision->state,
                            .moving = tc_is_moving(decision, minute),
                            .first_leg = recorder->legs.count};
  name_plan(recorder, &record, contract, decision);
  name_interruption(recorder, &record, decision);
  record.location_id = share_id(recorder, tc_place_id(contract, tc_standing_place(decision, minute)));
  record.slot_id = share_id(recorder, slot);
  record.target_location_id = share_id(recorder, tc_place_id(contract, decision->target));
  add_legs(recorder, plan, compiled, decision, minute);
  record.leg_count = recorder->legs.count - record.first_leg;
  recorder->reason.size = 0;
  const char *reason = tc_explain_decision(&recorder->reason, plan, compiled, decision, minute);
  record.reason = tc_add_string(&recorder->strings, reason, recorder->reason.size);
  return record;
}
