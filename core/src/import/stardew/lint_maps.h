/* Finds typos in the names of maps. An unknown map may be another mod's, so a name is reported only if it is close to
 * one that is defined, or to one that the mod uses much more often. */
#ifndef TC_STARDEW_LINT_MAPS_H
#define TC_STARDEW_LINT_MAPS_H

#include "import/stardew/point_index.h"

/* Sets each map's `typo_for`. */
void tc_sdv_find_map_typos(SdvMod *mod, SdvPointIndex *index);
void tc_sdv_lint_map(SdvMod *mod, const SdvPointIndex *index, const SdvPoint *point);

#endif
