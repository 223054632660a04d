#include "import/stardew/files.h"

#include "base/sort.h"
#include "import/stardew/paths.h"
#include "json/encoding.h"

static int compare_files_by_path(const void *left, const void *right) {
  const SdvFile *const *a = left, *const *b = right;
  return strcmp((*a)->path, (*b)->path);
}

void tc_sdv_add_files(SdvMod *mod, const TcFile *files, size_t count) {
  TC_ASSERT(!mod->files.count);
  for (size_t i = 0; i < count; i++) {
    SdvFile file = {.path = tc_sdv_normalize_path(mod->arena, files[i].path),
                    .content = files[i].content,
                    .source = {.dialect = TC_DIALECT_NEWTONSOFT, .document = "import", .file = files[i].path}};
    *TC_PUSH(mod->arena, mod->files) = tc_copy(mod->arena, &file, sizeof file);
  }
  TC_SORT(mod->scratch, mod->files, compare_files_by_path);
  for (int i = 0; i < mod->files.count; i++) {
    SdvFile *file = mod->files.items[i];
    int earlier = tc_sdv_add_if_absent(mod, SDV_FILES, tc_sdv_intern_lowercase(mod, file->path), i);
    file->is_used = earlier >= 0;
  }
}

SdvFile *tc_sdv_find_file(SdvMod *mod, const char *folder, const char *path) {
  const char *full_path = tc_sdv_normalize_path(mod->arena, tc_arena_format(mod->arena, "%s%s", folder, path));
  int index = tc_sdv_index_of(mod, SDV_FILES, tc_sdv_intern_lowercase(mod, full_path));
  return index < 0 ? NULL : mod->files.items[index];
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
  file->is_parsed = true;
  return &file->root;
}
