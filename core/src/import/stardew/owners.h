/* Guesses which NPC a loose schedule file belongs to. In the game only a patch says that, so this goes by the names of
 * the file and its folder, and by the animations, dialogue and maps that its scripts name. */
#ifndef TC_STARDEW_OWNERS_H
#define TC_STARDEW_OWNERS_H

#include "import/stardew/files.h"

/* These two take the file's folder for one NPC's, if it looks so. The first is for a file of patches that has just been
 * read, and goes by the current NPC. */
void tc_sdv_note_folder_of_patches(SdvMod *mod, const SdvFile *file);
void tc_sdv_note_folder_of_schedule(SdvMod *mod, const SdvFile *file);

/* Call it after noting every file's folder. */
const char *tc_sdv_guess_owner(SdvMod *mod, const SdvFile *file);

#endif
