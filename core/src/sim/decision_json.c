#include "sim/decision_json.h"

#include "contract/fields.h"
#include "sim/decision_record.h"

static void put_text(TcText *out, const char *key, const TcRecorder *recorder, TcStringIndex index) {
  tc_put_string(out, key, tc_string_at(&recorder->strings, index));
}

static void put_legs(TcText *out, const TcRecorder *recorder) {
  if (!recorder->legs.count) {
    tc_put_null(out, "legs");
    return;
  }
  tc_open_array(out, "legs");
  TC_EACH (const TcLegRecord, leg, recorder->legs) {
    tc_open_object(out, NULL);
    put_text(out, "from", recorder, leg->from);
    put_text(out, "to", recorder, leg->to);
    tc_put_int(out, "minutes", leg->minutes);
    tc_put_int(out, "travelled", leg->travelled);
    tc_close_object(out);
  }
  tc_close_array(out);
}

void tc_put_decision(TcText *out, TcArena *scratch, TcPlanCursor *plan, const TcCompiledScenario *compiled,
                     const TcDecision *decision, const TcSymbol *slot, int minute) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TcRecorder recorder = tc_recorder(scratch, scratch);
  TcSegmentRecord record = tc_record_decision(&recorder, plan, compiled, decision, slot, minute);
  tc_put_string(out, "state", tc_states.names[record.state]);
  put_text(out, "blockId", &recorder, record.block_id);
  put_text(out, "variantId", &recorder, record.variant_id);
  put_text(out, "activity", &recorder, record.activity);
  put_text(out, "plannedLocationId", &recorder, record.planned_location_id);
  put_text(out, "locationId", &recorder, record.location_id);
  put_text(out, "slotId", &recorder, record.slot_id);
  put_text(out, "targetLocationId", &recorder, record.target_location_id);
  tc_put_bool(out, "moving", record.moving);
  put_text(out, "activityTag", &recorder, record.activity_tag);
  put_text(out, "behaviorTag", &recorder, record.behavior_tag);
  put_text(out, "interruptionId", &recorder, record.interruption_id);
  tc_put_string(out, "interruptionType",
                record.state == TC_STATE_INTERRUPTED ? tc_event_types.names[record.interruption_type] : NULL);
  put_text(out, "interruptedBlockId", &recorder, record.interrupted_block_id);
  put_text(out, "ruleId", &recorder, record.rule_id);
  put_legs(out, &recorder);
  put_text(out, "reason", &recorder, record.reason);
  tc_arena_rewind(scratch, mark);
}
