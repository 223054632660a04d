#include "contract/expectation_records.h"

#include "contract/references.h"
#include "contract/schedule_records.h"
#include "contract/times.h"

static void refuse(TcReader *reader, TcExpectation *expectation, TcCode code, const char *message) {
  if (!expectation->record.is_invalid) tc_report(reader->issues, code, expectation->record.at, NULL, "%s", message);
  expectation->record.is_invalid = true;
}

static int given_or(int value, int otherwise) { return value == TC_UNSET ? otherwise : value; }

/* Returns how many tests are written. */
static int choose_test(TcExpectation *expectation) {
  const bool is_written[] = {
      [TC_TEST_COUNT] = expectation->min_count != TC_UNSET || expectation->max_count != TC_UNSET,
      [TC_TEST_EVERY] = expectation->every,
      [TC_TEST_MINUTES] = expectation->min_minutes != TC_UNSET || expectation->max_minutes != TC_UNSET,
      [TC_TEST_APART] = expectation->apart,
      [TC_TEST_TOGETHER] = expectation->together,
  };
  int count = 0;
  for (int test = 0; test < TC_COUNT(is_written); test++) {
    if (is_written[test]) expectation->test = (TcTest)test;
    count += is_written[test];
  }
  if (expectation->test == TC_TEST_MINUTES) {
    expectation->least = given_or(expectation->min_minutes, 0);
    expectation->most = given_or(expectation->max_minutes, INT32_MAX);
  } else {
    expectation->least = given_or(expectation->min_count, expectation->max_count == TC_UNSET ? 1 : 0);
    expectation->most = given_or(expectation->max_count, INT32_MAX);
  }
  return count;
}

static void check_lists(TcReader *reader, TcExpectation *expectation) {
  const TcNames *npcs = &expectation->npc_ids;
  if ((expectation->npc.symbol != NULL) + (npcs->at != 0) + (expectation->npc_tag.symbol != NULL) > 1)
    refuse(reader, expectation, TC_INVALID_VALUE,
           "An expectation has only one of \"npcId\", \"npcIds\" and \"npcTag\".");
  if (expectation->location_id.symbol && expectation->location_ids.at)
    refuse(reader, expectation, TC_INVALID_VALUE,
           "An expectation has \"locationId\" or \"locationIds\", and not both.");
  bool has_empty_list = (npcs->at && !npcs->count) ||
                        (expectation->location_ids.at && !expectation->location_ids.count) ||
                        (expectation->activities.at && !expectation->activities.count);
  if (has_empty_list)
    refuse(
        reader, expectation, TC_INVALID_VALUE,
        "An empty \"npcIds\", \"locationIds\" or \"activities\" leaves nothing to expect. Fill it in, or remove it.");
  int errors = reader->issues->counts[TC_ERROR];
  tc_check_unique_ids(reader, npcs->items, npcs->count, sizeof(TcName), "NPC");
  expectation->record.is_invalid |= reader->issues->counts[TC_ERROR] > errors;
}

static void check_test(TcReader *reader, TcExpectation *expectation, int test_count) {
  if (test_count > 1)
    refuse(reader, expectation, TC_INVALID_VALUE,
           "An expectation has one test: a count, \"every\", minutes, \"apart\" or \"together\". Write one for each.");
  if (expectation->least > expectation->most)
    refuse(reader, expectation, TC_INVALID_VALUE, "The minimum is above the maximum, so this can never be kept.");
  if ((expectation->apart || expectation->together) && tc_expected_npcs(expectation).count == 1)
    refuse(reader, expectation, TC_INVALID_VALUE, "\"apart\" and \"together\" need two NPCs or more.");
}

static void check_is_possible(TcReader *reader, const TcExpectation *expectation) {
  const char *fault = NULL;
  if (expectation->test == TC_TEST_MINUTES && expectation->least > expectation->window.end - expectation->window.start)
    fault = "\"minMinutes\" is longer than the window, so this can never be kept.";
  if (expectation->moving == 1 && tc_expected_locations(expectation).count)
    fault = "An NPC at a location is not \"moving\", so none can match. Remove one of the two.";
  if (fault && !expectation->record.is_invalid)
    tc_report(reader->issues, TC_EMPTY_CONDITION, expectation->record.at, NULL, "%s", fault);
}

static void finish_expectation(TcReader *reader, void *record) {
  TcExpectation *expectation = record;
  bool has_times = !tc_field_is_faulty(reader, &expectation->start) && !tc_field_is_faulty(reader, &expectation->end);
  if (has_times)
    expectation->window = tc_read_open_window(reader, &expectation->record, expectation->start, expectation->end);
  int test_count = choose_test(expectation);
  check_lists(reader, expectation);
  check_test(reader, expectation, test_count);
  check_is_possible(reader, expectation);
  bool asks_more = test_count || expectation->npc_ids.at || expectation->npc_tag.symbol ||
                   expectation->location_ids.at || expectation->area.symbol || expectation->indoor != TC_UNSET ||
                   expectation->moving != TC_UNSET || expectation->activities.at;
  expectation->is_staffing =
      !asks_more && expectation->location_id.symbol && !tc_is_own_place_name(expectation->location_id.symbol);
  if (!asks_more && !expectation->location_id.symbol && !expectation->npc.symbol)
    refuse(reader, expectation, TC_MISSING_FIELD,
           "\"locationId\" is missing, and an expectation needs it, or something else to expect, such as an \"area\".");
}

#define RECORD TcExpectation
static const TcField expectation_fields[] = {
    TC_FIELD("expectationId", id, ID, .flags = TC_REQUIRED | TC_OWN_ID, TC_DOC("Unique in the contract.")),
    TC_FIELD("npcId", npc, ID, .ids = TC_NPC_IDS, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("The NPC that it is about. With no npcId, npcIds or npcTag: everyone with a schedule.")),
    TC_FIELD("npcIds", npc_ids, ID, .ids = TC_NPC_IDS, .flags = TC_IS_LIST | TC_INVALIDATES_RECORD,
             TC_DOC("The NPCs that it is about.")),
    TC_FIELD("npcTag", npc_tag, TAG, .flags = TC_INVALIDATES_RECORD, TC_DOC("It is about every NPC with this tag.")),
    TC_FIELD("locationId", location_id, ID, .ids = TC_PLACE_IDS, .flags = TC_KEEPS_NONE | TC_INVALIDATES_RECORD,
             TC_DOC("An NPC matches while it stands here. A name such as @home is each NPC's own.")),
    TC_FIELD("locationIds", location_ids, ID, .ids = TC_PLACE_IDS,
             .flags = TC_IS_LIST | TC_KEEPS_NONE | TC_INVALIDATES_RECORD,
             TC_DOC("It matches while it stands at one of these.")),
    TC_FIELD("area", area, ID, .flags = TC_INVALIDATES_RECORD, TC_DOC("It matches while it is in this area.")),
    TC_FIELD("indoor", indoor, OPTIONAL_BOOL, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("It matches while it is indoors; with false, outdoors.")),
    TC_FIELD("activities", activities, ACTIVITY, .flags = TC_IS_LIST | TC_INVALIDATES_RECORD, .weak_alias = "activity",
             TC_DOC("It matches while it does one of these, at its planned place.")),
    TC_FIELD("moving", moving, OPTIONAL_BOOL, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("It matches while it walks; with false, while it stands still.")),
    TC_FIELD("minCount", min_count, INT, .flags = TC_INVALIDATES_RECORD, .range = &tc_count_range,
             .default_value = TC_UNSET,
             TC_DOC("At least this many match in each minute. Default: 1, or 0 with maxCount.")),
    TC_FIELD("maxCount", max_count, INT, .flags = TC_INVALIDATES_RECORD, .range = &tc_count_range,
             .default_value = TC_UNSET, TC_DOC("At most this many match in each minute.")),
    TC_FIELD("every", every, BOOL, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("All who are not away match in each minute.")),
    TC_FIELD("minMinutes", min_minutes, INT, .flags = TC_INVALIDATES_RECORD, .range = &tc_count_range,
             .default_value = TC_UNSET, TC_DOC("Each matches for at least this long in a day's window.")),
    TC_FIELD("maxMinutes", max_minutes, INT, .flags = TC_INVALIDATES_RECORD, .range = &tc_count_range,
             .default_value = TC_UNSET, TC_DOC("Each matches for at most this long in a day's window.")),
    TC_FIELD("apart", apart, BOOL, .flags = TC_INVALIDATES_RECORD,
             TC_DOC("No two who match are in one area, or at one place.")),
    TC_FIELD("together", together, BOOL, .flags = TC_INVALIDATES_RECORD, TC_DOC("All match, and stand at one place.")),
    TC_FIELD("start", start, TIME, .flags = TC_INVALIDATES_RECORD, .alias = "startTime",
             TC_DOC("When it starts. Default: the start of the game day.")),
    TC_FIELD("end", end, TIME, .flags = TC_INVALIDATES_RECORD, .alias = "endTime",
             TC_DOC("When it ends. Default: the end of the game day.")),
    TC_FIELD("when", when, RECORD, .flags = TC_INVALIDATES_RECORD, .record_type = &tc_when_type,
             TC_DOC("When it applies. Its weather is that of each minute.")),
};
const TcRecordType tc_expectation_type = TC_RECORD_TYPE("an expectation", expectation_fields, finish_expectation);
