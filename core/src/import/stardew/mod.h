/* One import, and what is known of the mod. It is filled in this order:
 *   read_packs.c     reads the files into each NPC's entries, every one under a condition with no tokens left
 *   variants.c  plays the game's choice of schedule (day.c) until every kind of day has a variant
 *   lint.h    finds the faults that show only against the rest of the mod
 *   contract.c  writes the contract */
#ifndef TC_STARDEW_MOD_H
#define TC_STARDEW_MOD_H

#include "import/stardew/conditions.h"
#include "import/stardew/script.h"

typedef struct SdvFile SdvFile;
typedef struct SdvPack SdvPack;
typedef struct SdvVariant SdvVariant;

/* A key that is always today's date, which is left unexpanded so as not to make 112 entries of it. */
#define SDV_TODAY "{{Season}}_{{Day}}"

typedef struct SdvLoad {
  const SdvCondition *when;
  int priority;
  TcSourceOffset at;
} SdvLoad;

typedef enum SdvOperation {
  SDV_APPEND,
  SDV_PREPEND,
  SDV_REMOVE_DELIMITED,
  SDV_REPLACE_DELIMITED,
  SDV_SET,
  SDV_DELETE
} SdvOperation;
typedef enum SdvReplaceMode { SDV_REPLACE_FIRST, SDV_REPLACE_LAST, SDV_REPLACE_ALL } SdvReplaceMode;

/* What one patch does to one key. */
typedef struct SdvEntry {
  const char *key;
  const TcSymbol *lowercase_key;
  bool key_had_tokens; /* The key was written with tokens. */
  TcSourceOffset at;
  const SdvCondition *when;
  int priority;
  const SdvLoad *load; /* If it is part of a loaded file. */

  SdvOperation operation;
  SdvMappedText text;
  int field; /* The one segment that it changes, counted from 1, or 0. */
  const char *delimiter, *search;
  SdvReplaceMode replace_mode;
  const SdvScript *script; /* If it sets a whole script. */
} SdvEntry;

typedef struct SdvTile {
  const TcSymbol *map;
  int x, y;
  bool has_position; /* Otherwise only the map is known. */
} SdvTile;

static inline bool tc_sdv_same_tile(SdvTile a, SdvTile b) { return a.map == b.map && a.x == b.x && a.y == b.y; }

typedef struct SdvNpc {
  const TcSymbol *name;
  SdvTile home;
  TC_LIST(const SdvLoad *) loads;
  TC_LIST(SdvEntry) entries; /* As they are read, and from variants.c on with the last to apply first. */
  TcMap used_keys;
  bool may_be_from_other_mod;   /* Unless it is loaded here, it may be another mod's. */
  bool is_incomplete;           /* Some keys or jumps are hidden in tokens, or in files that were not given. */
  bool ignores_flags;           /* They combine in too many ways, so it is played as if none were ever set. */
  TC_LIST(SdvVariant) variants; /* The first that holds wins, and the last always holds. */
} SdvNpc;

typedef struct SdvFestival {
  const char *name;
  int season, first_date, last_date;
  const char *flag; /* What else it needs, or NULL. */
} SdvFestival;

/* The kinds of thing that are looked up by name. */
typedef enum SdvNameTable {
  SDV_FILES,
  SDV_FOLDERS,
  SDV_VARIABLES,
  SDV_NPCS,
  SDV_MAPS,
  SDV_PLACES,
  SDV_KIND_COUNT
} SdvNameTable;

struct SdvMod {
  TcArena *arena, *scratch;
  TcIssues *issues;
  TcSymbols symbols;
  TcMap indexes[SDV_KIND_COUNT];
  int64_t budget;
  SdvNpc *current_npc; /* The one that faults are about just now, or NULL. */

  const char *name;
  TC_LIST(SdvFile *) files;
  SdvStrings folder_owners; /* Of the folders whose bare files are all one NPC's. */
  TC_LIST(SdvPack *) packs;
  TC_LIST(SdvVariable *) variables;
  SdvVariable *season, *date, *weather;
  TC_LIST(SdvNpc *) npcs;
  TC_LIST(SdvFestival) festivals;
  SdvStrings maps, animations; /* Those that the mod defines. */
  TC_LIST(const SdvScript *) scripts;
};

const TcSymbol *tc_sdv_intern(SdvMod *mod, const char *text);
/* The same symbol for any letter case. */
const TcSymbol *tc_sdv_intern_lowercase(SdvMod *mod, const char *text);
/* The index that a name has among things of a kind. One that has none is given `next`, and the result is -1. */
int tc_sdv_index_of_or_add(SdvMod *mod, SdvNameTable kind, const TcSymbol *name, int next);
/* Makes this the NPC that faults are about, and adds it if it is new. */
SdvNpc *tc_sdv_set_current_npc(SdvMod *mod, const char *name);

/* Reports a fault once, however many conditions lead to it. Returns NULL for a repeat. */
TC_FORMATS(4, 5) TcIssue *tc_sdv_report(SdvMod *mod, TcCode code, SdvSpan span, const char *format, ...);
void tc_sdv_suggest(SdvMod *mod, TcIssue *issue, const TcGuess *guess);
void tc_sdv_downgrade_to_warning(SdvMod *mod, TcIssue *issue);
void tc_sdv_report_unknown_token(SdvMod *mod, SdvSpan span, const char *text);

/* Tokens, includes and conditions can each multiply the work, so all of it is counted. False once it is too much. */
bool tc_sdv_spend(SdvMod *mod, size_t effort);
static inline void tc_sdv_exhaust_budget(SdvMod *mod) { mod->budget = -1; }

#endif
