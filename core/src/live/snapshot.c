#include "live/snapshot.h"

#include "contract/scenario_records.h"
#include "live/run.h"
#include "json/document.h"

static const TcRange version_range = {.min = 1, .max = TC_SNAPSHOT_VERSION, .is_whole = true};
static const TcRange minute_range = {.min = 0, .max = TC_LAST_MINUTE, .is_whole = true};

#define RECORD TcSavedDay
static const TcField day_fields[] = {
    TC_FIELD("day", day, INT, .flags = TC_REQUIRED, .range = &tc_count_range,
             TC_DOC("From this day of the run, counted from 0.")),
    TC_FIELD("weatherType", type, ENUM, .flags = TC_REQUIRED, .choices = &tc_weather_types_or_none,
             TC_DOC("Days count as this type.")),
};
static const TcRecordType day_type = TC_RECORD_TYPE("a day's weather", day_fields, NULL);
#undef RECORD

#define RECORD TcSavedNpc
static const TcField npc_fields[] = {
    TC_FIELD("npcId", id, ID, .flags = TC_REQUIRED, TC_DOC("Whose state this is.")),
    TC_FIELD("locationId", place, ID, .flags = TC_KEEPS_NONE,
             TC_DOC("Where it stands, or the start of its leg. Absent: nowhere.")),
    TC_FIELD("towardId", toward, ID, .flags = TC_KEEPS_NONE, TC_DOC("The end of its leg.")),
    TC_FIELD("travelled", travelled, INT, .range = &tc_count_range, TC_DOC("Minutes along its leg.")),
    TC_FIELD("legMinutes", leg_minutes, INT, .range = &tc_count_range,
             TC_DOC("Where routes can close, its leg's length, which tells two between the same places apart.")),
    TC_FIELD("away", was_away, BOOL, TC_DOC("It was away in the minute before. Its location is then its exit.")),
    TC_FIELD("interrupted", was_interrupted, BOOL, TC_DOC("It was interrupted in the minute before.")),
    TC_FIELD("interruptedBlockId", interrupted_block, ID, .flags = TC_KEEPS_NONE,
             TC_DOC("The block active when that began.")),
    TC_FIELD("holds", holds, BOOL, TC_DOC("It stays put once nothing interrupts it.")),
    TC_FIELD("heldBlockId", held_block, ID, .flags = TC_KEEPS_NONE,
             TC_DOC("For as long as this block is active. Absent: a gap.")),
    TC_FIELD("heldVariantId", held_variant, ID, .flags = TC_KEEPS_NONE, TC_DOC("That block's variant.")),
    TC_FIELD("heldDay", held_day, INT, .range = &tc_day_range,
             TC_DOC("The day of the run to which that block belongs.")),
    TC_FIELD("heldInterval", held_interval, INT, .range = &tc_count_range, TC_DOC("The interval of that block.")),
    TC_FIELD("slotId", slot, ID, .flags = TC_KEEPS_NONE, TC_DOC("Its seat.")),
    TC_FIELD("noSlot", lacks_slot, BOOL, TC_DOC("No seat was free when it came.")),
    TC_FIELD("heldById", hold_cause, ID, .flags = TC_KEEPS_NONE, TC_DOC("The interruption that left the hold.")),
};
static const TcRecordType npc_type = TC_RECORD_TYPE("an NPC's state", npc_fields, NULL);
#undef RECORD

#define RECORD TcSnapshot
static const TcField snapshot_fields[] = {
    TC_FIELD("snapshotVersion", version, VERSION, .flags = TC_REQUIRED, .range = &version_range,
             TC_DOC("The version of this format.")),
    TC_FIELD("minute", minute, INT, .flags = TC_REQUIRED, .range = &minute_range,
             TC_DOC("Minutes since the run began.")),
    TC_FIELD("dayStart", day_start, INT, .flags = TC_REQUIRED, .range = &minute_range,
             TC_DOC("The clock at minute 0, in minutes after midnight.")),
    TC_FIELD("scenario", scenario, RECORD, .flags = TC_REQUIRED, .record_type = &tc_scenario_type,
             TC_DOC("What is left of the scenario.")),
    TC_FIELD("weather", weather, RECORD, .record_type = &tc_weather_state_type,
             TC_DOC("The weather that the game set.")),
    TC_FIELD("dayWeather", days, RECORD, .flags = TC_IS_LIST, .record_type = &day_type,
             TC_DOC("The types of recent and coming days.")),
    TC_FIELD("declaredDay", declared_day, INT, .range = &tc_day_range, .default_value = TC_NONE,
             TC_DOC("The last day whose type the game said.")),
    TC_FIELD("raised", raised, RECORD, .flags = TC_IS_LIST, .record_type = &tc_raised_event_type,
             TC_DOC("The interruptions that are going on.")),
    TC_FIELD("npcs", npcs, RECORD, .flags = TC_IS_LIST | TC_REQUIRED, .record_type = &npc_type,
             TC_DOC("What each NPC carries into this minute.")),
    TC_FIELD("checksum", checksum, TEXT, TC_DOC("Shows that nothing has changed.")),
};
const TcRecordType tc_snapshot_type = TC_RECORD_TYPE("a snapshot", snapshot_fields, NULL);

/* Stored snapshots depend on these two functions never changing. */
static uint64_t hash_text(uint64_t hash, const char *text) {
  for (; *text; text++) hash = (hash ^ (unsigned char)*text) * 1099511628211U;
  return tc_mix(hash, 0);
}

static uint64_t hash_value(const TcJson *value, bool is_top) {
  uint64_t bits;
  double number = value->number + 0.0; /* So that -0 is 0. */
  memcpy(&bits, &number, sizeof bits);
  uint64_t hash = hash_text(tc_mix(value->type, bits), value->type == TC_JSON_STRING ? value->string : "");
  TcJson item;
  for (TcJsonWalk walk = tc_json_walk(value); tc_json_next(&walk, &item);) {
    if (!item.key)
      hash = tc_mix(hash, hash_value(&item, false));
    else if (!is_top || strcmp(item.key, "checksum") != 0)
      hash += hash_text(hash_value(&item, false), item.key); /* A sum, so that the order of keys is free. */
  }
  return hash;
}

const char *tc_snapshot_checksum(TcArena *arena, const TcJson *root) {
  uint64_t hash = hash_value(root, true);
  char *digits = TC_NEW(arena, char, 17);
  for (int i = 0; i < 16; i++) digits[i] = "0123456789abcdef"[hash >> (60 - 4 * i) & 15];
  return digits;
}
