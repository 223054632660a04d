/* The game's locations: the names that points and warps use, each with the map that it is made from. */
#ifndef TC_STARDEW_LOCATIONS_H
#define TC_STARDEW_LOCATIONS_H

#include "import/stardew/walking/map_patches.h"

/* A passive festival's stand-in for a location. */
typedef struct SdvReplacement {
  const char *festival;
  SdvLocation *location;
} SdvReplacement;

struct SdvLocation {
  const TcSymbol *name;
  SdvMapAsset *asset;
  TcSourceOffset defined_at; /* 0 if no file that was given defines it. */
  bool is_hidden;            /* Its data varies, so its map is not known. */
  bool is_in_base_game;
  bool is_own;      /* The mod adds it, so nothing leads there but what the mod puts in. */
  bool is_excluded; /* The game plans no walk to it, from it or through it. */
  TC_LIST(SdvReplacement) replacements;

  int search_number;       /* For ways.c. */
  bool is_visited;         /* Some day of the mod's has a stop or a walk on it. */
  const SdvMap *drawn_map; /* The version that its floor plan shows, or NULL. */
};

/* Adds it if it is new, with the map of the same name. Letter case counts. */
SdvLocation *tc_sdv_location(SdvMod *mod, const TcSymbol *name);

static inline void tc_sdv_hide_location(SdvLocation *location) {
  location->is_hidden = true;
  location->is_excluded = false;
}
/* Whether the game may have a location of this name, though no file that was given defines it. */
bool tc_sdv_may_be_unlisted_game_location(const SdvMod *mod, const char *name);
/* Whether it is sure that a game with no optional mods has no such location. */
bool tc_sdv_is_undefined_location(const SdvMod *mod, const SdvLocation *location);

/* Reads an entry of Data/Locations, or one of a pack's CustomLocations. */
void tc_sdv_read_location(SdvScope *scope, const char *name, const TcJson *data);
void tc_sdv_read_custom_location(SdvScope *scope, const char *name, const TcJson *data);
/* Reads the MapReplacements of an entry of Data/PassiveFestivals. */
void tc_sdv_read_map_replacements(SdvScope *scope, const char *festival, const TcJson *data);
/* Those of the game's own festivals. */
void tc_sdv_add_game_replacements(SdvMod *mod);

#endif
