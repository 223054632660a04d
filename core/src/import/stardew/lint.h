/* Faults that parse cleanly, and show only against the rest of the mod. */
#ifndef TC_STARDEW_LINT_H
#define TC_STARDEW_LINT_H

#include "import/stardew/mod.h"

/* lint_keys.c: for the NPC that the mod is turned to, the one before it has its variants and the other after. */
void tc_sdv_lint_gotos(SdvMod *mod);
void tc_sdv_lint_keys(SdvMod *mod);
/* lint_points.c: maps, tiles and animations, over all scripts. */
void tc_sdv_lint_points(SdvMod *mod);

#endif
