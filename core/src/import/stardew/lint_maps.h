/* Finds maps that do not exist. An unknown map may be another mod's, so a name is reported only if it looks like a
 * typo, has the mod's own prefix, or is in a mod that builds on no other. */
#ifndef TC_STARDEW_LINT_MAPS_H
#define TC_STARDEW_LINT_MAPS_H

#include "import/stardew/point_index.h"

/* Sets each map's `typo_for`. */
void tc_sdv_find_map_typos(SdvMod *mod, SdvPointIndex *index);
void tc_sdv_lint_map(SdvMod *mod, const SdvPointIndex *index, const SdvPoint *point);

#endif
