#include "import/stardew/files.h"

#include "base/sort.h"
#include "import/stardew/json_values.h"
#include "import/stardew/paths.h"
#include "maps/map_file.h"
#include "json/encoding.h"

static const char *const top_folders[] = {
    [SDV_FROM_MOD] = "", [SDV_FROM_OTHER_MOD] = ":mods/", [SDV_FROM_GAME] = ":game/"};

static int compare_files_by_path(const void *left, const void *right) {
  const SdvFile *const *a = left, *const *b = right;
  return strcmp((*a)->path, (*b)->path);
}

static void add_file(SdvMod *mod, const TcFile *given, SdvOrigin origin, const char *path) {
  SdvFile file = {.path =
                      tc_sdv_normalize_path(mod->arena, tc_arena_format(mod->arena, "%s%s", top_folders[origin], path)),
                  .origin = origin,
                  .content = given->content,
                  .source = {.dialect = TC_DIALECT_NEWTONSOFT,
                             .document = "import",
                             .file = given->path,
                             .is_external = origin != SDV_FROM_MOD}};
  *TC_PUSH(mod->arena, mod->files) = tc_copy(mod->arena, &file, sizeof file);
}

/* The topmost folder that is laid out as the game's, since a mod further down may copy that. NULL if there is none. */
static const char *find_content_folder(SdvMod *mod, const TcStardewFiles *given) {
  static const char *const subfolders[] = {SDV_SCHEDULES_FOLDER, "Data/", "Maps/"};
  char *content = NULL;
  for (size_t i = 0; i < given->game_count; i++) {
    const char *folder = tc_sdv_folder_of(mod->arena, tc_sdv_normalize_path(mod->arena, given->game[i].path));
    for (int j = 0; j < TC_COUNT(subfolders) && !tc_sdv_contains(tc_file_name(given->game[i].path), ".xnb"); j++) {
      int length = (int)strlen(folder) - (int)strlen(subfolders[j]);
      bool is_in_it =
          length >= 0 && (!length || folder[length - 1] == '/') && tc_sdv_starts_with(folder + length, subfolders[j]);
      if (!is_in_it || (content && (int)strlen(content) <= length)) continue;
      content = tc_copy(mod->arena, folder, (size_t)length + 1);
      content[length] = '\0';
    }
  }
  return content;
}

static void add_game_files(SdvMod *mod, const TcStardewFiles *given) {
  const char *content = find_content_folder(mod, given);
  mod->has_game = content != NULL;
  if (given->game_count && !content)
    tc_report(
        mod->issues, TC_STARDEW_NOT_CHECKED, 0, NULL,
        "Not checked against the game: none of its files is an unpacked one in Characters/schedules, Data or Maps.");
  for (size_t i = 0; content && i < given->game_count; i++) {
    const char *path = tc_sdv_after_prefix(tc_sdv_normalize_path(mod->arena, given->game[i].path), content);
    if (path) add_file(mod, &given->game[i], SDV_FROM_GAME, path);
  }
}

void tc_sdv_add_files(SdvMod *mod, const TcStardewFiles *given) {
  TC_ASSERT(!mod->files.count);
  mod->own_file_count = (int)given->mod_count;
  /* An issue that has no place points at the first source, which must not be someone else's. */
  if (given->game_count || given->other_count) {
    TcSource first = {.text = "", .document = "import", .file = given->mod_count ? given->mod[0].path : NULL};
    tc_add_source(mod->issues, tc_copy(mod->arena, &first, sizeof first));
  }
  for (size_t i = 0; i < given->mod_count; i++) add_file(mod, &given->mod[i], SDV_FROM_MOD, given->mod[i].path);
  for (size_t i = 0; i < given->other_count; i++)
    add_file(mod, &given->others[i], SDV_FROM_OTHER_MOD, given->others[i].path);
  add_game_files(mod, given);
  TC_SORT(mod->scratch, mod->files, compare_files_by_path);
  for (int i = 0; i < mod->files.count; i++) {
    SdvFile *file = mod->files.items[i];
    int earlier = tc_sdv_add_if_absent(mod, SDV_FILES, tc_sdv_intern_lowercase(mod, file->path), i);
    file->is_used = earlier >= 0 || tc_is_map_file_path(file->path);
  }
}

SdvFile *tc_sdv_find_file(SdvMod *mod, const char *folder, const char *path) {
  const char *full_path = tc_sdv_normalize_path(mod->arena, tc_arena_format(mod->arena, "%s%s", folder, path));
  int index = tc_sdv_index_of(mod, SDV_FILES, tc_sdv_intern_lowercase(mod, full_path));
  return index < 0 ? NULL : mod->files.items[index];
}

SdvFile *tc_sdv_find_game_file(SdvMod *mod, const char *path) {
  return tc_sdv_find_file(mod, top_folders[SDV_FROM_GAME], path);
}

bool tc_sdv_is_own(const SdvMod *mod, TcSourceOffset at) {
  return !at || !tc_source_at(&mod->issues->sources, at)->is_external;
}

bool tc_sdv_file_contains(const SdvFile *file, const char *text) {
  const char *bytes = file->content.bytes, *wanted = text;
  for (size_t i = 0; i < file->content.size && *wanted; i++) {
    char c = tc_lower(bytes[i]);
    if (!c) continue; /* Half of a UTF-16 unit. */
    if (c != *wanted) wanted = text;
    if (c == *wanted) wanted++;
  }
  return !*wanted;
}

const TcJson *tc_sdv_parse_file(SdvMod *mod, SdvFile *file, bool reports_errors) {
  if (file->is_parsed) return &file->root;
  if (file->origin != SDV_FROM_MOD) reports_errors = false;
  TcIssues discarded = {.arena = mod->arena};
  TcIssues *issues = reports_errors ? mod->issues : &discarded;
  bool is_text = tc_decode_source(mod->arena, issues, &file->source, file->content);
  if (!reports_errors) {
    /* Later issues may still point into the file, so it needs offsets among the real list's sources. */
    file->source.base = 0;
    tc_add_source(mod->issues, &file->source);
  }
  TcDocument document;
  if (is_text && tc_parse_document(&document, mod->arena, issues, &file->source)) file->root = document.root;
  /* The unpacker xnbcli wraps each asset in the details of its .xnb file. */
  if (file->origin == SDV_FROM_GAME && tc_sdv_has_member(&file->root, "readers"))
    file->root = tc_sdv_json_member(&file->root, "content");
  file->is_parsed = true;
  return &file->root;
}
