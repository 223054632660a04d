#include "contract/schedule_records.h"

#include "contract/references.h"
#include "contract/times.h"

#define RECORD TcWhen
static const TcField when_fields[] = {
    TC_FIELD("days", days, SET, .flags = TC_CONDITION | TC_INVALIDATES_RECORD, .choices = &tc_weekdays,
             .doc = "The weekdays on which it holds."),
    TC_FIELD("seasons", seasons, SET, .flags = TC_CONDITION | TC_INVALIDATES_RECORD, .choices = &tc_seasons,
             .doc = "The seasons in which it holds."),
    TC_FIELD("dates", dates, DATE, .flags = TC_IS_LIST | TC_CONDITION | TC_INVALIDATES_RECORD,
             .doc = "The days of the season on which it holds."),
    TC_FIELD("flags", flags, ID, .flags = TC_IS_LIST | TC_INVALIDATES_RECORD, .doc = "Flags that must all be set."),
    TC_FIELD("notFlags", not_flags, ID, .flags = TC_IS_LIST | TC_INVALIDATES_RECORD,
             .doc = "Flags of which none may be set."),
    TC_FIELD("weather", weather, SET, .flags = TC_CONDITION | TC_INVALIDATES_RECORD,
             .choices = &tc_weather_types_or_none, .doc = "The weather types in which it holds; None is no weather."),
};
const TcRecordType tc_when_type = TC_RECORD_TYPE("a condition", when_fields, NULL);
#undef RECORD

static void finish_block(TcReader *reader, void *record) {
  TcBlock *block = record;
  block->window = tc_read_window(reader, &block->record, block->start, block->end);
}

#define RECORD TcBlock
static const TcField block_fields[] = {
    TC_FIELD("blockId", id, ID, .flags = TC_REQUIRED | TC_OWN_ID, .doc = "Unique in its list."),
    TC_FIELD("start", start, TIME, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, .alias = "startTime",
             .doc = "Its first minute."),
    TC_FIELD("end", end, TIME, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, .alias = "endTime",
             .doc = "The minute after its last. One before the start is on the next date."),
    TC_FIELD("activity", activity, ACTIVITY, .flags = TC_REQUIRED, .alias = "activityType",
             .doc = "A built-in or declared activity."),
    TC_FIELD("locationId", location_id, ID, .flags = TC_REQUIRED, .doc = "A location in the NPC's registry."),
    TC_FIELD("interactionTag", interaction_tag, TAG, .doc = "The tag that the location must have."),
    TC_FIELD("priority", priority, INT, .flags = TC_INVALIDATES_RECORD, .range = &tc_any_int,
             .doc = "Where blocks overlap, the higher wins."),
    TC_FIELD("days", days, SET, .flags = TC_CONDITION | TC_INVALIDATES_RECORD, .choices = &tc_weekdays,
             .doc = "The weekdays on which it starts. Absent: all."),
    TC_FIELD("arriveBy", arrive_by, BOOL, .doc = "Set off early enough to be there at the start."),
    TC_FIELD("ignoreWeather", ignores_weather, BOOL, .doc = "No weather rule applies while it is active."),
    TC_FIELD("activityTag", activity_tag, TAG, .doc = "In place of the activity's."),
    TC_FIELD("behaviorTag", behavior_tag, TAG, .doc = "In place of the activity's."),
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
    TC_FIELD("variantId", id, ID, .flags = TC_REQUIRED | TC_OWN_ID, .doc = "Unique in its schedule."),
    TC_FIELD("when", when, RECORD, .flags = TC_INVALIDATES_RECORD, .record_type = &tc_when_type,
             .doc = "The days on which it applies. Absent: all."),
    TC_FIELD("chance", chance, NUMBER, .range = &tc_fraction_range, .default_value = 1,
             .doc = "How likely it is to apply on such a day."),
    TC_FIELD("priority", priority, INT, .range = &tc_any_int, .doc = "Among variants that apply, the higher wins."),
    TC_FIELD("mode", mode, ENUM, .flags = TC_INVALIDATES_RECORD, .choices = &tc_modes,
             .doc = "Replace stands in for the base blocks; Overlay lies over them."),
    TC_FIELD("blocks", blocks, RECORD, .flags = TC_IS_LIST | TC_REQUIRED | TC_INVALIDATES_RECORD,
             .record_type = &block_type, .doc = "Its blocks."),
};
const TcRecordType tc_variant_type = TC_RECORD_TYPE("a variant", variant_fields, finish_variant);
#undef RECORD

static void finish_schedule(TcReader *reader, void *record) {
  TcSchedule *schedule = record;
  TC_CHECK_UNIQUE_IDS(reader, schedule->blocks, "block");
  TC_CHECK_UNIQUE_IDS(reader, schedule->variants, "variant");
  tc_finish_npc_part(reader, record);
}

static const TcRange jitter_range = {.min = 0, .max = TC_DAY, .is_whole = true};

#define RECORD TcSchedule
static const TcField schedule_fields[] = {
    TC_FIELD("npcId", npc_id, ID, .doc = "The NPC's id, which it must match."),
    TC_FIELD("blocks", blocks, RECORD, .flags = TC_IS_LIST | TC_REQUIRED | TC_INVALIDATES_RECORD,
             .record_type = &block_type, .doc = "The ordinary day."),
    TC_FIELD("variants", variants, RECORD, .flags = TC_IS_LIST | TC_INVALIDATES_RECORD, .record_type = &tc_variant_type,
             .doc = "Other days, and changes to a day."),
    TC_FIELD("jitterMinutes", jitter, INT, .range = &jitter_range,
             .doc = "How far each change of block may move, either way."),
};
const TcRecordType tc_schedule_type = TC_RECORD_TYPE("a schedule", schedule_fields, finish_schedule);
