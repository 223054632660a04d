/* The files that were given, and the JSON in them. No other file can be reached. */
#ifndef TC_STARDEW_FILES_H
#define TC_STARDEW_FILES_H

#include "import/stardew/npc.h"
#include "json/document.h"

struct SdvFile {
  const char *path; /* As tc_sdv_normalize_path gives it. */
  TcInput content;
  TcSource source;
  TcJson root;
  bool is_parsed, is_used, is_being_included;
};

/* Adds the files in the order of their paths, so that the order they came in does not matter. */
void tc_sdv_add_files(SdvMod *mod, const TcFile *files, size_t count);
/* With single forward slashes, and no "." steps. */
const char *tc_sdv_normalize_path(SdvMod *mod, const char *path);
const char *tc_sdv_base_name(const char *path);
/* With its last slash, or "". */
const char *tc_sdv_folder_of(SdvMod *mod, const char *path);
bool tc_sdv_leaves_folder(const char *path);
/* Ignores case, as the game does. NULL if the file was not given. */
SdvFile *tc_sdv_find_file(SdvMod *mod, const char *folder, const char *path);
/* Whether the file has this text, in any case and encoding. */
bool tc_sdv_file_contains(const SdvFile *file, const char *word);
/* The file's JSON, which is absent if it is malformed. That is reported only if the file `matters`. */
const TcJson *tc_sdv_parse_file(SdvMod *mod, SdvFile *file, bool matters);

/* Loops over the items or members of a value. Anything but a list or an object has none. */
#define SDV_EACH_JSON(item, container)                                                                                 \
  /* NOLINTNEXTLINE(bugprone-macro-parentheses): a name */                                                             \
  for (SdvWalk item = {.walk = tc_sdv_walk(container)}; tc_json_next(&(item).walk, &(item).json);)

typedef struct SdvWalk {
  TcJsonWalk walk;
  TcJson json;
} SdvWalk;

TcJsonWalk tc_sdv_walk(const TcJson *container);
/* The last member of that name in any case, or an absent value. */
TcJson tc_sdv_json_member(const TcJson *object, const char *name);
/* A string, number or boolean as text, and "" for anything else. */
const char *tc_sdv_json_text(SdvMod *mod, const TcJson *value);
const char *tc_sdv_member_text(SdvMod *mod, const TcJson *object, const char *name);
SdvMappedText tc_sdv_json_mapped_text(SdvMod *mod, const TcJson *value);

#endif
