/* Written against the first release's header, with every struct filled by position. Never edit it. */
#include <townclock.h>

#include "smithy.h"

#include <stdio.h>
#include <stdlib.h>

static void *resize(void *user, void *block, size_t old_size, size_t size) {
  *(size_t *)user += size - old_size;
  if (size) return realloc(block, size);
  free(block);
  return NULL;
}

static bool note_progress(void *user, int done, int total) { return *(bool *)user = done <= total; }

static void print_commands(TcRun run, TcStatus status) {
  TcCommands commands = tc_run_commands(run);
  for (int i = 0; status == TC_OK && i < commands.count; i++)
    printf("%d %s %s\n", commands.items[i].minute, tc_command_kind_name(commands.items[i].kind),
           commands.items[i].target_location_id);
}

int main(void) {
  size_t bytes = 0;
  bool has_progressed = false;
  TcAllocator allocator = {resize, &bytes};
  TcInput contract = {smithy, sizeof smithy - 1}, plain_day = {NULL, 0};
  TcSearchOptions options = {1e6, 1, 1, note_progress, &has_progressed};
  TcFile files[] = {{"Ivo.json", {schedule, sizeof schedule - 1}}, {"Oda.json", {schedule, sizeof schedule - 1}}};
  TcResult (*verify)(const TcAllocator *, TcInput, TcSearchOptions) = tc_verify;
  if (!is_valid(verify(&allocator, contract, options)) || !has_progressed ||
      !is_valid(tc_import_stardew(&allocator, files, 2)))
    return 1;

  TcEngine *engine = tc_engine_create(&allocator);
  TcTown town = {NULL, 0};
  TcRun run = {NULL, 0};
  if (!is_valid(tc_town_open(engine, contract, &town)) || !is_valid(tc_town_start(town, plain_day, &run))) return 1;
  /* NOLINTNEXTLINE(clang-diagnostic-missing-field-initializers): it has grown since */
  TcWeather storm = {TC_WEATHER_STORM, "gale", true, 4.5, 0.9, true, true, TC_NO};
  TcInterruption thief = {"thief", TC_EVENT_COMBAT, "ivo", true, 900, "forge", "Fight", "Guard", false, false, false};
  print_commands(run, tc_run_advance(run, 600));
  print_commands(run, tc_run_set_weather(run, &storm));
  print_commands(run, tc_run_raise(run, &thief));
  TcNpcState state;
  if (tc_run_state(run, "ivo", &state) == TC_OK) printf("%s %s\n", state.interruption_id, state.behavior_tag);
  tc_engine_destroy(engine);
  return bytes != 0;
}
