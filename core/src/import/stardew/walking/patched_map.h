/* A map with the patches applied that hold in one state of the game. Each version is built once, and versions that are
 * walked alike are one, so two states give the same address unless the difference matters. */
#ifndef TC_STARDEW_PATCHED_MAP_H
#define TC_STARDEW_PATCHED_MAP_H

#include "import/stardew/walking/map_patches.h"
#include "import/stardew/walking/terrain.h"

typedef struct SdvGameState {
  SdvCondition when;           /* Each variable has the first value that this allows. */
  const SdvMapPatch *inverted; /* NULL, or one that applies only if it should not, to see what difference it makes. */
} SdvGameState;

/* The set of the one value that the variable has. */
SdvValueSet tc_sdv_value_in(const SdvGameState *state, const SdvVariable *variable);
bool tc_sdv_holds_in(const SdvGameState *state, const SdvCondition *condition);
/* One of which nothing is known, not even that it has no exits. */
SdvMap *tc_sdv_hidden_map(SdvMod *mod);
/* Never NULL. It is unknown once the budget has run out. */
SdvMap *tc_sdv_patched_map(SdvMod *mod, SdvMapAsset *asset, const SdvGameState *state);

#endif
