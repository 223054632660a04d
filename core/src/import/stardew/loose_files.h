/* Bare files of keys and scripts that no patch loads: which are schedules, and whose. */
#ifndef TC_STARDEW_LOOSE_FILES_H
#define TC_STARDEW_LOOSE_FILES_H

#include "import/stardew/files.h"

typedef TC_LIST(SdvFile *) SdvFiles;

/* A malformed file is worth a report only if it may be a schedule: by its name, or by a target or a script in it. */
bool tc_sdv_may_be_schedule(SdvMod *mod, const SdvFile *file);
/* For a file that has been opened. */
bool tc_sdv_is_bare_schedule(SdvMod *mod, const SdvFile *file);
/* Takes the file's folder for that of the NPC that it has just patched, if their names agree. */
void tc_sdv_note_patched_folder(SdvMod *mod, const SdvFile *file);
void tc_sdv_read_bare_schedules(SdvMod *mod, SdvFiles files);

#endif
