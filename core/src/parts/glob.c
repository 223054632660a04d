#include "parts/glob.h"

#include "base/paths.h"
#include "base/text.h"

static TcGlob split_at_wildcard(TcArena *arena, const char *folder, const char *text) {
  const char *path = tc_join_path(arena, "", text), *start = strpbrk(path, "*?[");
  if (!start) return (TcGlob){.folder = tc_join_path(arena, folder, path), .pattern = ""};
  while (start > path && start[-1] != '/') start--;
  TcGlob glob = {.folder = tc_join_path(arena, folder, tc_substring(arena, path, (size_t)(start - path))),
                 .pattern = start};
  for (const char *c = start; *c; c++) glob.depth += *c == '/';
  if (strstr(start, "**")) glob.depth = TC_ANY_DEPTH;
  return glob;
}

TcGlobs tc_parse_glob(TcArena *arena, const char *folder, const char *text) {
  TcGlobs globs = {0};
  const char *as_written = text;
  TC_LIST(const char *) pending = {0};
  *TC_PUSH(arena, pending) = text;
  while (pending.count) {
    if (globs.count + pending.count > TC_MAX_GLOB_ALTERNATIVES) return (TcGlobs){0};
    text = pending.items[--pending.count];
    /* The first pair to close has none inside it. */
    const char *open = strchr(text, '{'), *close = open ? strchr(open, '}') : NULL;
    if (!close) {
      *TC_PUSH(arena, globs) = split_at_wildcard(arena, folder, text);
      continue;
    }
    for (open = close; *open != '{';) open--;
    const char *before = tc_substring(arena, text, (size_t)(open - text));
    for (const char *choice = open + 1; choice <= close; choice += strcspn(choice, ",}") + 1)
      *TC_PUSH(arena, pending) =
          tc_arena_format(arena, "%s%s%s", before, tc_substring(arena, choice, strcspn(choice, ",}")), close + 1);
  }
  /* A folder's real name may have braces in it. */
  if (strchr(as_written, '{') && strpbrk(as_written, "*?"))
    *TC_PUSH(arena, globs) = split_at_wildcard(arena, folder, as_written);
  return globs;
}

static bool ends_name(const char *at) { return !*at || *at == '/'; }

static const char *next_name(const char *at) {
  at += strcspn(at, "/");
  return *at ? at + 1 : at;
}

static const char *next_character(const char *at) {
  do at++;
  while (tc_is_continuation_byte((unsigned char)*at));
  return at;
}

/* Returns the pattern after the class, or NULL if the character is not in it. */
static const char *match_class(const char *pattern, char c) {
  bool is_negated = *pattern == '!' || *pattern == '^', is_listed = false;
  for (pattern += is_negated; *pattern != ']'; pattern++) {
    if (ends_name(pattern)) return NULL;
    char first = *pattern;
    if (pattern[1] == '-' && pattern[2] != ']' && !ends_name(pattern + 2)) pattern += 2;
    is_listed |= (unsigned char)c >= (unsigned char)first && (unsigned char)c <= (unsigned char)*pattern;
  }
  return is_listed != is_negated ? pattern + 1 : NULL;
}

static bool starts_with_name(const char *path, const char *name) {
  return !strncmp(path, name, strlen(name)) && ends_name(path + strlen(name));
}

static bool is_hidden(const char *name) {
  return *name == '.' || (name[0] == '~' && name[1] == '$') || starts_with_name(name, "node_modules");
}

/* On a mismatch only the last `*` takes more, so no pattern is slow. */
static bool name_matches_as(const char *pattern, const char *name, bool has_classes) {
  if (is_hidden(name) && *pattern != *name) return false;
  const char *after_star = NULL, *star_end = NULL;
  while (!ends_name(name)) {
    bool is_class = has_classes && *pattern == '[';
    const char *after_class = is_class ? match_class(pattern + 1, *name) : NULL;
    if (*pattern == '*') {
      after_star = ++pattern;
      star_end = name;
    } else if (*pattern == '?' || after_class) {
      pattern = after_class ? after_class : pattern + 1;
      name = next_character(name);
    } else if (*pattern == *name && !is_class) {
      pattern++, name++;
    } else if (after_star) {
      pattern = after_star;
      name = star_end = next_character(star_end);
    } else {
      return false;
    }
  }
  return ends_name(pattern + strspn(pattern, "*"));
}

/* A real name may have brackets in it, as "[CP] Mod" has. */
static bool name_matches(const char *pattern, const char *name) {
  return name_matches_as(pattern, name, true) ||
         (pattern[strcspn(pattern, "[/")] == '[' && name_matches_as(pattern, name, false));
}

/* The same way as name_matches_as, with names for characters and `**` for `*`. */
bool tc_glob_matches(const TcGlob *glob, const char *path) {
  const char *pattern = glob->pattern, *after_stars = NULL, *stars_end = NULL;
  while (*path) {
    if (starts_with_name(pattern, "**")) {
      after_stars = pattern = next_name(pattern);
      stars_end = path;
    } else if (*pattern && name_matches(pattern, path)) {
      pattern = next_name(pattern);
      path = next_name(path);
    } else if (after_stars && !is_hidden(stars_end)) {
      pattern = after_stars;
      path = stars_end = next_name(stars_end);
    } else {
      return false;
    }
  }
  return !*pattern;
}
