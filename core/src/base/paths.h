/* File paths, as text. The core has no files, so a path is only a name among those that a call was given. */
#ifndef TC_BASE_PATHS_H
#define TC_BASE_PATHS_H

#include "base/arena.h"

/* `path` from `folder`, with / between folders and no `.` or `..` that can be left out. The top folder is "". */
const char *tc_join_path(TcArena *arena, const char *folder, const char *path);
/* These take paths that tc_join_path made. */
const char *tc_folder_of(TcArena *arena, const char *path);
const char *tc_file_name(const char *path);
/* The rest of a path that is in or below `folder`, or else NULL. */
const char *tc_path_below(const char *folder, const char *path);
/* The way from `folder` to `path`; or `path` itself, if their names do not tell. */
const char *tc_relative_path(TcArena *arena, const char *folder, const char *path);

bool tc_is_absolute(const char *path);
/* In any letter case. The extension has no dot. */
bool tc_has_extension(const char *path, const char *extension);
bool tc_is_table_path(const char *path);
/* JSON, or a table. */
bool tc_is_data_path(const char *path);

#endif
