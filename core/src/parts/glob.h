/* Matches paths to globs: `*`, `?`, `[a-z]`, `{a,b}` and `**`. A wildcard passes over what nobody means to include:
 * hidden names, a spreadsheet's lock file, and node_modules. Brackets and braces also stand for themselves. */
#ifndef TC_PARTS_GLOB_H
#define TC_PARTS_GLOB_H

#include "base/arena.h"

enum { TC_MAX_GLOB_ALTERNATIVES = 256, TC_ANY_DEPTH = -1 };

/* A glob with no choices in braces. */
typedef struct TcGlob {
  const char *folder;  /* All that comes before its first wildcard, which is the whole path if it has none. */
  const char *pattern; /* The rest, or "". */
  int depth;           /* How many levels of folders below `folder` it reaches, or TC_ANY_DEPTH. */
} TcGlob;

typedef TC_LIST(TcGlob) TcGlobs;

/* One for each choice among its braces, and one as written; or none, if those are too many. `folder` is not a glob,
 * whatever it holds. */
TcGlobs tc_parse_glob(TcArena *arena, const char *folder, const char *text);
/* `path` is relative to the glob's folder. */
bool tc_glob_matches(const TcGlob *glob, const char *path);

#endif
