/* The files that the import was given. It can reach no others. Each is parsed when it is first needed, since most of a
 * mod has nothing to do with schedules. */
#ifndef TC_STARDEW_FILES_H
#define TC_STARDEW_FILES_H

#include "import/stardew/mod.h"
#include "json/document.h"

/* Only the mod's own files are checked. The others are there to check it against. */
typedef enum SdvOrigin { SDV_FROM_MOD, SDV_FROM_OTHER_MOD, SDV_FROM_GAME } SdvOrigin;

struct SdvFile {
  const char *path; /* Normalized. Each origin but the mod has a top folder of its own, which no FromFile can name. */
  SdvOrigin origin;
  TcInput content;
  TcSource source;
  TcJson root;
  bool is_parsed;
  bool is_used; /* It has been read as part of a pack, is a map, or repeats another file's path. */
  bool is_being_included;
};

/* Adds the files in the order of their paths, so that the order they came in does not matter. */
void tc_sdv_add_files(SdvMod *mod, const TcStardewFiles *given);
/* Ignores case, as the game does. NULL if the file was not given. */
SdvFile *tc_sdv_find_file(SdvMod *mod, const char *folder, const char *path);
/* The same for a path from the game's Content folder, such as "Maps/Town.tmx". */
SdvFile *tc_sdv_find_game_file(SdvMod *mod, const char *path);
static inline bool tc_sdv_has_game(const SdvMod *mod) { return mod->has_game; }
/* False if the offset is in a file of the game or of another mod. */
bool tc_sdv_is_own(const SdvMod *mod, TcSourceOffset at);
/* Whether the file's bytes have this lowercase text, in any case and encoding. The file need not be valid JSON. */
bool tc_sdv_file_contains(const SdvFile *file, const char *text);
/* The file's JSON, which is absent if it is malformed. Only the first call for a file can report that, and only
 * for one of the mod's own. */
const TcJson *tc_sdv_parse_file(SdvMod *mod, SdvFile *file, bool reports_errors);

#endif
