#include "base/paths.h"

#include "base/spelling.h"
#include "base/text.h"

static bool is_slash(char c) { return c == '/' || c == '\\'; }

bool tc_is_absolute(const char *path) {
  return is_slash(*path) || (tc_is_letter(path[0]) && path[1] == ':' && is_slash(path[2]));
}

const char *tc_file_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

static void append_step(TcText *path, const char *step, size_t length) {
  if (!length || (length == 1 && *step == '.')) return;
  const char *last = tc_file_name(tc_text_string(path));
  if (length == 2 && !memcmp(step, "..", 2) && *last && strcmp(last, "..") != 0) {
    path->size = (size_t)(last - path->bytes);
    if (path->size > 1) path->size--;
    return;
  }
  if (*last) tc_append_char(path, '/');
  tc_append_bytes(path, step, length);
}

const char *tc_join_path(TcArena *arena, const char *folder, const char *path) {
  TcText joined = {.arena = arena};
  if (!tc_is_absolute(path)) tc_append(&joined, folder);
  if (is_slash(*path)) tc_append_char(&joined, '/');
  while (*path) {
    size_t length = strcspn(path, "/\\");
    append_step(&joined, path, length);
    path += length + (path[length] != '\0');
  }
  return tc_text_string(&joined);
}

const char *tc_folder_of(TcArena *arena, const char *path) {
  size_t length = (size_t)(tc_file_name(path) - path);
  return tc_substring(arena, path, length > 1 ? length - 1 : length);
}

const char *tc_path_below(const char *folder, const char *path) {
  size_t length = strlen(folder);
  if (strncmp(folder, path, length) != 0 || (!length && tc_is_absolute(path))) return NULL;
  const char *rest = path + length;
  if (length && folder[length - 1] != '/' && *rest && *rest++ != '/') return NULL;
  bool leads_up = rest[0] == '.' && rest[1] == '.' && (!rest[2] || rest[2] == '/');
  return leads_up ? NULL : rest;
}

const char *tc_relative_path(TcArena *arena, const char *folder, const char *path) {
  for (const char *up = "";; up = tc_join_path(arena, up, "..")) {
    const char *rest = tc_path_below(folder, path), *name = tc_file_name(folder);
    if (rest) return tc_join_path(arena, up, rest);
    if (!*folder && !tc_is_absolute(path)) return tc_join_path(arena, up, path);
    if (!*name || !strcmp(name, "..")) return path;
    folder = tc_folder_of(arena, folder);
  }
}

bool tc_has_extension(const char *path, const char *extension) {
  const char *dot = strrchr(path, '.');
  return dot && tc_equal_ignoring_case(dot + 1, extension);
}

bool tc_is_table_path(const char *path) {
  return tc_has_extension(path, "csv") || tc_has_extension(path, "tsv") || tc_has_extension(path, "xlsx");
}

bool tc_is_data_path(const char *path) {
  return tc_has_extension(path, "json") || tc_has_extension(path, "jsonc") || tc_is_table_path(path);
}
