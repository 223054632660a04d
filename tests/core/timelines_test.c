/* Timelines as records: what they hold, at any size of struct, and whichever allocation fails. */
#include "harness.h"

#include <stdio.h>
#include <string.h>

#define GUEST(id)                                                                                                      \
  "{\"npcId\":\"" id "\",\"schedule\":["                                                                               \
  "{\"id\":\"bed\",\"start\":\"00:00\",\"activity\":\"Sleep\",\"locationId\":\"hut\"},"                                \
  "{\"id\":\"ale\",\"start\":\"18:00\",\"activity\":\"TavernVisit\",\"locationId\":\"inn\"}]}"

static const char contract[] =
    "{\"locations\":{\"hut\":{\"bindingType\":\"Home\"},\"inn\":{\"bindingType\":\"TavernSeat\",\"slots\":[\"bench\","
    "\"stool\"]}},\"routes\":[{\"from\":\"hut\",\"to\":\"inn\",\"minutes\":10}],"
    "\"expectations\":[{\"id\":\"curfew\",\"locationId\":\"hut\",\"every\":true}],"
    "\"npcs\":[" GUEST("ada") "," GUEST("bo") "]}";

static const char *const just_bo[] = {"bo"};
static const TcSimulateOptions options = {.npc_ids = just_bo, .npc_id_count = 1};

static TcResult play(const TcAllocator *allocator, TcTimelines *timelines, size_t segment_size) {
  return tc_simulate_with(allocator, text_input(contract), (TcInput){0}, &options, sizeof options, timelines,
                          segment_size);
}

static void check_records(const TcTimelines *timelines) {
  const char *const *strings = timelines->strings;
  CHECK(timelines->npc_count == 1 && timelines->segment_count == 3 && timelines->npcs[0].segment_count == 3);
  CHECK(timelines->npcs[0].npc_index == 1 && !strcmp(strings[timelines->npcs[0].npc_id], "bo"));
  const TcSegmentRecord *walk = &timelines->segments[1], *drink = &timelines->segments[2];
  CHECK(walk->start == 1080 && walk->end == 1090 && walk->moving && !strings[walk->location_id] &&
        walk->leg_count == 1);
  const TcLegRecord *leg = &timelines->legs[walk->first_leg];
  CHECK(!strcmp(strings[leg->from], "hut") && leg->to == drink->location_id && leg->minutes == 10);
  CHECK(drink->state == TC_STATE_SCHEDULED && !drink->leg_count && !strcmp(strings[drink->slot_id], "stool"));
  CHECK(!strcmp(strings[drink->reason], "Block \"ale\" plans TavernVisit at \"inn\" from 18:00 to 00:00."));

  const char *next = timelines->text;
  for (int i = 1; i < timelines->string_count; next += strlen(next) + 1) CHECK(strings[i++] == next);
  CHECK(next == timelines->text + timelines->text_size);
}

static void test_records_outlive_the_engine(void) {
  TcEngine *engine = tc_engine_create(NULL);
  TcTown town;
  TcTimelines timelines;
  TcResult opened = tc_town_open(engine, text_input(contract), &town);
  TcResult result =
      tc_town_simulate_with(town, (TcInput){0}, &options, sizeof options, &timelines, sizeof(TcSegmentRecord));
  CHECK(strstr(result.json, "\"npcs\":[]}") && strstr(result.json, "At 18:00 ada is on the way"));
  tc_result_free(&opened);
  tc_result_free(&result);
  tc_engine_destroy(engine);
  check_records(&timelines);
  tc_timelines_free(&timelines);
}

static void test_json_of_chosen_npcs(void) {
  TcResult result = play(NULL, NULL, 0);
  check_result(&result);
  CHECK(strstr(result.json, "\"npcId\":\"bo\",\"timeline\"") && !strstr(result.json, "\"npcId\":\"ada\",\"timeline\""));
  tc_result_free(&result);
}

static void test_other_sizes(void) {
  typedef struct {
    int32_t start, end;
  } Shorter;
  typedef struct {
    TcSegmentRecord known;
    int64_t later;
  } Longer;
  TcTimelines timelines;
  TcResult result = play(NULL, &timelines, sizeof(Shorter));
  const Shorter *shorter = (const void *)timelines.segments;
  CHECK(shorter[1].start == 1080 && shorter[2].end == 1440);
  tc_result_free(&result);
  tc_timelines_free(&timelines);

  result = play(NULL, &timelines, sizeof(Longer));
  const Longer *longer = (const void *)timelines.segments;
  CHECK(longer[2].known.start == 1090 && longer[2].known.reason && !longer[1].later);
  tc_result_free(&result);
  tc_timelines_free(&timelines);

  result = play(NULL, &timelines, 3);
  CHECK(has_code(&result, "invalid-value") && !timelines.npc_count);
  tc_result_free(&result);
}

static bool play_without_memory(size_t nth) {
  Ledger ledger = {.failing_request = nth};
  TcAllocator allocator = allocator_of(&ledger);
  TcTimelines timelines;
  TcResult result = play(&allocator, &timelines, sizeof(TcSegmentRecord));
  CHECK(has_code(&result, "limit-exceeded") == (ledger.refusals > 0));
  tc_result_free(&result);
  if (ledger.refusals)
    CHECK(!timelines.npc_count && ledger.bytes == 0);
  else
    check_records(&timelines);
  tc_timelines_free(&timelines);
  tc_timelines_free(&timelines);
  CHECK(ledger.bytes == 0);
  return ledger.refusals;
}

int main(void) {
  test_records_outlive_the_engine();
  test_json_of_chosen_npcs();
  test_other_sizes();
  size_t nth = 1;
  while (play_without_memory(nth)) nth++;
  printf("timelines: %zu failures\n", nth - 1);
  return 0;
}
