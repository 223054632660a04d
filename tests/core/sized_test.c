/* Callers whose structs are shorter or longer than the library's. Each has a block of just its size, so that reading or
 * writing past it is seen. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LATER_MEMBERS = 16 };

static const char contract[] =
    "{\"npcId\":\"ivo\","
    "\"variables\":[{\"id\":\"mood\",\"values\":[\"calm\",\"ill\"]},{\"id\":\"debt\",\"values\":[5,0]}],"
    "\"locations\":[{\"id\":\"home\",\"bindingType\":\"Home\"},{\"id\":\"mill\",\"bindingType\":\"Workplace\"}],"
    "\"routes\":[{\"from\":\"home\",\"to\":\"mill\",\"minutes\":20}],\"schedule\":{\"blocks\":["
    "{\"id\":\"work\",\"start\":\"08:00\",\"end\":\"18:00\",\"activity\":\"Work\",\"locationId\":\"mill\"},"
    "{\"id\":\"bed\",\"start\":\"18:00\",\"end\":\"08:00\",\"activity\":\"Sleep\",\"locationId\":\"home\"}]}}";

/* How a caller's version of a struct differs from the library's. The last three must be refused. */
typedef enum { SHORTER, SAME, LONGER, SETS_LATER_MEMBER, MISALIGNED, UNSIZED } Version;

typedef struct {
  void *items;
  size_t size;
} Structs;

static void *blocks[256];
static size_t block_count;

static Structs convert(Version version, const void *items, size_t count, size_t own, size_t shorter) {
  size_t size = version == SHORTER ? shorter : version == SAME ? own : own + LATER_MEMBERS;
  char *copy = calloc(count, size);
  CHECK(copy && block_count < COUNT(blocks));
  blocks[block_count++] = copy;
  for (size_t i = 0; i < count; i++) memcpy(copy + i * size, (const char *)items + i * own, size < own ? size : own);
  if (version == SETS_LATER_MEMBER) copy[count * size - 1] = 1;
  return (Structs){copy, version == MISALIGNED ? own - 1 : version == UNSIZED ? 0 : size};
}

/* The array as that caller has it. The shorter one stops before `member`. */
#define AS(version, Type, array, member) convert(version, array, COUNT(array), sizeof(Type), offsetof(Type, member))

static bool is_refused(Version version) { return version >= SETS_LATER_MEMBER; }

static void check_outcome(Version version, TcResult sized, TcResult plain) {
  CHECK(plain.valid);
  if (is_refused(version)) check_result(&sized);
  if (is_refused(version))
    CHECK(!sized.valid && has_code(&sized, "invalid-value") && strstr(sized.json, "wrong size"));
  else
    CHECK(!strcmp(sized.json, plain.json));
  tc_result_free(&sized);
  tc_result_free(&plain);
}

static void test_parts(Version version) {
  const TcPart parts[] = {{.path = "town.json", .content = text_input("{\"include\":[\"ivo.json\"]}")},
                          {.path = "ivo.json", .content = text_input("{\"npcs\":[{\"id\":\"ivo\"}]}")}};
  Structs given = AS(version, TcPart, parts, flags);
  TcInput sized = tc_parts_sized(given.items, 2, given.size), plain = tc_parts(parts, 2);
  check_outcome(version, tc_bundle(NULL, sized), tc_bundle(NULL, plain));
  TcInput rename = text_input("[{\"kind\":\"rename\",\"of\":\"npc\",\"id\":\"ivo\",\"to\":\"ira\"}]");
  check_outcome(version, tc_edit(NULL, sized, rename), tc_edit(NULL, plain, rename));
  TcEngine *engine = tc_engine_create(NULL);
  TcTown town;
  check_outcome(version, tc_town_open(engine, sized, &town), tc_validate(NULL, plain));
  tc_engine_destroy(engine);
}

static void test_search(Version version) {
  const TcSearchOptions options[] = {{.shard_index = 2, .shard_count = 2}};
  Structs given = AS(version, TcSearchOptions, options, on_progress);
  TcInput town = text_input(contract);
  check_outcome(version, tc_verify_sized(NULL, town, given.items, given.size), tc_verify(NULL, town, *options));
  check_outcome(version, tc_diff_sized(NULL, town, town, given.items, given.size), tc_diff(NULL, town, town, *options));
  check_outcome(SAME, tc_verify_sized(NULL, town, NULL, 0), tc_verify(NULL, town, (TcSearchOptions){0}));
}

/* A TcFile has no member to spare, so none is shorter. */
static Structs files_as(Version version, const TcFile *files, size_t count) {
  return convert(version, files, count, sizeof *files, sizeof *files);
}

static void test_stardew(Version of_list, Version of_files) {
  const TcFile mod[] = {{"Oda.json", text_input("{spring: '900 Town 4 5 2'}")},
                        {"Ivo.json", text_input("{spring: '1000 Beach 6 7 2'}")}};
  Structs files = files_as(of_files, mod, 2);
  const TcStardewFiles list[] = {{.mod = files.items, .mod_count = 2}};
  Structs given = AS(of_list, TcStardewFiles, list, game);
  check_outcome(of_list == SAME ? of_files : of_list,
                tc_import_stardew_sized(NULL, given.items, given.size, files.size), tc_import_stardew(NULL, mod, 2));
}

static void test_tiled(Version of_options, Version of_files) {
  TcInput tiled = read_file("tests/fixtures/maps/converted.bin"), tbin = read_file("tests/fixtures/maps/shed.tbin");
  const TcFile maps[] = {{"yard.tmx", tiled}, {"shed.tbin", tbin}};
  const char *blocked = "Walls";
  const TcTiledOptions options[] = {{.tiles_per_minute = 2, .blocked = &blocked, .blocked_count = 1}};
  Structs files = files_as(of_files, maps, 2), given = AS(of_options, TcTiledOptions, options, linked);
  check_outcome(of_options == SAME ? of_files : of_options,
                tc_import_tiled_sized(NULL, files.items, 2, files.size, given.items, given.size),
                tc_import_tiled(NULL, maps, 2, *options));
  free((void *)tiled.bytes);
  free((void *)tbin.bytes);
}

/* At 18:00, with the day's three commands to be read. */
static TcRun start(TcEngine *engine) {
  TcTown town;
  TcRun run;
  TcResult opened = tc_town_open(engine, text_input(contract), &town),
           started = tc_town_start(town, (TcInput){0}, &run);
  CHECK(opened.valid && started.valid);
  tc_result_free(&opened);
  tc_result_free(&started);
  CHECK(tc_run_advance(run, 1080) == TC_OK && tc_run_commands(run).count == 3);
  return run;
}

static const TcVariableValue values[] = {{.variable_id = "mood", .name = "ill"}, {.variable_id = "debt"}};

static void test_changes(Version version) {
  const TcWeather weather[] = {{.type = TC_WEATHER_STORM, .id = "gale"}};
  const TcInterruption thief[] = {{.id = "thief", .npc_id = "ivo", .target_location_id = "mill"}};
  TcEngine *engine = tc_engine_create(NULL);
  TcRun sized = start(engine), plain = start(engine);
  TcStatus expected = is_refused(version) ? TC_REFUSED : TC_OK;

  Structs given = AS(version, TcWeather, weather, type_name);
  CHECK(tc_run_set_weather_sized(sized, given.items, given.size) == expected);
  CHECK(!is_refused(version) || (!tc_run_commands(sized).count && strstr(tc_engine_message(engine), "wrong size")));
  given = AS(version, TcVariableValue, values, number);
  CHECK(tc_run_set_variables_sized(sized, given.items, 2, given.size) == expected);
  given = AS(version, TcInterruption, thief, holds_afterwards);
  CHECK(tc_run_raise_sized(sized, given.items, given.size) == expected);
  CHECK(tc_run_raise_sized((TcRun){0}, given.items, given.size) == TC_RELEASED);

  if (!is_refused(version))
    CHECK(tc_run_set_weather(plain, weather) == TC_OK && tc_run_set_variables(plain, values, 2) == TC_OK &&
          tc_run_raise(plain, thief) == TC_OK);
  check_outcome(SAME, tc_run_save(sized), tc_run_save(plain));
  tc_engine_destroy(engine);
}

/* Members that the library lacks are set beforehand, and must be zeroed. */
static void test_outputs(Version version) {
  TcEngine *engine = tc_engine_create(NULL);
  TcRun run = start(engine);
  TcStatus expected = version >= MISALIGNED ? TC_REFUSED : TC_OK;

  const TcCommand blank_commands[2] = {0};
  Structs commands = AS(version, TcCommand, blank_commands, slot_id);
  CHECK(tc_run_commands_sized(run, 1, 2, commands.items, commands.size) == expected);
  const TcNpcState blank_state[1] = {0};
  Structs state = AS(version, TcNpcState, blank_state, slot_id);
  CHECK(tc_run_state_sized(run, "ivo", state.items, state.size) == expected);

  if (expected == TC_OK) {
    const char *first = commands.items, *second = first + commands.size, *bytes = state.items;
    CHECK(((const TcCommand *)first)->minute == 500 && ((const TcCommand *)second)->minute == 1080);
    CHECK(!strcmp(((const TcCommand *)second)->target_location_id, "home"));
    CHECK(!strcmp(((const TcNpcState *)bytes)->leg_to, "home"));
    CHECK(version != SETS_LATER_MEMBER || (!second[commands.size - 1] && !bytes[state.size - 1]));
    CHECK(tc_run_commands_sized(run, 2, 2, commands.items, commands.size) == TC_REFUSED);
    CHECK(tc_run_commands_sized(run, -1, 1, commands.items, commands.size) == TC_REFUSED);
    CHECK(tc_run_commands_sized(run, 3, 0, NULL, commands.size) == TC_OK);
    CHECK(tc_run_state_sized(run, "nobody", state.items, state.size) == TC_REFUSED);
  }
  tc_engine_destroy(engine);
}

static void test_no_memory_to_convert(void) {
  Ledger ledger = {0};
  TcAllocator allocator = allocator_of(&ledger);
  TcEngine *engine = tc_engine_create(&allocator);
  TcRun run = start(engine);
  Structs given = AS(LONGER, TcVariableValue, values, number);
  ledger.failing_request = ledger.requests + 1;
  CHECK(tc_run_set_variables_sized(run, given.items, 2, given.size) == TC_OUT_OF_MEMORY);
  tc_engine_destroy(engine);
  CHECK(ledger.bytes == 0);
}

int main(void) {
  for (Version version = SHORTER; version <= UNSIZED; version++) {
    test_parts(version);
    test_search(version);
    test_stardew(version, SAME);
    test_stardew(SAME, version);
    test_tiled(version, SAME);
    test_tiled(SAME, version);
    test_changes(version);
    test_outputs(version);
  }
  test_no_memory_to_convert();
  for (size_t i = 0; i < block_count; i++) free(blocks[i]);
  printf("sized: %zu arrays\n", block_count);
  return 0;
}
