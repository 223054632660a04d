#include "import/stardew/game_assets.h"

#include "import/stardew/assets.h"
#include "import/stardew/entries.h"
#include "import/stardew/game.h"
#include "import/stardew/paths.h"

/* The game's passive festivals are left out, as game.c has them, with their conditions. */
static void read_data(SdvMod *mod) {
  static const char *const assets[] = {"Data/Characters", "Data/Locations", "Data/animationDescriptions"};
  for (int i = 0; i < TC_COUNT(assets); i++) {
    SdvFile *file = tc_sdv_find_game_file(mod, tc_arena_format(mod->arena, "%s.json", assets[i]));
    if (!file) continue;
    SdvScope scope = {.mod = mod, .pack = &(SdvPack){.file = file, .folder = ""}, .target = assets[i]};
    tc_sdv_read_asset_entries(&scope, tc_sdv_parse_file(mod, file, false));
  }
}

/* A translation, such as Abigail.fr-FR.json, and the template are no NPC's. */
static void read_if_schedule(SdvMod *mod, SdvFile *file) {
  static const SdvCondition always = {0};
  const char *name = tc_sdv_trim_before(mod->arena, tc_file_name(file->path), ".");
  if (!*name || tc_equal_ignoring_case(name, "template") ||
      file != tc_sdv_find_game_file(mod, tc_arena_format(mod->arena, SDV_SCHEDULES_FOLDER "%s.json", name)))
    return;
  const TcJson *schedule = tc_sdv_parse_file(mod, file, false);
  tc_sdv_set_current_npc(mod, name);
  if (schedule->type == TC_JSON_OBJECT)
    tc_sdv_add_load(mod, schedule, (SdvLoad){.when = &always, .priority = SDV_GAME_PRIORITY, .at = schedule->at});
}

void tc_sdv_read_game_assets(SdvMod *mod) {
  read_data(mod);
  TC_EACH (SdvFile *, file, mod->files)
    if ((*file)->origin == SDV_FROM_GAME) read_if_schedule(mod, *file);
  mod->current_npc = NULL;
}
