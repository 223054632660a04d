/* A game loop in miniature: it opens a contract, lets a day go by with a shower and a fight, and prints what the game
 * would have its NPCs do. It saves at 12:10, and can go on from that save.
 *
 *   cc main.c $(pkg-config --cflags --libs townclock) -o game-loop
 *   ./game-loop millbrook.json mara save.json     plays the day, and saves on the way
 *   ./game-loop millbrook.json mara save.json     a second time: goes on from the save */
#include <townclock.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RAIN_STARTS = 12 * 60, FIGHT_STARTS = 12 * 60 + 5, SAVE = 12 * 60 + 10, FIGHT_ENDS = 12 * 60 + 25 };
enum { RAIN_ENDS = 14 * 60, DAY_ENDS = 24 * 60 };

/* The caller frees the bytes, which are NULL if the file cannot be read. */
static TcInput read_file(const char *path) {
  TcInput input = {NULL, 0};
  FILE *file = fopen(path, "rb");
  if (!file) return input;
  long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  void *bytes = size >= 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)size + 1) : NULL;
  if (bytes) input.size = fread(bytes, 1, (size_t)size, file);
  input.bytes = bytes;
  fclose(file);
  return input;
}

/* Frees the result, and says whether it was valid. */
static bool succeeded(TcResult result) {
  bool is_valid = result.valid;
  tc_result_free(&result);
  return is_valid;
}

/* A real game would start a walk or an animation here. */
static bool obey(TcRun run, TcStatus status, const char *npc_id) {
  TcCommands commands = tc_run_commands(run);
  for (int i = 0; status == TC_OK && i < commands.count; i++) {
    const TcCommand *command = &commands.items[i];
    if (!command->issued || strcmp(command->npc_id, npc_id) != 0) continue;
    printf("%02d:%02d %-9s %-12s %s\n", command->minute / 60, command->minute % 60, tc_command_kind_name(command->kind),
           command->target_location_id ? command->target_location_id : "-", command->behavior_tag);
  }
  return status == TC_OK;
}

static bool save(TcRun run, const char *path) {
  TcResult snapshot = tc_run_save(run);
  FILE *file = snapshot.valid ? fopen(path, "wb") : NULL;
  bool is_saved = file && fwrite(snapshot.json, 1, snapshot.size, file) == snapshot.size;
  if (file && fclose(file) != 0) is_saved = false;
  if (snapshot.valid && !is_saved) perror(path);
  tc_result_free(&snapshot);
  return is_saved;
}

static bool play_minute(TcRun run, const char *npc_id, const char *save_path) {
  const TcWeather rain = {.type = TC_WEATHER_RAIN}, clouds = {.type = TC_WEATHER_CLOUDY};
  const TcInterruption wolves = {.id = "wolves", .type = TC_EVENT_COMBAT, .npc_id = npc_id};
  if (!obey(run, tc_run_advance(run, 1), npc_id)) return false;
  switch (tc_run_minute(run)) {
  case RAIN_STARTS: return obey(run, tc_run_set_weather(run, &rain), npc_id);
  case FIGHT_STARTS: return obey(run, tc_run_raise(run, &wolves), npc_id);
  case SAVE: return save(run, save_path);
  case FIGHT_ENDS: return obey(run, tc_run_resolve(run, wolves.id, npc_id), npc_id);
  case RAIN_ENDS: return obey(run, tc_run_set_weather(run, &clouds), npc_id);
  default: return true;
  }
}

int main(int argc, char **argv) {
  TcInput contract = {NULL, 0}, plain_day = {NULL, 0};
  if (argc == 4) contract = read_file(argv[1]);
  if (!contract.bytes) {
    fprintf(stderr, "Usage: game-loop CONTRACT NPC SAVE_FILE\n");
    return 2;
  }
  TcInput saved = read_file(argv[3]);
  TcEngine *engine = tc_engine_create(NULL);
  TcTown town;
  TcRun run;
  bool is_well = succeeded(tc_town_open(engine, contract, &town)) && succeeded(tc_town_start(town, plain_day, &run)) &&
                 (!saved.bytes || succeeded(tc_run_restore(run, saved)));
  while (is_well && tc_run_minute(run) < DAY_ENDS) is_well = play_minute(run, argv[2], argv[3]);
  if (!is_well) fprintf(stderr, "%s\n", tc_engine_message(engine));

  tc_engine_destroy(engine);
  free((void *)contract.bytes);
  free((void *)saved.bytes);
  return !is_well;
}
