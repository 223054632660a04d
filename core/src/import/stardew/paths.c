#include "import/stardew/paths.h"

#include "import/stardew/strings.h"

static bool ends_in_dot_step(const char *start, const char *end) {
  return end > start && end[-1] == '.' && (end - 1 == start || end[-2] == '/');
}

const char *tc_sdv_normalize_path(TcArena *arena, const char *path) {
  char *normal = TC_NEW(arena, char, strlen(path) + 1), *end = normal;
  for (; *path; path++) {
    if (*path != '/' && *path != '\\')
      *end++ = *path;
    else if (ends_in_dot_step(normal, end))
      *--end = '\0';
    else if (end == normal || end[-1] != '/')
      *end++ = '/';
  }
  return normal;
}

const char *tc_sdv_folder_of(TcArena *arena, const char *path) {
  size_t length = (size_t)(tc_file_name(path) - path);
  return memcpy(TC_NEW(arena, char, length + 1), path, length);
}

const char *tc_sdv_folder_name(TcArena *arena, const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? tc_file_name(tc_sdv_trim(arena, path, slash)) : "";
}

bool tc_sdv_leaves_folder(const char *path) {
  return *path == '/' || strchr(path, ':') || tc_sdv_starts_with(path, "../") || tc_sdv_contains(path, "/../");
}
