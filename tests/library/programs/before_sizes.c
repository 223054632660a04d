/* Written against tests/fixtures/c-api/townclock.h, with the structs that it added filled by position. Never edit it.
 */
#include <townclock.h>

#include "smithy.h"

#include <stdio.h>

int main(void) {
  static const char root[] = "{\"include\":[\"yard.json\"]}", lane[] = "{\"npcs\":[{\"id\":\"oda\"}]}";
  TcPart parts[] = {{"town.json", {root, sizeof root - 1}, TC_PART_MAY_LEAVE_FOLDER},
                    {"yard.json", {lane, sizeof lane - 1}, 0}};
  TcFile mod = {"Ivo.json", {schedule, sizeof schedule - 1}}, map = {"yard.tmj", {yard, sizeof yard - 1}};
  TcStardewFiles files = {&mod, 1, NULL, 0, NULL, 0};
  TcTiledOptions options = {2, NULL, 0, NULL, 0};
  printf("%d %d %d\n", is_valid(tc_bundle(NULL, tc_parts(parts, 2))), is_valid(tc_import_stardew_with(NULL, files)),
         is_valid(tc_import_tiled(NULL, &map, 1, options)));

  TcEngine *engine = tc_engine_create(NULL);
  TcInput contract = {smithy, sizeof smithy - 1}, plain_day = {NULL, 0};
  TcTown town;
  TcRun run;
  if (!is_valid(tc_town_open(engine, contract, &town)) || !is_valid(tc_town_start(town, plain_day, &run))) return 1;
  TcVariableValue values[] = {{"debt", NULL, 5}, {"mood", "ill", 0}};
  TcWeather storm = {TC_WEATHER_NONE, NULL, false, 0, 0, false, false, TC_BY_DEFAULT, "Storm"};
  TcNpcState state;
  if (tc_run_set_variables(run, values, 2) == TC_OK && tc_run_advance(run, 600) == TC_OK &&
      tc_run_set_weather(run, &storm) == TC_OK && tc_run_state(run, "ivo", &state) == TC_OK)
    printf("%s %s\n", state.target_location_id, state.slot_id ? state.slot_id : "-");
  tc_engine_destroy(engine);
  return 0;
}
