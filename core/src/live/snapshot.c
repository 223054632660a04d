/* The snapshot's field tables, and its checksum. */
#include "live/snapshot.h"

static const TcRange version_range = {.min = 1, .max = TC_SNAPSHOT_VERSION, .is_whole = true};
static const TcRange minute_range = {.min = 0, .max = TC_LAST_MINUTE, .is_whole = true};

#define RECORD TcSavedDay
static const TcField day_fields[] = {
    TC_FIELD("day", day, INT, TC_REQUIRED, "From this day of the run, counted from 0.", &tc_count_range),
    TC_FIELD("weatherType", type, ENUM, TC_REQUIRED, "Days count as this type.", &tc_weather_types_or_none),
};
static const TcRecordType day_type = TC_RECORD_TYPE("a day's weather", day_fields, NULL);
#undef RECORD

/* Each id is an "own" one only so that one spelled None is kept. */
#define RECORD TcSavedNpc
static const TcField npc_fields[] = {
    TC_FIELD("npcId", id, ID, TC_REQUIRED, "Whose state this is.", 0),
    TC_FIELD("locationId", place, ID, TC_OWN_ID, "Where it stands, or the start of its leg. Absent: nowhere.", 0),
    TC_FIELD("towardId", toward, ID, TC_OWN_ID, "The end of its leg.", 0),
    TC_FIELD("travelled", travelled, INT, 0, "Minutes along its leg.", &tc_count_range),
    TC_FIELD("interrupted", was_interrupted, BOOL, 0, "It was interrupted in the minute before.", 0),
    TC_FIELD("interruptedBlockId", interrupted_block, ID, TC_OWN_ID, "The block active when that began.", 0),
    TC_FIELD("holds", holds, BOOL, 0, "It stays put once nothing interrupts it.", 0),
    TC_FIELD("heldBlockId", held_block, ID, TC_OWN_ID, "For as long as this block is active. Absent: a gap.", 0),
    TC_FIELD("heldVariantId", held_variant, ID, TC_OWN_ID, "That block's variant.", 0),
    TC_FIELD("heldDay", held_day, INT, 0, "The day of the run to which that block belongs.", &tc_day_range),
    TC_FIELD("heldById", hold_cause, ID, TC_OWN_ID, "The interruption that left the hold.", 0),
};
static const TcRecordType npc_type = TC_RECORD_TYPE("an NPC's state", npc_fields, NULL);
#undef RECORD

#define RECORD TcSnapshot
static const TcField snapshot_fields[] = {
    TC_FIELD("snapshotVersion", version, VERSION, TC_REQUIRED, "The version of this format.", &version_range),
    TC_FIELD("minute", minute, INT, TC_REQUIRED, "Minutes since the run began.", &minute_range),
    TC_FIELD("dayStart", day_start, INT, TC_REQUIRED, "The clock at minute 0, in minutes after midnight.",
             &minute_range),
    TC_FIELD("scenario", scenario, RECORD, TC_REQUIRED, "What is left of the scenario.", &tc_scenario_type),
    TC_FIELD("weather", weather, RECORD, 0, "The weather that the game set.", &tc_weather_state_type),
    TC_FIELD("dayWeather", days, RECORD, TC_IS_LIST, "The types of recent and coming days.", &day_type),
    TC_FIELD("declaredDay", declared_day, INT, 0, "The last day whose type the game said.", &tc_day_range, TC_NONE),
    TC_FIELD("raised", raised, RECORD, TC_IS_LIST, "The interruptions that are going on.", &tc_raised_event_type),
    TC_FIELD("npcs", npcs, RECORD, TC_IS_LIST | TC_REQUIRED, "What each NPC carries into this minute.", &npc_type),
    TC_FIELD("checksum", checksum, TEXT, 0, "Shows that nothing has changed.", 0),
};
const TcRecordType tc_snapshot_type = TC_RECORD_TYPE("a snapshot", snapshot_fields, NULL);

static uint64_t hash_text(uint64_t hash, const char *text) {
  for (; *text; text++) hash = (hash ^ (unsigned char)*text) * 1099511628211U;
  return tc_mix(hash, 0);
}

static uint64_t hash_value(TcDocument *document, const TcJson *value, bool is_top) {
  uint64_t bits;
  double number = value->number + 0.0; /* So that -0 is 0. */
  memcpy(&bits, &number, sizeof bits);
  uint64_t hash = hash_text(tc_mix(value->type, bits), value->type == TC_JSON_STRING ? value->string : "");
  TcJson item;
  for (TcJsonWalk walk = tc_json_walk(value); tc_json_next(&walk, &item);) {
    if (!item.key)
      hash = tc_mix(hash, hash_value(document, &item, false));
    else if (!is_top || strcmp(item.key, "checksum") != 0)
      hash += hash_text(hash_value(document, &item, false), item.key); /* A sum, which has no order. */
  }
  return hash;
}

const char *tc_snapshot_checksum(TcArena *arena, TcDocument *document) {
  uint64_t hash = hash_value(document, &document->root, true);
  char *digits = TC_NEW(arena, char, 17);
  for (int i = 0; i < 16; i++) digits[i] = "0123456789abcdef"[hash >> (60 - 4 * i) & 15];
  return digits;
}
