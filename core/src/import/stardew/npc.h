/* An NPC, as the importer knows it. Reading the mod gives it entries: what each patch does to each key of its schedule
 * asset, and under what condition. Playing those gives it variants: each day that it can have, and when. */
#ifndef TC_STARDEW_NPC_H
#define TC_STARDEW_NPC_H

#include "import/stardew/conditions.h"
#include "import/stardew/mapped_text.h"

/* A key that is always today's date. It is left unexpanded, or it would make an entry for each day of the year. */
#define SDV_TODAY "{{Season}}_{{Day}}"

/* The priority of the game's own schedule, which any Load replaces. */
enum { SDV_GAME_PRIORITY = INT32_MIN };

/* A Load patch, or a loose schedule file. Only one gives the NPC its schedule on any day. */
typedef struct SdvLoad {
  const SdvCondition *when;
  int priority;
  TcSourceOffset at;
  const SdvFile *file; /* NULL unless it is from a patch. */
  bool has_locale;     /* It is for one language, in which it comes before any load for all. */
} SdvLoad;

/* Content Patcher's four TextOperations, and then what Entries and Fields do. */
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
  bool key_had_tokens;
  TcSourceOffset at;
  const SdvCondition *when;
  int priority;
  const SdvLoad *load; /* NULL if it comes from an EditData. */
  const SdvPack *pack; /* NULL unless it does. */

  SdvOperation operation;
  SdvMappedText text;
  int field; /* The one part between slashes that it changes, counted from 1; or 0 for the whole script. */
  const char *delimiter, *search; /* For a text operation. */
  SdvReplaceMode replace_mode;
  const SdvScript *script; /* NULL unless it sets a whole script. */
} SdvEntry;

typedef struct SdvTile {
  const TcSymbol *map;
  int x, y;
  bool has_position; /* Otherwise only the map is known. */
} SdvTile;

static inline bool tc_sdv_same_tile(SdvTile a, SdvTile b) { return a.map == b.map && a.x == b.x && a.y == b.y; }

static inline uint64_t tc_sdv_tile_key(SdvTile tile) {
  return tc_mix(tc_address_key(tile.map), tc_pair_key(tile.x, tile.y));
}

typedef enum SdvActivity { SDV_STAND, SDV_ANIMATE, SDV_WANDER, SDV_SLEEP } SdvActivity;

typedef struct SdvWalk SdvWalk; /* walking/walks.h */

/* Where the NPC is from one time of day until the next stop. */
typedef struct SdvStop {
  int minute;
  const char *label; /* The time as it is written. */
  SdvSpan span;      /* Of its point. Empty for the start of a day that has no time 0. */
  const char *key;   /* The one whose script has that point, or NULL. */
  SdvTile tile;
  SdvActivity activity;
  const char *animation; /* "" if there is none. */
  bool is_arrival;
  SdvWalk *walk; /* From the stop before, once the days have been walked. */
} SdvStop;

typedef struct SdvDay {
  const char *key;
  const char *note;       /* Why the day is not as written, or NULL. */
  TC_LIST(SdvStop) stops; /* In order of time, from the start of the day. */
} SdvDay;

typedef struct SdvVariant {
  SdvCondition when;
  SdvDay day;
  SdvDay rain2_day; /* Plays instead, half the time. Its key is NULL if there is none. */
  bool is_dropped;  /* Found needless, and about to be removed. */
} SdvVariant;

/* What one patch does to an NPC's entry in Data/Characters. If it neither adds nor removes it, it sets the query. */
typedef struct SdvCharacterEdit {
  const SdvCondition *when;
  int priority;
  bool adds, removes;
  const char *query; /* Its UnlockConditions. */
} SdvCharacterEdit;

struct SdvNpc {
  const TcSymbol *name;
  SdvTile home;
  bool has_other_homes;           /* Under some Condition, so no claim is made about a walk from this one or to it. */
  bool is_home_hidden;            /* Patches move it, so it is not known at all. */
  const char *barred_locker_room; /* The bathhouse's for the other gender, or NULL. */
  TC_LIST(SdvCharacterEdit) character_edits;
  TC_LIST(SdvCondition) present_when; /* It is in town when any holds. Empty if it always is. */
  TcSourceOffset home_at;             /* Of its tile in Data/Characters, or 0. */
  TC_LIST(const SdvLoad *) loads;
  TC_LIST(SdvEntry) entries; /* In the order read, until tc_sdv_find_variants puts the last to apply first. */
  TcMap played_keys;         /* The lowercase keys whose scripts run on some day. */
  bool may_be_from_other_mod;
  bool is_incomplete;           /* Some keys or GOTOs are hidden in tokens, or in files that were not given. */
  bool ignores_flags;           /* They combine in too many ways, so it is played as if none were ever set. */
  TC_LIST(SdvVariant) variants; /* The first whose condition holds wins, and together they cover every state. */
};

/* Whether the tile stands for a home that is not known, or that is one of several. */
static inline bool tc_sdv_is_doubtful_home(const SdvNpc *npc, SdvTile tile) {
  return !tile.has_position || (npc->has_other_homes && tc_sdv_same_tile(tile, npc->home));
}

/* Makes this the mod's current NPC, and adds it if it is new. */
SdvNpc *tc_sdv_set_current_npc(SdvMod *mod, const char *name);
/* Whether the given files add the NPC to Data/Characters. */
bool tc_sdv_is_added_by_mod(const SdvNpc *npc);
/* Whether the NPC may have keys that the import cannot see. */
bool tc_sdv_has_hidden_keys(const SdvNpc *npc);

#endif
