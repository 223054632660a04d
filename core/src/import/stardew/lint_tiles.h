/* Finds tiles that look wrong beside the mod's others: a facing where y should be, the bus stop's old exit, or, on a
 * map whose file was not given, a coordinate far beyond all the rest. */
#ifndef TC_STARDEW_LINT_TILES_H
#define TC_STARDEW_LINT_TILES_H

#include "import/stardew/point_index.h"

void tc_sdv_lint_tile(SdvMod *mod, const SdvPointIndex *index, const SdvPoint *point);

#endif
