/* File paths and asset names, as strings. Nothing here touches a file system. */
#ifndef TC_STARDEW_PATHS_H
#define TC_STARDEW_PATHS_H

#include "base/paths.h"

#define SDV_SCHEDULES_FOLDER "Characters/schedules/"

/* With single forward slashes, and no "." steps. */
const char *tc_sdv_normalize_path(TcArena *arena, const char *path);

/* The rest take a normalized path. */
/* With its last slash, or "". */
const char *tc_sdv_folder_of(TcArena *arena, const char *path);
/* The name alone of the folder that the file is in, or "". */
const char *tc_sdv_folder_name(TcArena *arena, const char *path);
/* Whether it is absolute, or has a ".." step. */
bool tc_sdv_leaves_folder(const char *path);

#endif
