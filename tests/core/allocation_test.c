/* Whichever allocation fails, a call answers "limit-exceeded" and gives all of its memory back. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

#define ONE_NPC(bedtime)                                                                                               \
  "{\"npcId\":\"oda\",\"locations\":{\"id\":\"hut\",\"bindingType\":\"Home\"},\"schedule\":{\"blocks\":"               \
  "{\"id\":\"bed\",\"start\":\"" bedtime "\",\"end\":\"7am\",\"activity\":\"Sleep\",\"locationId\":\"hut\"}}}"

#define HELD_REQUEST                                                                                                   \
  "{\"npcId\":\"oda\",\"entity\":{\"type\":\"NPC\"},\"time\":\"9am\",\"events\":{\"id\":\"hail\",\"type\":\"Custom\"," \
  "\"resolved\":true},\"run\":{\"holds\":true,\"day\":2,\"days\":3,\"otherDays\":{\"day\":1,\"weatherType\":\"Fog\"}}" \
  "}"

static size_t fail_each_allocation(const Call *call, TcInput first, TcInput second) {
  for (size_t failing = 1;; failing++) {
    Ledger ledger = {.failing_request = failing};
    TcAllocator allocator = allocator_of(&ledger);
    TcResult result = call->perform(&allocator, first, second);
    if (failing == 1 || !ledger.refusals) check_result(&result);
    CHECK(has_code(&result, "limit-exceeded") == (ledger.refusals > 0));
    CHECK(!result.valid || !ledger.refusals);
    tc_result_free(&result);
    tc_result_free(&result);
    CHECK(ledger.bytes == 0);
    if (!ledger.refusals) return failing - 1;
  }
}

static TcResult import_stardew(const TcAllocator *allocator, TcInput pack, TcInput schedule) {
  const TcFile files[] = {{"mod/content.json", pack}, {"mod/oda.json", schedule}};
  return tc_import_stardew(allocator, files, COUNT(files));
}

static TcResult import_tiled(const TcAllocator *allocator, TcInput tiled, TcInput tbin) {
  const TcFile maps[] = {{"yard.tmx", tiled}, {"shed.tbin", tbin}};
  const char *blocked = "Walls";
  TcTiledOptions options = {.tiles_per_minute = 2, .blocked = &blocked, .blocked_count = 1};
  return tc_import_tiled(allocator, maps, COUNT(maps), options);
}

static TcResult parse_time(const TcAllocator *allocator, TcInput text, TcInput unused) {
  (void)unused;
  return tc_parse_time(allocator, text.bytes, 0);
}

/* The listing's first file is the call's argument, and the rest are the town. */
static size_t fail_each_while_editing(const char *call_name, const char *path) {
  TcInput text = read_file(path);
  Town listing = town_of(text);
  TcInput town = tc_parts(listing.parts + 1, listing.count - 1);
  TcResult result = call_named(call_name)->perform(NULL, town, listing.parts[0].content);
  CHECK(result.valid);
  tc_result_free(&result);
  size_t count = fail_each_allocation(call_named(call_name), town, listing.parts[0].content);
  free((void *)text.bytes);
  free_town(&listing);
  return count;
}

static size_t fail_each_while_checking(const char *log_path) {
  TcInput town = read_file("tests/fixtures/log/town.json"), log = read_file(log_path);
  TcResult result = call_named("check_log")->perform(NULL, town, log);
  CHECK(has_code(&result, "log-mismatch"));
  tc_result_free(&result);
  size_t count = fail_each_allocation(call_named("check_log"), town, log);
  free((void *)town.bytes);
  free((void *)log.bytes);
  return count;
}

int main(void) {
  TcInput ferry = read_file("tests/fixtures/core/ferry.jsonc"), broken = read_file("examples/broken.json");
  TcInput crossing = text_input("\"crossing\""), none = {0};
  TcInput listing = read_file("tests/fixtures/parts/every-shape.txt");
  Town town = town_of(listing);
  TcInput parts = tc_parts(town.parts, town.count);
  TcResult bundled = tc_bundle(NULL, parts);
  CHECK(bundled.valid);
  tc_result_free(&bundled);
  size_t count = 0;
  for (const Call *call = calls; call < calls + call_count; call++)
    count += fail_each_allocation(call, ferry, crossing);
  count += fail_each_allocation(call_named("bundle"), parts, none);
  count += fail_each_allocation(call_named("list_parts"), parts, none);
  count += fail_each_while_editing("edit", "tests/fixtures/edit/one-block.txt");
  count += fail_each_while_editing("find_id", "tests/fixtures/edit/query.txt");
  count += fail_each_while_checking("tests/fixtures/log/game.jsonl");
  count += fail_each_while_checking("tests/fixtures/log/cells.jsonl");

  count +=
      fail_each_allocation(call_named("simulate"), broken,
                           text_input("{\"dayz\":2,\"events\":{\"type\":\"Combat\",\"start\":\"1am\",\"end\":7}}"));
  count += fail_each_allocation(call_named("request_at"), broken, text_input("{\"dayz\":2}"));
  count += fail_each_allocation(call_named("evaluate_interruption"), text_input(HELD_REQUEST), none);
  count += fail_each_allocation(call_named("validate"), text_input("{'npcs': [{} {\"id\": \"C:\\users\"}"), none);
  count += fail_each_allocation(call_named("diff"), text_input(ONE_NPC("18:00")), text_input(ONE_NPC("19:00")));
  count += fail_each_allocation(call_named("decode"), (TcInput){"\xff\xfe{\0}\0", 6}, none);
  count += fail_each_allocation(call_named("decode_lossy"), text_input("{\"name\":\"caf\xe9\"}"), none);
  count += fail_each_allocation(&(Call){"parse_time", parse_time}, text_input("7:30 pm"), none);
  count += fail_each_allocation(&(Call){"parse_time", parse_time}, text_input("13pm"), none);
  count += fail_each_allocation(
      &(Call){"import_stardew", import_stardew},
      text_input(
          "{Format: '2.0.0', Changes: [{Action: 'Load', Target: 'Characters/schedules/Oda', FromFile: 'oda.json'}]}"),
      text_input("{spring: '900 Town 4 5 2/1800 bed', rain: 'GOTO spring', Tue: 'GOTO nowhere'}"));
  TcInput tiled = read_file("tests/fixtures/maps/converted.bin"), tbin = read_file("tests/fixtures/maps/shed.tbin");
  count += fail_each_allocation(&(Call){"import_tiled", import_tiled}, tiled, tbin);
  free((void *)tiled.bytes);
  free((void *)tbin.bytes);
  printf("allocation: %zu failures\n", count);
  free((void *)ferry.bytes);
  free((void *)broken.bytes);
  free((void *)listing.bytes);
  free_town(&town);
  return 0;
}
