/* Finds animations that the mod does not define. The game's own are not known here, so a name is reported only if it
 * must be the mod's: it is close to one of those, or it starts with the name of the mod's own NPC. */
#ifndef TC_STARDEW_LINT_ANIMATIONS_H
#define TC_STARDEW_LINT_ANIMATIONS_H

#include "import/stardew/point_index.h"

void tc_sdv_lint_animation(SdvMod *mod, const SdvPointIndex *index, const SdvPoint *point);

#endif
