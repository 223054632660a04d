/* The field tables of a schedule. */
#include "contract/reader.h"

#define RECORD TcWhen
static const TcField when_fields[] = {
    TC_FIELD("days", days, SET, TC_CONDITION | TC_INVALIDATES_RECORD, "The weekdays on which it holds.", &tc_weekdays),
    TC_FIELD("seasons", seasons, SET, TC_CONDITION | TC_INVALIDATES_RECORD, "The seasons in which it holds.",
             &tc_seasons),
    TC_FIELD("dates", dates, DATE, TC_IS_LIST | TC_CONDITION | TC_INVALIDATES_RECORD,
             "The days of the season on which it holds.", 0),
    TC_FIELD("flags", flags, ID, TC_IS_LIST | TC_INVALIDATES_RECORD, "Flags that must all be set.", 0),
    TC_FIELD("notFlags", not_flags, ID, TC_IS_LIST | TC_INVALIDATES_RECORD, "Flags of which none may be set.", 0),
    TC_FIELD("weather", weather, SET, TC_CONDITION | TC_INVALIDATES_RECORD,
             "The weather types in which it holds; None is no weather.", &tc_weather_types_or_none),
};
const TcRecordType tc_when_type = TC_RECORD_TYPE("a condition", when_fields, NULL);
#undef RECORD

static void finish_block(TcReader *reader, void *record) {
  TcBlock *block = record;
  block->window = tc_read_window(reader, &block->record, block->start, block->end);
}

#define RECORD TcBlock
static const TcField block_fields[] = {
    TC_FIELD("blockId", id, ID, TC_REQUIRED | TC_OWN_ID, "Unique in its list.", 0),
    TC_FIELD("start", start, TIME, TC_REQUIRED | TC_INVALIDATES_RECORD, "Its first minute.", .alias = "startTime"),
    TC_FIELD("end", end, TIME, TC_REQUIRED | TC_INVALIDATES_RECORD,
             "The minute after its last. One before the start is on the next date.", .alias = "endTime"),
    TC_FIELD("activity", activity, ACTIVITY, TC_REQUIRED, "A built-in or declared activity.", .alias = "activityType"),
    TC_FIELD("locationId", location_id, ID, TC_REQUIRED, "A location in the NPC's registry.", 0),
    TC_FIELD("interactionTag", interaction_tag, TAG, 0, "The tag that the location must have.", 0),
    TC_FIELD("priority", priority, INT, TC_INVALIDATES_RECORD, "Where blocks overlap, the higher wins.", &tc_any_int),
    TC_FIELD("days", days, SET, TC_CONDITION | TC_INVALIDATES_RECORD, "The weekdays on which it starts. Absent: all.",
             &tc_weekdays),
    TC_FIELD("arriveBy", arrive_by, BOOL, 0, "Set off early enough to be there at the start.", 0),
    TC_FIELD("ignoreWeather", ignores_weather, BOOL, 0, "No weather rule applies while it is active.", 0),
    TC_FIELD("activityTag", activity_tag, TAG, 0, "In place of the activity's.", 0),
    TC_FIELD("behaviorTag", behavior_tag, TAG, 0, "In place of the activity's.", 0),
};
static const TcRecordType block_type = TC_RECORD_TYPE("a block", block_fields, finish_block);
#undef RECORD

static void finish_variant(TcReader *reader, void *record) {
  TcVariant *variant = record;
  TC_CHECK_UNIQUE_IDS(reader, variant->blocks, "block");
  TC_EACH (TcBlock, block, variant->blocks) block->variant = variant;
}

#define RECORD TcVariant
static const TcField variant_fields[] = {
    TC_FIELD("variantId", id, ID, TC_REQUIRED | TC_OWN_ID, "Unique in its schedule.", 0),
    TC_FIELD("when", when, RECORD, TC_INVALIDATES_RECORD, "The days on which it applies. Absent: all.", &tc_when_type),
    TC_FIELD("chance", chance, NUMBER, 0, "How likely it is to apply on such a day.", &tc_fraction_range, 1),
    TC_FIELD("priority", priority, INT, 0, "Among variants that apply, the higher wins.", &tc_any_int),
    TC_FIELD("mode", mode, ENUM, TC_INVALIDATES_RECORD,
             "Replace stands in for the base blocks; Overlay lies over them.", &tc_modes),
    TC_FIELD("blocks", blocks, RECORD, TC_IS_LIST | TC_REQUIRED | TC_INVALIDATES_RECORD, "Its blocks.", &block_type),
};
const TcRecordType tc_variant_type = TC_RECORD_TYPE("a variant", variant_fields, finish_variant);
#undef RECORD

static void finish_schedule(TcReader *reader, void *record) {
  TcSchedule *schedule = record;
  TC_CHECK_UNIQUE_IDS(reader, schedule->blocks, "block");
  TC_CHECK_UNIQUE_IDS(reader, schedule->variants, "variant");
  tc_finish_part_of_npc(reader, record);
}

static const TcRange jitter_range = {.min = 0, .max = TC_DAY, .is_whole = true};

#define RECORD TcSchedule
static const TcField schedule_fields[] = {
    TC_FIELD("npcId", npc_id, ID, 0, "The NPC's id, which it must match.", 0),
    TC_FIELD("blocks", blocks, RECORD, TC_IS_LIST | TC_REQUIRED | TC_INVALIDATES_RECORD, "The ordinary day.",
             &block_type),
    TC_FIELD("variants", variants, RECORD, TC_IS_LIST | TC_INVALIDATES_RECORD, "Other days, and changes to a day.",
             &tc_variant_type),
    TC_FIELD("jitterMinutes", jitter, INT, 0, "How far each change of block may move, either way.", &jitter_range),
};
const TcRecordType tc_schedule_type = TC_RECORD_TYPE("a schedule", schedule_fields, finish_schedule);
