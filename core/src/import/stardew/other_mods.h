/* What the mod's manifests say of the mods that it runs with, and so of what the import cannot see. */
#ifndef TC_STARDEW_OTHER_MODS_H
#define TC_STARDEW_OTHER_MODS_H

#include "import/stardew/pack.h"

/* Whether the pack is for some framework other than Content Patcher, which has a content.json of its own kind. */
bool tc_sdv_is_for_other_framework(SdvMod *mod, const SdvPack *pack);
/* Whether one of the mod's own packs cannot load without the mod of this id. */
bool tc_sdv_is_required(SdvMod *mod, const char *id);
/* Whether the pack depends on a mod that was not given, and that may add NPCs or maps. */
bool tc_sdv_lacks_dependency(SdvMod *mod, const SdvPack *pack, bool counts_optional);
/* Whether every player of the mod may have maps or warps that the import cannot see, from a mod or from code. */
bool tc_sdv_may_lack_maps(SdvMod *mod);

#endif
