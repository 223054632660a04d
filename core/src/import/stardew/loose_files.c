#include "import/stardew/loose_files.h"

#include "base/sort.h"
#include "import/stardew/entries.h"
#include "import/stardew/game.h"
#include "import/stardew/report.h"
#include "import/stardew/script.h"

enum { SAMPLE_SIZE = 120, FIRST_ANIMATION_WORD = 3 };

static const char *folder_name(SdvMod *mod, const SdvFile *file) {
  const char *end = tc_sdv_base_name(file->path);
  return end == file->path ? "" : tc_sdv_base_name(tc_sdv_trim(mod->arena, file->path, end - 1));
}

static bool is_named_a_schedule(const SdvMod *mod, const SdvFile *file) {
  return mod->files.count == 1 || tc_sdv_after_match(tc_sdv_base_name(file->path), "schedule");
}

bool tc_sdv_may_be_schedule(SdvMod *mod, const SdvFile *file) {
  if (is_named_a_schedule(mod, file) || tc_sdv_file_contains(file, "schedules/")) return true;
  const char *bytes = file->content.bytes;
  for (size_t i = 0; i + 1 < file->content.size; i++) {
    if (bytes[i] != '"' || !tc_is_digit(bytes[i + 1])) continue;
    size_t length = 1;
    while (length < SAMPLE_SIZE && i + length < file->content.size && bytes[i + length] != '"') length++;
    if (tc_sdv_looks_like_script(mod, tc_sdv_trim(mod->arena, bytes + i + 1, bytes + i + length))) return true;
  }
  return false;
}

static bool is_for_days(SdvMod *mod, const char *key) {
  return tc_sdv_name_index(SDV_SEASONS "," SDV_WEEKDAYS ",rain,marriage",
                           tc_sdv_trim(mod->arena, key, key + strcspn(key, "_"))) >= 0;
}

/* Dialogue has the same keys, so the values decide. If every script is broken, it is enough that a schedule's key has
 * something other than a sentence. */
bool tc_sdv_is_bare_schedule(SdvMod *mod, const SdvFile *file) {
  bool has_days = false, has_remnant = false, has_prose = false;
  SDV_EACH_JSON (member, &file->root) {
    const char *key = member.json.key, *text = member.json.string;
    if (!key || !text || *key == '$') continue;
    if (tc_sdv_looks_like_script(mod, text)) return true;
    has_prose |= !tc_is_digit(*text) && strpbrk(text, ".!?{");
    if (!is_for_days(mod, key)) continue;
    has_days = true;
    has_remnant |= !*text || (strpbrk(text, "0123456789") && !strpbrk(text, "!?,$#"));
  }
  bool is_for_words = tc_sdv_after_match(tc_sdv_base_name(file->path), "dialog") ||
                      tc_sdv_after_match(folder_name(mod, file), "dialog") || tc_sdv_after_match(file->path, "i18n/");
  return has_days && !has_prose && !is_for_words && (has_remnant || is_named_a_schedule(mod, file));
}

/* What is left of a file's name without its ending, and without the word "schedule" and what sets that off. */
static const char *owner_in_name(SdvMod *mod, const char *name) {
  const char *dot = strrchr(name, '.'), *start = name, *end = dot ? dot : name + strlen(name);
  const char *after = tc_sdv_after_match(name, "schedule");
  if (after && after <= end) {
    const char *separator = after + (*after == 's');
    if (after - strlen("schedule") == name && separator < end && tc_is_separator(*separator))
      start = separator + 1;
    else
      end = after - strlen("schedule");
    while (end > start && (tc_is_separator(end[-1]) || end[-1] == '.')) end--;
  }
  return tc_sdv_trim(mod->arena, start, end);
}

/* Whether a point has an animation such as mira_sit, or dialogue from Strings\schedules\Mira. With `by_map`, a map such
 * as Custom_MiraHouse counts too. */
static bool point_names(SdvMod *mod, const char *point, const char *name, bool by_map) {
  SdvStrings words = tc_sdv_split(mod->arena, point, ' ');
  for (int i = 1; i < words.count; i++) {
    const char *rest = tc_sdv_after_prefix(words.items[i], name);
    if (i >= FIRST_ANIMATION_WORD && rest && *rest == '_') return true;
  }
  const char *rest =
      by_map && words.count > 1 ? tc_sdv_after_match(words.items[1], tc_arena_format(mod->arena, "_%s", name)) : NULL;
  return (rest && *rest) || tc_sdv_after_match(point, tc_arena_format(mod->arena, "\\%s:", name));
}

static bool scripts_name(SdvMod *mod, const SdvFile *file, const char *name, bool by_map) {
  SDV_EACH_JSON (member, &file->root) {
    SdvStrings points = tc_sdv_split(mod->arena, member.json.string ? member.json.string : "", '/');
    TC_EACH (const char *, point, points)
      if (*name && point_names(mod, *point, name, by_map)) return true;
  }
  return false;
}

static bool is_grouping(const char *folder) {
  return tc_sdv_after_match(folder, "schedule") || tc_sdv_after_match(folder, "NPC") ||
         tc_sdv_name_index(",.,..,assets,data", folder) >= 0;
}

static const TcSymbol *folder_key(SdvMod *mod, const SdvFile *file) {
  return tc_sdv_intern_lowercase(mod, tc_sdv_folder_of(mod, file->path));
}

static void give_folder(SdvMod *mod, const SdvFile *file, const char *owner) {
  if (tc_sdv_index_of_or_add(mod, SDV_FOLDERS, folder_key(mod, file), mod->folder_owners.count) < 0)
    *TC_PUSH(mod->arena, mod->folder_owners) = owner;
}

void tc_sdv_note_patched_folder(SdvMod *mod, const SdvFile *file) {
  const char *folder = folder_name(mod, file);
  if (mod->current_npc && !is_grouping(folder) && tc_sdv_after_match(mod->current_npc->name->text, folder))
    give_folder(mod, file, mod->current_npc->name->text);
}

/* Schedules/Mira/ is Mira's, where Schedules/Guards/ is more likely to hold a file for each guard. */
static void note_folder(SdvMod *mod, const SdvFile *file) {
  const char *folder = folder_name(mod, file);
  if (is_grouping(folder)) return;
  bool is_filed_by_name = tc_sdv_after_match(file->path, tc_arena_format(mod->arena, "schedules/%s/", folder)) &&
                          *folder != tc_lower(*folder) && folder[strlen(folder) - 1] != 's';
  const char *named = owner_in_name(mod, tc_sdv_base_name(file->path));
  bool is_named_for_map =
      tc_sdv_name_index(tc_sdv_indoor_maps, named) >= 0 || tc_sdv_name_index(tc_sdv_outdoor_maps, named) >= 0;
  if (is_filed_by_name || is_named_for_map || tc_sdv_name_index(tc_sdv_base_game_npcs, folder) >= 0 ||
      tc_sdv_find_file(mod, tc_sdv_folder_of(mod, file->path), "schedule.json") ||
      scripts_name(mod, file, folder, false))
    give_folder(mod, file, folder);
}

/* Only a patch can say whose schedule a file is. Without one, it goes by the file's name if the scripts bear that out,
 * and next by a folder that is one NPC's. */
static const char *guess_owner(SdvMod *mod, const SdvFile *file) {
  const char *named = owner_in_name(mod, tc_sdv_base_name(file->path)), *folder = folder_name(mod, file);
  int owner = tc_map_get(&mod->name_tables[SDV_FOLDERS], tc_address_key(folder_key(mod, file)));
  bool is_anothers = !tc_equal_ignoring_case(named, folder) &&
                     (tc_sdv_name_index(tc_sdv_base_game_npcs, named) >= 0 || scripts_name(mod, file, named, true));
  if (owner >= 0 && !is_anothers) return mod->folder_owners.items[owner];
  return *named ? named : is_grouping(folder) ? "NPC" : folder;
}

static void read_bare_schedule(SdvMod *mod, SdvFile *file) {
  SdvNpc *npc = tc_sdv_set_current_npc(mod, guess_owner(mod, file));
  SdvCondition *when = TC_NEW(mod->arena, SdvCondition, 1);
  if (npc->loads.count) {
    SdvVariable *choice = tc_sdv_open_variable(mod, tc_arena_format(mod->arena, "File:%s", TC_ID(npc->name)), "");
    tc_sdv_set_term(mod, when, choice,
                    tc_sdv_find_or_add_value(mod, choice, tc_arena_format(mod->arena, "%d", npc->loads.count + 1)));
    TcIssue *issue =
        tc_sdv_report(mod, TC_STARDEW_LOAD_CONFLICT, (SdvSpan){file->root.at, 1},
                      "By its name, this is another whole schedule for %s, and the game loads only one. It "
                      "plays under the flag \"%s=%d\". Give the mod's content.json to say which is loaded when.",
                      TC_ID(npc->name), choice->name, npc->loads.count + 1);
    if (issue) tc_relate(mod->issues, issue, npc->loads.items[0]->at, "The first is here.");
    tc_sdv_downgrade_to_warning(mod, issue);
  }
  tc_sdv_add_load(mod, &file->root, (SdvLoad){.when = when, .priority = npc->loads.count, .at = file->root.at});
}

static int compare_name_lengths(const void *a, const void *b) {
  return (int)strlen(tc_sdv_base_name((*(SdvFile *const *)a)->path)) -
         (int)strlen(tc_sdv_base_name((*(SdvFile *const *)b)->path));
}

void tc_sdv_read_bare_schedules(SdvMod *mod, SdvFiles files) {
  /* Of several files for one NPC, the one with the plainest name is likeliest to be the usual one. */
  TC_SORT(mod->scratch, files, compare_name_lengths);
  TC_EACH (SdvFile *, file, files) note_folder(mod, *file);
  TC_EACH (SdvFile *, file, files)
    if (!(*file)->is_used) read_bare_schedule(mod, *file);
}
