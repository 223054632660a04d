/* The C API of live runs: its typed calls, its handles, and its memory. */
#include "harness.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char contract[] =
    "{\"npcId\":\"ivo\",\"locations\":[{\"id\":\"home\",\"bindingType\":\"Home\"},{\"id\":\"mill\",\"bindingType\":"
    "\"Workplace\"}],"
    "\"routes\":[{\"from\":\"home\",\"to\":\"mill\",\"minutes\":20}],"
    "\"schedule\":{\"blocks\":[{\"id\":\"work\",\"start\":\"08:00\",\"end\":\"18:00\",\"activity\":\"Work\","
    "\"locationId\":\"mill\"},"
    "{\"id\":\"bed\",\"start\":\"18:00\",\"end\":\"08:00\",\"activity\":\"Sleep\",\"locationId\":\"home\"}],"
    "\"variants\":[{\"id\":\"ill\",\"when\":{\"flags\":[\"ill\"]},\"blocks\":"
    "[{\"id\":\"rest\",\"start\":\"00:00\",\"end\":\"24:00\",\"activity\":\"Sleep\",\"locationId\":\"home\"}]}]}}";

static const char *const ill[] = {"ill"};
static const TcWeather rain = {.type = TC_WEATHER_RAIN};
static const TcInterruption thief = {.id = "thief", .type = TC_EVENT_COMBAT, .npc_id = "ivo", .holds_afterwards = true};

static bool is_valid(TcResult result) {
  bool valid = result.valid;
  tc_result_free(&result);
  return valid;
}

static TcRun start(TcEngine *engine, TcTown *town) {
  TcRun run;
  CHECK(is_valid(tc_town_open(engine, text_input(contract), town)));
  CHECK(is_valid(tc_town_start(*town, (TcInput){0}, &run)));
  return run;
}

static TcCommand only_command(TcRun run) {
  CHECK(tc_run_commands(run).count == 1);
  return tc_run_commands(run).items[0];
}

static void test_a_morning(void) {
  TcEngine *engine = tc_engine_create(NULL);
  TcTown town;
  TcRun run = start(engine, &town);
  CHECK(tc_town_npc_count(town) == 1 && !strcmp(tc_town_npc_id(town, 0), "ivo") && !tc_town_npc_id(town, 1));

  CHECK(tc_run_advance_to_next_change(run, 1440) == TC_OK && tc_run_minute(run) == 480);
  CHECK(only_command(run).kind == TC_COMMAND_TRAVEL && only_command(run).arrival_minute == 500);
  TcNpcState state;
  CHECK(tc_run_state(run, "ivo", &state) == TC_OK && state.moving && !state.location_id);
  CHECK(!strcmp(state.leg_from, "home") && !strcmp(state.leg_to, "mill") && state.leg_travelled == 0);

  CHECK(tc_run_skip(run, 7) == TC_OK && tc_run_raise(run, &thief) == TC_OK);
  CHECK(only_command(run).kind == TC_COMMAND_INTERRUPT && !strcmp(only_command(run).interrupted_block_id, "work"));
  CHECK(tc_run_advance(run, 5) == TC_OK && tc_run_resolve(run, "thief", NULL) == TC_OK);
  CHECK(only_command(run).kind == TC_COMMAND_HOLD && !strcmp(only_command(run).interruption_id, "thief"));
  CHECK(tc_run_state(run, "ivo", &state) == TC_OK && state.state == TC_STATE_HELD && !state.moving);
  CHECK(state.leg_travelled == 7 && state.leg_minutes == 20);

  CHECK(tc_run_set_flags(run, ill, 1) == TC_OK && only_command(run).kind == TC_COMMAND_RESUME);
  CHECK(!strcmp(only_command(run).block_id, "rest") && only_command(run).arrival_minute == 492 + 13 + 20);

  CHECK(tc_run_place(run, "ivo", "mill") == TC_OK && only_command(run).arrival_minute == 492 + 20);
  CHECK(is_valid(tc_run_change(run, TC_CHANGE_PLACE, text_input("{\"npcId\":\"ivo\",\"locationId\":\"home\"}"))));
  CHECK(only_command(run).kind == TC_COMMAND_ARRIVE && !strcmp(only_command(run).target_location_id, "home"));
  tc_engine_destroy(engine);
}

static void test_refusals(void) {
  TcEngine *engine = tc_engine_create(NULL);
  TcTown town;
  TcRun run = start(engine, &town);
  TcNpcState state;
  CHECK(tc_run_advance(run, -1) == TC_REFUSED && tc_run_advance(run, INT32_MAX) == TC_REFUSED);
  TcResult failure = tc_engine_failure(engine);
  CHECK(strstr(failure.json, tc_engine_message(engine)) && !is_valid(failure));
  CHECK(tc_run_place(run, NULL, "mill") == TC_REFUSED && tc_run_place(run, "ivo", NULL) == TC_REFUSED);
  CHECK(!is_valid(tc_run_change(run, (TcRunChangeKind)(TC_CHANGE_PLACE + 1), text_input("{}"))));
  CHECK(!strcmp(tc_event_type_name(TC_EVENT_COMBAT), "Combat") && !tc_event_type_name(TC_EVENT_CUSTOM + 1));
  CHECK(tc_run_state(run, "eve", &state) == TC_REFUSED);
  CHECK(tc_run_raise(run, NULL) == TC_REFUSED && tc_run_resolve(run, NULL, NULL) == TC_REFUSED);
  CHECK(tc_run_set_weather(run, &(TcWeather){.type = (TcWeatherType)99}) == TC_REFUSED);
  CHECK(tc_run_set_weather(run, &(TcWeather){.has_temperature = true, .temperature = NAN}) == TC_REFUSED);
  CHECK(tc_run_raise(run, &(TcInterruption){.id = "bell", .npc_id = "ivo", .target_location_id = "mil"}) == TC_REFUSED);
  CHECK(strstr(tc_engine_message(engine), "Did you mean \"mill\"?"));
  CHECK(tc_run_minute(run) == 0 && tc_run_commands(run).count == 0);
  tc_engine_destroy(engine);
}

static void test_stale_handles(void) {
  TcEngine *engine = tc_engine_create(NULL);
  TcTown town, next_town;
  TcRun run = start(engine, &town), never = {0};
  tc_town_release(town);
  TcRun next_run = start(engine, &next_town);
  tc_town_release(town);
  tc_run_release(run);
  CHECK(tc_run_is_open(next_run) && !tc_run_is_open(run) && !tc_town_is_open(town));
  for (int i = 0; i < 2; i++, run = never) {
    CHECK(tc_run_advance(run, 1) == TC_RELEASED && tc_run_set_weather(run, &rain) == TC_RELEASED);
    CHECK(tc_run_minute(run) == -1 && !is_valid(tc_run_save(run)) && !is_valid(tc_run_explain(run, NULL)));
  }
  CHECK(!is_valid(tc_town_start(town, (TcInput){0}, &run)) && !is_valid(tc_town_simulate(town, (TcInput){0})));
  CHECK(strstr(tc_engine_message(engine), "released"));
  tc_engine_destroy(engine);
}

static void live_a_day(TcRun run, int day) {
  char id[32];
  CHECK(snprintf(id, sizeof id, "thief %d", day) > 0);
  TcInterruption event = thief;
  event.id = id;
  event.npc_id = day % 2 ? "ivo" : NULL;
  CHECK(tc_run_advance(run, 600) == TC_OK && tc_run_set_weather(run, day % 3 ? &rain : NULL) == TC_OK);
  CHECK(tc_run_raise(run, &event) == TC_OK && tc_run_advance(run, 40) == TC_OK &&
        tc_run_resolve(run, id, NULL) == TC_OK);
  CHECK(tc_run_set_flags(run, ill, day % 2) == TC_OK && tc_run_set_day_weather(run, TC_WEATHER_FOG) == TC_OK);
  CHECK(tc_run_advance(run, 800) == TC_OK);
}

static void test_memory_stays_level_for_years(void) {
  Ledger ledger = {0};
  TcAllocator allocator = allocator_of(&ledger);
  TcEngine *engine = tc_engine_create(&allocator);
  TcTown town;
  TcRun run = start(engine, &town);
  for (int day = 1000; day < 1060; day++) live_a_day(run, day);
  size_t settled = ledger.bytes;
  for (int day = 1060; day < 2260; day++) live_a_day(run, day);
  CHECK(ledger.bytes == settled);
  tc_engine_destroy(engine);
  CHECK(ledger.bytes == 0);
}

/* Makes one change with the nth allocation failing. Returns whether that allocation was reached. */
static bool change_without_memory(int which, size_t nth) {
  Ledger ledger = {0};
  TcAllocator allocator = allocator_of(&ledger);
  TcEngine *engine = tc_engine_create(&allocator);
  TcTown town;
  TcRun run = start(engine, &town);
  TcResult at_dawn = tc_run_save(run);
  CHECK(tc_run_skip(run, 490) == TC_OK && tc_run_raise(run, &thief) == TC_OK);
  TcResult before = tc_run_save(run);

  ledger.failing_request = ledger.requests + nth;
  bool is_done = which == 0   ? tc_run_set_weather(run, &rain) == TC_OK
                 : which == 1 ? tc_run_set_flags(run, ill, 1) == TC_OK
                 : which == 2 ? tc_run_set_day_weather(run, TC_WEATHER_SNOW) == TC_OK
                 : which == 3 ? tc_run_raise(run, &(TcInterruption){.id = "bell"}) == TC_OK
                 : which == 4 ? tc_run_resolve(run, "thief", "ivo") == TC_OK
                              : is_valid(tc_run_restore(run, (TcInput){at_dawn.json, at_dawn.size}));
  ledger.failing_request = 0;
  TcResult after = tc_run_save(run);
  CHECK(is_done || ledger.refusals);
  CHECK(after.valid && (strcmp(before.json, after.json) != 0) == is_done);
  tc_result_free(&at_dawn);
  tc_result_free(&before);
  tc_result_free(&after);
  tc_engine_destroy(engine);
  CHECK(ledger.bytes == 0);
  return ledger.refusals;
}

static bool open_without_memory(size_t nth) {
  Ledger ledger = {.failing_request = nth};
  TcAllocator allocator = allocator_of(&ledger);
  TcEngine *engine = tc_engine_create(&allocator);
  TcTown town;
  TcRun run;
  CHECK(is_valid(tc_town_open(engine, text_input(contract), &town)) == tc_town_is_open(town));
  CHECK(is_valid(tc_town_start(town, (TcInput){0}, &run)) == tc_run_is_open(run));
  if (tc_run_advance(run, 1440) == TC_OK) CHECK(tc_run_commands(run).count + tc_run_commands(run).omitted == 4);
  bool is_whole = is_valid(tc_run_save(run)) && is_valid(tc_town_simulate(town, (TcInput){0}));
  is_whole &= is_valid(tc_run_explain(run, NULL)) && is_valid(tc_town_path(town, "home", "home"));
  CHECK(is_whole || ledger.refusals);
  tc_engine_destroy(engine);
  CHECK(ledger.bytes == 0);
  return ledger.refusals;
}

static void test_story_seats_and_absence(void) {
  static const char inn[] =
      "{\"npcId\":\"ivo\",\"variables\":{\"quest\":[0,10,\"done\"]},\"weatherTypes\":{\"id\":\"Hail\",\"like\":"
      "\"Storm\"},"
      "\"locations\":{\"inn\":{\"bindingType\":\"Home\",\"slots\":[\"window\"]}},"
      "\"presentWhen\":{\"anyOf\":[{\"variables\":{\"quest\":[0,\"done\"]}},{\"weather\":\"Hail\"}]},"
      "\"blocks\":[{\"start\":\"00:00\",\"activity\":\"Sleep\",\"locationId\":\"inn\"}]}";
  TcEngine *engine = tc_engine_create(NULL);
  TcTown town;
  TcRun run;
  TcNpcState state;
  CHECK(is_valid(tc_town_open(engine, text_input(inn), &town)) && is_valid(tc_town_start(town, (TcInput){0}, &run)));
  CHECK(tc_run_state(run, "ivo", &state) == TC_OK && !strcmp(state.slot_id, "window"));

  const TcVariableValue begun = {.variable_id = "quest", .number = 10}, done = {.variable_id = "quest", .name = "done"};
  CHECK(tc_run_skip(run, 60) == TC_OK && tc_run_set_variables(run, &begun, 1) == TC_OK &&
        only_command(run).kind == TC_COMMAND_DESPAWN);
  CHECK(tc_run_state(run, "ivo", &state) == TC_OK && state.state == TC_STATE_ABSENT && !state.slot_id &&
        !state.activity_tag);
  CHECK(tc_run_set_variables(run, &(TcVariableValue){.variable_id = "quest", .number = 5}, 1) == TC_REFUSED);
  CHECK(tc_run_skip(run, 60) == TC_OK && tc_run_set_variables(run, &done, 1) == TC_OK &&
        only_command(run).kind == TC_COMMAND_SPAWN);
  CHECK(!strcmp(only_command(run).target_location_id, "inn") && !strcmp(only_command(run).slot_id, "window"));

  CHECK(tc_run_set_day_weather_named(run, "Hail") == TC_OK &&
        tc_run_set_weather(run, &(TcWeather){.type_name = "Hail"}) == TC_OK);
  CHECK(tc_run_set_variables(run, &begun, 1) == TC_OK && tc_run_commands(run).count == 0);
  CHECK(tc_run_set_day_weather_named(run, "Sleet") == TC_REFUSED &&
        tc_run_set_day_weather_named(run, NULL) == TC_REFUSED);
  tc_engine_destroy(engine);
}

int main(void) {
  test_story_seats_and_absence();
  test_a_morning();
  test_refusals();
  test_stale_handles();
  test_memory_stays_level_for_years();
  size_t failures = 0;
  for (int which = 0; which < 6; which++)
    for (size_t nth = 1; change_without_memory(which, nth); nth++) failures++;
  for (size_t nth = 1; open_without_memory(nth); nth++) failures++;
  printf("live runs: right after each of %zu failing allocations\n", failures);
  return 0;
}
