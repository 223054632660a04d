/* Notes the patches that load or edit a map. Nothing is applied yet: patched_map.h does that for each state of the
 * game that a day needs. */
#ifndef TC_STARDEW_MAP_PATCHES_H
#define TC_STARDEW_MAP_PATCHES_H

#include "import/stardew/conditions.h"
#include "import/stardew/pack.h"

/* Whether a Load or an EditMap could change where NPCs walk. Most only load a picture or set the music. */
bool tc_sdv_may_change_walks(SdvMod *mod, const TcJson *patch, bool is_load);
/* Adds a patch of the scope's target, with the scope's FromFile. */
void tc_sdv_add_map_patch(SdvScope *scope, const TcJson *patch, bool is_load, const SdvCondition *when, int priority);

#endif
