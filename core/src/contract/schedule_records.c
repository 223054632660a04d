#include "contract/schedule_records.h"

#include "contract/blocks.h"
#include "contract/references.h"

static void finish_when(TcReader *reader, void *record) {
  (void)reader;
  TcWhen *when = record;
  TC_EACH (const TcWhen, alternative, when->any_of) when->record.is_invalid |= alternative->record.is_invalid;
}

#define RECORD TcWhen
static const TcField when_fields[] = {
    TC_FIELD("days", days, SET, .weak_alias = "day", .flags = TC_CONDITION | TC_INVALIDATES_RECORD,
             .choices = &tc_weekdays, TC_DOC("The weekdays on which it holds.")),
    TC_FIELD("seasons", seasons, SET, .weak_alias = "season", .flags = TC_CONDITION | TC_INVALIDATES_RECORD,
             .choices = &tc_seasons, TC_DOC("The seasons in which it holds.")),
    TC_FIELD("dates", dates, DATE, .weak_alias = "date", .flags = TC_IS_LIST | TC_CONDITION | TC_INVALIDATES_RECORD,
             TC_DOC("The days of the season on which it holds.")),
    TC_FIELD("flags", flags, ID, .weak_alias = "flag", .ids = TC_FLAG_IDS,
             .flags = TC_IS_LIST | TC_TAKES_TAGS | TC_INVALIDATES_RECORD, TC_DOC("Flags that must all be set.")),
    TC_FIELD("notFlags", not_flags, ID, .ids = TC_FLAG_IDS, .flags = TC_IS_LIST | TC_TAKES_TAGS | TC_INVALIDATES_RECORD,
             TC_DOC("Flags of which none may be set.")),
    TC_FIELD("weather", weather, SET, .flags = TC_CONDITION | TC_INVALIDATES_RECORD,
             .choices = &tc_weather_types_or_none, TC_DOC("The weather types in which it holds; None is no weather.")),
    TC_FIELD("variables", variables, VARIABLE_TESTS, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("For a variable's id: a value, a list of values, or a range with \"min\", \"max\" or both.")),
    TC_FIELD("anyOf", any_of, RECORD, .flags = TC_IS_LIST | TC_CONDITION | TC_INVALIDATES_RECORD,
             .record_type = &tc_when_type, TC_DOC("Conditions of which one must hold too.")),
};
const TcRecordType tc_when_type = {.name = "a condition",
                                   .size = TC_RECORD_SIZE,
                                   .fields = when_fields,
                                   .field_count = TC_COUNT(when_fields),
                                   .finish = finish_when,
                                   .unknown_key_effect = ", and the condition is wider for it"};
#undef RECORD

static const TcRange position_range = {.min = 1, .max = INT32_MAX - 1, .is_whole = true};

#define RECORD TcImportedFrom
static const TcField imported_from_fields[] = {
    TC_FIELD("file", file, TEXT, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD,
             TC_DOC("Its path, from the folder of the file that has the block.")),
    TC_FIELD("line", line, INT, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, .range = &position_range,
             TC_DOC("Counted from 1.")),
    TC_FIELD("column", column, INT, .range = &position_range, .default_value = 1,
             TC_DOC("Counted from 1, in UTF-16 units.")),
    TC_FIELD("endColumn", end_column, INT, .range = &position_range, .default_value = TC_UNSET,
             TC_DOC("The column after its last.")),
    TC_FIELD("key", key, TEXT, TC_DOC("The name of its entry in that file.")),
    TC_FIELD("external", is_external, BOOL,
             TC_DOC("It is from the game or another mod. A fault is not reported if all its blocks are external.")),
    TC_FIELD("unseen", is_unseen, BOOL,
             TC_DOC("The game's day ends before the NPC gets there, so it may share its place.")),
};
const TcRecordType tc_imported_from_type = TC_RECORD_TYPE("a place in an imported file", imported_from_fields, NULL);
#undef RECORD

static const TcRange day_minutes_range = {.min = 0, .max = TC_DAY, .is_whole = true};
static const TcRange interval_range = {.min = 1, .max = TC_DAY, .is_whole = true};
static const TcRange day_hours_range = {.min = 0, .max = 24};

#define RECORD TcBlock
static const TcField block_fields[] = {
    TC_FIELD("blockId", id, ID, .ids = TC_BLOCK_AND_VARIANT_IDS, .flags = TC_KEEPS_NONE | TC_OWN_ID,
             TC_DOC("Unique in its list. Default: its start, as in 07:30, and then 07:30#2.")),
    TC_FIELD("start", start, TIME, .flags = TC_REQUIRED | TC_INVALIDATES_RECORD, .alias = "startTime",
             TC_DOC("When it starts.")),
    TC_FIELD("end", end, TIME, .flags = TC_INVALIDATES_RECORD, .alias = "endTime",
             TC_DOC("When it ends. A time before the start is on the next date. If no block of its list has an end or "
                    "a duration, each lasts until the next start.")),
    TC_FIELD("durationMinutes", duration_minutes, INT, .flags = TC_INVALIDATES_RECORD, .range = &day_minutes_range,
             .default_value = TC_UNSET, TC_DOC("In place of the end.")),
    TC_FIELD("durationHours", duration_hours, NUMBER, .flags = TC_INVALIDATES_RECORD, .range = &day_hours_range,
             .default_value = NAN, TC_DOC("In place of the end.")),
    TC_FIELD("absent", is_absent, BOOL,
             TC_DOC("The NPC is away. If the block has a location, it leaves and returns there.")),
    TC_FIELD("activity", activity, ACTIVITY, .flags = TC_REQUIRED, .unless = "absent", .alias = "activityType",
             TC_DOC("A built-in or declared activity. Only an absent block needs none.")),
    TC_FIELD("locationId", location_id, ID, .ids = TC_PLACE_IDS, .flags = TC_KEEPS_NONE,
             TC_DOC("A location in the NPC's registry, or a name such as @home. In a list with no ends, it defaults to "
                    "the previous block's.")),
    TC_FIELD("interactionTag", interaction_tag, TAG, TC_DOC("The tag that the location must have.")),
    TC_FIELD("priority", priority, INT, .flags = TC_INVALIDATES_RECORD, .range = &tc_any_int,
             TC_DOC("Where blocks overlap, the higher wins.")),
    TC_FIELD("days", days, SET, .flags = TC_CONDITION | TC_INVALIDATES_RECORD, .choices = &tc_weekdays,
             TC_DOC("The weekdays on which it starts. Default: all.")),
    TC_FIELD("arriveBy", arrive_by, BOOL, TC_DOC("Set off early enough to be there at the start.")),
    TC_FIELD("teleport", teleports, BOOL, TC_DOC("The NPC is put at its place at once, even if a route leads there.")),
    TC_FIELD("ignoreWeather", ignores_weather, BOOL, TC_DOC("No weather rule applies while it is active.")),
    TC_FIELD("activityTag", activity_tag, TAG, TC_DOC("Overrides the activity's tag.")),
    TC_FIELD("behaviorTag", behavior_tag, TAG, TC_DOC("Overrides the activity's tag.")),
    TC_FIELD("when", when, RECORD, .flags = TC_BY_ADDRESS | TC_INVALIDATES_RECORD, .record_type = &tc_when_type,
             TC_DOC("The days on which it happens. Default: all.")),
    TC_FIELD("locationIds", location_ids, ID, .ids = TC_PLACE_IDS, .flags = TC_IS_LIST | TC_KEEPS_NONE,
             TC_DOC("Several locations, in place of locationId. Each interval is spent at one.")),
    TC_FIELD("everyMinutes", every_minutes, INT, .range = &interval_range, .default_value = TC_UNSET,
             TC_DOC("The length of each interval. Default: the whole block.")),
    TC_FIELD("pick", pick, ENUM, .choices = &tc_picks, TC_DOC("How an interval's location is chosen.")),
    TC_FIELD("importedFrom", imported_from, RECORD, .flags = TC_BY_ADDRESS, .record_type = &tc_imported_from_type,
             TC_DOC("Where an importer read it. Issues about the block lead there.")),
    TC_DATA_FIELD(data),
};
const TcRecordType tc_block_type = TC_RECORD_TYPE("a block", block_fields, tc_finish_block);
#undef RECORD

static void finish_variant(TcReader *reader, void *record) {
  TcVariant *variant = record;
  tc_finish_blocks(reader, &variant->blocks);
  TC_EACH (TcBlock, block, variant->blocks) block->variant = variant;
}

#define RECORD TcVariant
static const TcField variant_fields[] = {
    TC_FIELD("variantId", id, ID, .ids = TC_BLOCK_AND_VARIANT_IDS, .flags = TC_REQUIRED | TC_OWN_ID,
             TC_DOC("Unique in its schedule.")),
    TC_FIELD("when", when, RECORD, .flags = TC_INVALIDATES_RECORD, .record_type = &tc_when_type,
             TC_DOC("The days on which it applies. Default: all.")),
    TC_FIELD("chance", chance, NUMBER, .range = &tc_fraction_range, .default_value = 1,
             TC_DOC("How likely it is to apply on such a day.")),
    TC_FIELD("priority", priority, INT, .range = &tc_any_int, TC_DOC("Among variants that apply, the higher wins.")),
    TC_FIELD("mode", mode, ENUM, .flags = TC_INVALIDATES_RECORD, .choices = &tc_modes,
             TC_DOC("Replace is used instead of the base blocks; Overlay goes on top of them.")),
    TC_FIELD("absent", is_absent, BOOL, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("The NPC is away all that day, whatever else applies.")),
    TC_FIELD("blocks", blocks, RECORD, .flags = TC_IS_LIST | TC_REQUIRED | TC_INVALIDATES_RECORD, .unless = "absent",
             .record_type = &tc_block_type, TC_DOC("Its blocks. Only an absent variant needs none.")),
};
const TcRecordType tc_variant_type = TC_RECORD_TYPE("a variant", variant_fields, finish_variant);
#undef RECORD

static void finish_routine(TcReader *reader, void *record) {
  TcRoutine *routine = record;
  tc_finish_blocks(reader, &routine->blocks);
  TC_CHECK_UNIQUE_IDS(reader, routine->variants, "variant");
}

#define RECORD TcRoutine
static const TcField routine_fields[] = {
    TC_FIELD("routineId", id, ID, .ids = TC_ROUTINE_IDS, .flags = TC_REQUIRED | TC_OWN_ID,
             TC_DOC("Unique in the contract.")),
    TC_FIELD("blocks", blocks, RECORD, .flags = TC_IS_LIST | TC_REQUIRED | TC_INVALIDATES_RECORD,
             .record_type = &tc_block_type, TC_DOC("The ordinary day.")),
    TC_FIELD("variants", variants, RECORD, .flags = TC_IS_LIST | TC_INVALIDATES_RECORD, .record_type = &tc_variant_type,
             TC_DOC("Other days, and changes to a day.")),
    TC_FIELD("jitterMinutes", jitter, INT, .range = &day_minutes_range,
             TC_DOC("How far each change of block may move, either way.")),
};
const TcRecordType tc_routine_type = TC_RECORD_TYPE("a routine", routine_fields, finish_routine);
#undef RECORD

static void check_without_routine(TcReader *reader, TcSchedule *schedule) {
  if (!tc_field_is_given(reader, &schedule->blocks)) {
    tc_report(reader->issues, TC_MISSING_FIELD, schedule->record.at, NULL,
              "\"blocks\" is missing, and a schedule needs it, or a \"routineId\".");
    schedule->record.is_invalid = true;
  } else if (schedule->shift || schedule->without.count) {
    tc_report(reader->issues, TC_UNKNOWN_KEY, schedule->shift ? schedule->record.at : schedule->without.at, NULL,
              "\"%s\" has no effect, as the schedule has no \"routineId\".",
              schedule->shift ? "shiftMinutes" : "without");
  }
}

static void finish_schedule(TcReader *reader, void *record) {
  TcSchedule *schedule = record;
  schedule->has_own_jitter = tc_field_is_given(reader, &schedule->jitter);
  if (!schedule->routine_id.symbol && !tc_field_is_faulty(reader, &schedule->routine_id))
    check_without_routine(reader, schedule);
  tc_finish_blocks(reader, &schedule->blocks);
  TC_CHECK_UNIQUE_IDS(reader, schedule->variants, "variant");
  tc_finish_npc_part(reader, record);
}

static const TcRange shift_range = {.min = -TC_DAY, .max = TC_DAY, .is_whole = true};

#define RECORD TcSchedule
static const TcField schedule_fields[] = {
    TC_FIELD("npcId", npc_id, ID, .ids = TC_NPC_IDS, TC_DOC("The NPC's id, which it must match.")),
    TC_FIELD("routineId", routine_id, ID, .ids = TC_ROUTINE_IDS, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("The routine that it starts from.")),
    TC_FIELD("shiftMinutes", shift, INT, .flags = TC_INVALIDATES_RECORD, .range = &shift_range,
             TC_DOC("Moves each of the routine's times round the clock.")),
    TC_FIELD("without", without, ID, .ids = TC_BLOCK_AND_VARIANT_IDS, .flags = TC_IS_LIST | TC_INVALIDATES_RECORD,
             TC_DOC("The routine's blocks and variants to leave out.")),
    TC_FIELD(
        "blocks", blocks, RECORD, .flags = TC_IS_LIST | TC_SHORTHAND | TC_INVALIDATES_RECORD,
        .record_type = &tc_block_type,
        TC_DOC(
            "The ordinary day. With a routine it is optional, and each block replaces the routine's of the same id.")),
    TC_FIELD("variants", variants, RECORD, .flags = TC_IS_LIST | TC_INVALIDATES_RECORD, .record_type = &tc_variant_type,
             TC_DOC("Other days, and changes to a day.")),
    TC_FIELD(
        "jitterMinutes", jitter, INT, .range = &day_minutes_range,
        TC_DOC("How far each change of block may move, either way. With a routine, it defaults to the routine's.")),
};
const TcRecordType tc_schedule_type = TC_RECORD_TYPE("a schedule", schedule_fields, finish_schedule);
