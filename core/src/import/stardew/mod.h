/* The state of one import: all that is known of the mod so far, its interned names, and the budget that limits the
 * work. Nearly every function of the importer takes it. import.h lists the stages that fill it in. */
#ifndef TC_STARDEW_MOD_H
#define TC_STARDEW_MOD_H

#include "base/issues.h"
#include "import/stardew/strings.h"

typedef struct SdvFestival SdvFestival;   /* game.h */
typedef struct SdvFile SdvFile;           /* files.h */
typedef struct SdvLocation SdvLocation;   /* walking/locations.h */
typedef struct SdvMap SdvMap;             /* walking/terrain.h */
typedef struct SdvMapAsset SdvMapAsset;   /* walking/map_patches.h */
typedef struct SdvMapFiles SdvMapFiles;   /* walking/map_files.c */
typedef struct SdvNpc SdvNpc;             /* npc.h */
typedef struct SdvPack SdvPack;           /* pack.h */
typedef struct SdvScript SdvScript;       /* steps.h */
typedef struct SdvTextPatch SdvTextPatch; /* lint_dialogue.c */
typedef struct SdvVariable SdvVariable;   /* variables.h */

/* Each table maps names to their indexes in one list. */
typedef enum SdvNameTable {
  SDV_FILES,
  SDV_FOLDERS,
  SDV_VARIABLES,
  SDV_RANDOM_PICKS,
  SDV_NPCS,
  SDV_MAPS,
  SDV_LOCATIONS,
  SDV_MAP_ASSETS,
  SDV_PLACES,
  SDV_NAME_TABLE_COUNT
} SdvNameTable;

typedef struct SdvMod {
  TcArena *arena, *scratch;
  TcIssues *issues;
  TcSymbols symbols;
  TcMap name_tables[SDV_NAME_TABLE_COUNT];
  int64_t budget;      /* The work that may still be done, roughly in bytes and comparisons. */
  SdvNpc *current_npc; /* The one being read, played or written, which issues are about; or NULL. */

  const char *name; /* From the manifest of the first pack that patches a schedule, or NULL. */
  TC_LIST(SdvFile *) files;
  int own_file_count;
  bool has_game;            /* The game's Content folder was given. */
  bool may_lack_maps;       /* As other_mods.h has it, once the packs have been read. */
  SdvStrings folder_owners; /* For each folder in SDV_FOLDERS, the NPC that its loose schedules belong to. */
  TC_LIST(SdvPack *) packs; /* Those that have a content.json. */
  TC_LIST(SdvVariable *) variables;
  SdvVariable *season, *date, *weather;
  TC_LIST(SdvNpc *) npcs;
  TC_LIST(SdvFestival) festivals; /* The game's passive festivals, then the mod's. */
  SdvStrings maps, animations;    /* Those that the mod defines. */
  TC_LIST(const SdvTextPatch *) text_patches;
  bool has_hidden_text;               /* A patch that cannot be read may add dialogue to any asset. */
  TC_LIST(const SdvScript *) scripts; /* Every one that has been parsed. */
  TC_LIST(TcLineIndex) line_indexes;  /* By source. Each is empty until a block needs it. */

  TC_LIST(SdvLocation *) locations;
  TC_LIST(SdvLocation *) entrances; /* Those that may lead from unknown maps to the mod's own. */
  TC_LIST(SdvMapAsset *) map_assets;
  bool has_hidden_location; /* A token hides its name. */
  SdvMap *hidden_map;
  SdvMapFiles *map_files;
  int map_searches;                /* How many have been made for a way between maps. */
  TcMap first_reports;             /* For walking/fault_report.c. */
  TcMap lengths_before_suggestion; /* Of issues' messages, by the issue's address. For report.c. */
} SdvMod;

const TcSymbol *tc_sdv_intern(SdvMod *mod, const char *text);
/* Gives the same symbol for any letter case. */
const TcSymbol *tc_sdv_intern_lowercase(SdvMod *mod, const char *text);
/* A copy of a name that can be an id in a contract. A long one is cut short. */
const char *tc_sdv_to_id(SdvMod *mod, const char *name);

/* The name's index, or -1. */
int tc_sdv_index_of(const SdvMod *mod, SdvNameTable table, const TcSymbol *name);
/* Gives the name `new_index` and returns -1; or, if it has an index already, returns that. */
int tc_sdv_add_if_absent(SdvMod *mod, SdvNameTable table, const TcSymbol *name, int new_index);

/* Tokens, includes and conditions can each make the work exponential, so all of it is charged to the budget. Returns
 * false once that has run out. Some costs are the sizes of structs, so a change to one moves the limit a little. */
bool tc_sdv_spend(SdvMod *mod, size_t cost);
static inline bool tc_sdv_is_over_budget(const SdvMod *mod) { return mod->budget < 0; }
/* For when some other limit is reached, so that there is one way for work to stop. */
static inline void tc_sdv_exhaust_budget(SdvMod *mod) { mod->budget = -1; }

#endif
