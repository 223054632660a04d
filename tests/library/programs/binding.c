/* Passes each struct that grows as a binding does, and prints every answer. */
#include <townclock.h>

#include "smithy.h"

#include <stdio.h>

static void print(TcResult result) {
  puts(result.json);
  tc_result_free(&result);
}

static void print_commands(TcRun run, TcStatus status) {
  TcCommand commands[4];
  int count = tc_run_commands(run).count;
  if (status != TC_OK || count > 4 || tc_run_commands_sized(run, 0, count, commands, sizeof *commands) != TC_OK) return;
  for (int i = 0; i < count; i++) printf("%d %s\n", commands[i].minute, commands[i].target_location_id);
}

int main(void) {
  static const char root[] = "{\"include\":[\"oda.json\"]}", oda[] = "{\"npcs\":[{\"id\":\"oda\"}]}";
  TcInput contract = {smithy, sizeof smithy - 1}, script = {schedule, sizeof schedule - 1},
          tiles = {yard, sizeof yard - 1};
  TcPart parts[] = {{.path = "town.json", .content = {root, sizeof root - 1}},
                    {.path = "oda.json", .content = {oda, sizeof oda - 1}}};
  TcFile mod[] = {{.path = "Ivo.json", .content = script}, {.path = "Oda.json", .content = script}};
  TcFile maps[] = {{.path = "yard.tmj", .content = tiles}};
  TcStardewFiles files = {.mod = mod, .mod_count = 2};
  TcTiledOptions tiled = {.tiles_per_minute = 2};
  TcSearchOptions search = {.shard_index = 1, .shard_count = 2};
  print(tc_bundle(NULL, tc_parts_sized(parts, 2, sizeof *parts)));
  print(tc_verify_sized(NULL, contract, &search, sizeof search));
  print(tc_diff_sized(NULL, contract, contract, &search, sizeof search));
  print(tc_import_stardew_sized(NULL, &files, sizeof files, sizeof *mod));
  print(tc_import_tiled_sized(NULL, maps, 1, sizeof *maps, &tiled, sizeof tiled));

  TcEngine *engine = tc_engine_create(NULL);
  TcTown town;
  TcRun run;
  print(tc_town_open(engine, contract, &town));
  print(tc_town_start(town, (TcInput){0}, &run));
  TcVariableValue values[] = {{.variable_id = "debt", .number = 5}, {.variable_id = "mood", .name = "ill"}};
  TcWeather storm = {.type = TC_WEATHER_STORM};
  TcInterruption thief = {.id = "thief", .type = TC_EVENT_COMBAT, .target_location_id = "forge"};
  print_commands(run, tc_run_advance(run, 600));
  print_commands(run, tc_run_set_variables_sized(run, values, 2, sizeof *values));
  print_commands(run, tc_run_set_weather_sized(run, &storm, sizeof storm));
  print_commands(run, tc_run_raise_sized(run, &thief, sizeof thief));
  TcNpcState state;
  if (tc_run_state_sized(run, "ivo", &state, sizeof state) == TC_OK) puts(state.interruption_id);
  print(tc_run_save(run));
  printf("%s", tc_engine_message(engine));
  tc_engine_destroy(engine);
  return 0;
}
