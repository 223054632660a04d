#include "import/stardew/owners.h"

#include "import/stardew/game.h"
#include "import/stardew/json_values.h"
#include "import/stardew/npc.h"
#include "import/stardew/paths.h"

/* Among a point's words. The animation is earliest in "time x y animation". */
enum { MAP_WORD = 1, EARLIEST_ANIMATION_WORD = 3 };

/* "Mira" for Mira.json, MiraSchedule.json, Mira.schedule.json or Schedules_Mira.json; "" for Schedule.json. */
static const char *npc_in_file_name(TcArena *arena, const SdvFile *file) {
  const char *name = tc_file_name(file->path), *dot = strrchr(name, '.');
  const char *start = name, *end = dot ? dot : name + strlen(name);
  const char *word_end = tc_sdv_after_match(name, "schedule");
  if (word_end && word_end <= end) {
    const char *word = word_end - strlen("schedule");
    if (*word_end == 's') word_end++;
    if (word == name && word_end < end && tc_is_separator(*word_end))
      start = word_end + 1;
    else
      end = word;
    while (end > start && (tc_is_separator(end[-1]) || end[-1] == '.')) end--;
  }
  return tc_sdv_trim(arena, start, end);
}

/* Whether a point has an animation such as mira_sit, or dialogue from Strings\schedules\Mira. With `counts_maps`, a map
 * such as Custom_MiraHouse will do too. */
static bool point_names_npc(TcArena *arena, const char *point, const char *npc, bool counts_maps) {
  SdvStrings words = tc_sdv_split(arena, point, ' ');
  for (int i = EARLIEST_ANIMATION_WORD; i < words.count; i++) {
    const char *rest = tc_sdv_after_prefix(words.items[i], npc);
    if (rest && *rest == '_') return true;
  }
  if (counts_maps && words.count > MAP_WORD) {
    const char *rest = tc_sdv_after_match(words.items[MAP_WORD], tc_arena_format(arena, "_%s", npc));
    if (rest && *rest) return true;
  }
  return tc_sdv_contains(point, tc_arena_format(arena, "\\%s:", npc));
}

static bool scripts_name_npc(TcArena *arena, const SdvFile *file, const char *npc, bool counts_maps) {
  if (!*npc) return false;
  TC_JSON_EACH (member, &file->root) {
    if (!member.string) continue;
    SdvStrings points = tc_sdv_split(arena, member.string, '/');
    TC_EACH (const char *, point, points)
      if (point_names_npc(arena, *point, npc, counts_maps)) return true;
  }
  return false;
}

/* Whether a folder's name cannot be an NPC's. */
static bool is_generic_folder(const char *name) {
  return !*name || tc_sdv_is_listed(".,..,assets,data", name) || tc_sdv_contains(name, "schedule") ||
         tc_sdv_contains(name, "NPC");
}

static const TcSymbol *folder_key(SdvMod *mod, const SdvFile *file) {
  return tc_sdv_intern_lowercase(mod, tc_sdv_folder_of(mod->arena, file->path));
}

/* The first owner that a folder is given stands. */
static void set_folder_owner(SdvMod *mod, const SdvFile *file, const char *owner) {
  if (tc_sdv_add_if_absent(mod, SDV_FOLDERS, folder_key(mod, file), mod->folder_owners.count) < 0)
    *TC_PUSH(mod->arena, mod->folder_owners) = owner;
}

void tc_sdv_note_folder_of_patches(SdvMod *mod, const SdvFile *file) {
  const char *folder = tc_sdv_folder_name(mod->arena, file->path);
  if (mod->current_npc && !is_generic_folder(folder) && tc_sdv_contains(mod->current_npc->name->text, folder))
    set_folder_owner(mod, file, mod->current_npc->name->text);
}

/* Schedules/Mira/ is Mira's, where Schedules/Guards/ is more likely to hold a file for each guard. */
static bool is_filed_under_name(TcArena *arena, const SdvFile *file, const char *folder) {
  TC_ASSERT(*folder);
  bool is_capitalized = *folder != tc_lower(*folder), is_plural = folder[strlen(folder) - 1] == 's';
  return is_capitalized && !is_plural && tc_sdv_contains(file->path, tc_arena_format(arena, "schedules/%s/", folder));
}

void tc_sdv_note_folder_of_schedule(SdvMod *mod, const SdvFile *file) {
  TcArena *arena = mod->arena;
  const char *folder = tc_sdv_folder_name(arena, file->path);
  if (is_generic_folder(folder)) return;
  const char *name = npc_in_file_name(arena, file);
  bool is_named_for_map = tc_sdv_is_listed(tc_sdv_indoor_maps, name) || tc_sdv_is_listed(tc_sdv_outdoor_maps, name);
  if (is_named_for_map || is_filed_under_name(arena, file, folder) || tc_sdv_is_listed(tc_sdv_base_game_npcs, folder) ||
      tc_sdv_find_file(mod, tc_sdv_folder_of(arena, file->path), "schedule.json") ||
      scripts_name_npc(arena, file, folder, false))
    set_folder_owner(mod, file, folder);
}

const char *tc_sdv_guess_owner(SdvMod *mod, const SdvFile *file) {
  const char *name = npc_in_file_name(mod->arena, file), *folder = tc_sdv_folder_name(mod->arena, file->path);
  bool names_other_npc = !tc_equal_ignoring_case(name, folder) && (tc_sdv_is_listed(tc_sdv_base_game_npcs, name) ||
                                                                   scripts_name_npc(mod->arena, file, name, true));
  int folder_owner = tc_sdv_index_of(mod, SDV_FOLDERS, folder_key(mod, file));
  if (folder_owner >= 0 && !names_other_npc) return mod->folder_owners.items[folder_owner];
  if (*name) return name;
  return is_generic_folder(folder) ? "NPC" : folder;
}
