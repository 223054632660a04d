#include "import/stardew/loose_files.h"

#include "base/numbers.h"
#include "base/sort.h"
#include "import/stardew/entries.h"
#include "import/stardew/game.h"
#include "import/stardew/json_values.h"
#include "import/stardew/owners.h"
#include "import/stardew/patches.h"
#include "import/stardew/paths.h"
#include "import/stardew/report.h"
#include "import/stardew/steps.h"

/* How much of a string it takes to tell a script. */
enum { SAMPLE_LENGTH = 120 };

typedef TC_LIST(SdvFile *) Files;

/* A file in a pack's folder is never loose: the game reads only those that content.json leads to. */
static bool is_loose(const SdvMod *mod, const SdvFile *file) {
  if (file->origin != SDV_FROM_MOD) return false;
  TC_EACH (SdvPack *, pack, mod->packs) {
    const char *rest = tc_sdv_after_prefix(file->path, (*pack)->folder);
    if (rest && !tc_sdv_leaves_folder(rest)) return false;
  }
  return !file->is_used;
}

/* The only file that was given is meant as a schedule, whatever its name. */
static bool is_meant_as_schedule(const SdvMod *mod, const SdvFile *file) {
  return mod->own_file_count == 1 || tc_sdv_contains(tc_file_name(file->path), "schedule");
}

/* Goes by the file's name and raw bytes, as it may be malformed. */
static bool may_hold_schedule(const SdvMod *mod, const SdvFile *file) {
  if (is_meant_as_schedule(mod, file) || tc_sdv_file_contains(file, "schedules/")) return true;
  const char *bytes = file->content.bytes;
  size_t size = file->content.size;
  for (size_t quote = 0; quote + 1 < size; quote++) {
    if (bytes[quote] != '"' || !tc_is_digit(bytes[quote + 1])) continue;
    size_t end = quote + 1;
    while (end < size && end - quote < SAMPLE_LENGTH && bytes[end] != '"') end++;
    if (tc_sdv_looks_like_script(mod->arena, tc_sdv_trim(mod->arena, bytes + quote + 1, bytes + end))) return true;
  }
  return false;
}

static bool is_day_key(TcArena *arena, const char *key) {
  return tc_sdv_is_listed(SDV_SEASONS "," SDV_WEEKDAYS ",rain,marriage", tc_sdv_trim_before(arena, key, "_"));
}

static bool looks_like_prose(const char *text) { return !tc_is_digit(*text) && strpbrk(text, ".!?{"); }

/* It is empty, or has a number and none of dialogue's punctuation. */
static bool looks_like_broken_script(const char *text) {
  return !*text || (strpbrk(text, "0123456789") && !strpbrk(text, "!?,$#"));
}

static bool has_dialogue_path(TcArena *arena, const SdvFile *file) {
  return tc_sdv_contains(tc_file_name(file->path), "dialog") ||
         tc_sdv_contains(tc_sdv_folder_name(arena, file->path), "dialog") || tc_sdv_contains(file->path, "i18n/");
}

/* Dialogue has the same keys as a schedule, so the values decide. If every script is broken, it is enough that the keys
 * are for days and no value is a sentence. */
static bool is_schedule(const SdvMod *mod, const SdvFile *file) {
  TC_ASSERT(file->is_parsed);
  bool has_day_key = false, has_broken_script = false, has_prose = false;
  TC_JSON_EACH (member, &file->root) {
    const char *key = member.key, *text = member.string;
    if (!key || !text || *key == '$') continue;
    if (tc_sdv_looks_like_script(mod->arena, text)) return true;
    if (looks_like_prose(text)) has_prose = true;
    if (!is_day_key(mod->arena, key)) continue;
    has_day_key = true;
    if (looks_like_broken_script(text)) has_broken_script = true;
  }
  if (!has_day_key || has_prose || has_dialogue_path(mod->arena, file)) return false;
  return has_broken_script || is_meant_as_schedule(mod, file);
}

/* Parses a loose file and, if it has Changes, reads them. Returns whether it has. */
static bool read_if_patches(SdvMod *mod, SdvFile *file) {
  const TcJson *root = tc_sdv_parse_file(mod, file, may_hold_schedule(mod, file));
  if (!tc_sdv_has_member(root, "Changes")) return false;
  tc_sdv_read_patches(mod, tc_sdv_new_pack(mod, file, false));
  tc_sdv_note_folder_of_patches(mod, file);
  return true;
}

/* An NPC's second file, and each after it, is loaded only under a flag of its own. */
static void put_under_flag(SdvMod *mod, const SdvFile *file, SdvCondition *when) {
  const SdvNpc *npc = mod->current_npc;
  const char *number = tc_arena_format(mod->arena, "%d", npc->loads.count + 1);
  SdvVariable *choice = tc_sdv_open_variable(mod, tc_arena_format(mod->arena, "File:%s", TC_ID(npc->name)), "");
  tc_sdv_set_term(mod, when, choice, tc_sdv_find_or_add_value(mod, choice, number));
  TcIssue *issue =
      tc_sdv_report(mod, TC_STARDEW_LOAD_CONFLICT, (SdvSpan){.at = file->root.at, .length = 1},
                    "By its name, this is another whole schedule for %s, and the game loads only one. It "
                    "plays under the flag \"%s=%s\". Give the mod's content.json to say which is loaded when.",
                    TC_ID(npc->name), choice->name, number);
  tc_sdv_relate(mod, issue, (SdvSpan){.at = npc->loads.items[0]->at}, "The first is here.");
  tc_sdv_downgrade_to_warning(mod, issue);
}

/* The mod's file takes the place of whatever the game and other mods load. */
static void drop_external_loads(const SdvMod *mod, SdvNpc *npc) {
  int kept = 0;
  TC_EACH (const SdvLoad *, load, npc->loads)
    if (tc_sdv_is_own(mod, (*load)->at)) npc->loads.items[kept++] = *load;
  npc->loads.count = kept;
  kept = 0;
  TC_EACH (const SdvEntry, entry, npc->entries)
    if (!entry->load || tc_sdv_is_own(mod, entry->load->at)) npc->entries.items[kept++] = *entry;
  npc->entries.count = kept;
}

static void read_schedule(SdvMod *mod, const SdvFile *file) {
  SdvNpc *npc = tc_sdv_set_current_npc(mod, tc_sdv_guess_owner(mod, file));
  drop_external_loads(mod, npc);
  SdvCondition *when = TC_NEW(mod->arena, SdvCondition, 1);
  if (npc->loads.count) put_under_flag(mod, file, when);
  tc_sdv_add_load(mod, &file->root, (SdvLoad){.when = when, .priority = npc->loads.count, .at = file->root.at});
}

static int compare_files_by_name_length(const void *left, const void *right) {
  const SdvFile *const *a = left, *const *b = right;
  return tc_compare((int)strlen(tc_file_name((*a)->path)), (int)strlen(tc_file_name((*b)->path)));
}

void tc_sdv_read_loose_files(SdvMod *mod) {
  /* Files that include others go first, as those others are then no longer loose. */
  TC_EACH (SdvFile *, file, mod->files)
    if (is_loose(mod, *file) && tc_sdv_file_contains(*file, "\"include\"")) read_if_patches(mod, *file);
  Files schedules = {0};
  TC_EACH (SdvFile *, file, mod->files) {
    if (!is_loose(mod, *file) || read_if_patches(mod, *file)) continue;
    if (is_schedule(mod, *file)) *TC_PUSH(mod->arena, schedules) = *file;
  }

  /* Of several files for one NPC, the one with the shortest name is likeliest to be the usual one. */
  TC_SORT(mod->scratch, schedules, compare_files_by_name_length);
  TC_EACH (SdvFile *, file, schedules) tc_sdv_note_folder_of_schedule(mod, *file);
  /* A later file of patches may have loaded one of them. */
  TC_EACH (SdvFile *, file, schedules)
    if (!(*file)->is_used) read_schedule(mod, *file);
}
