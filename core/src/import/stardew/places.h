/* The contract's locations. Each tile that an NPC stops on is one, and holds one NPC, so that `verify` finds two on a
 * tile. Tiles that NPCs are meant to share hold any number. */
#ifndef TC_STARDEW_PLACES_H
#define TC_STARDEW_PLACES_H

#include "import/stardew/npc.h"

typedef struct SdvPlace SdvPlace;
typedef TC_LIST(SdvPlace) SdvPlaces;

/* Adds the place of one of the current NPC's stops if it is new, and returns its id. `stays_all_day` says that the NPC
 * never leaves it on that day. */
const TcSymbol *tc_sdv_add_place(SdvMod *mod, SdvPlaces *places, const SdvStop *stop, bool stays_all_day);
/* Sorts the places and writes them. None may be added after that. */
void tc_sdv_put_places(SdvMod *mod, SdvPlaces places, TcText *out);
/* Whether any number of NPCs may share the tile. */
bool tc_sdv_is_off_stage(SdvTile tile);

#endif
