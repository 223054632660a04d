/* Reads the other assets that bear on schedules: homes, maps, animations and passive festivals. The conditions of their
 * patches are ignored, so whatever any patch adds is taken to exist, and a home or a map that patches change is not
 * known. */
#ifndef TC_STARDEW_ASSETS_H
#define TC_STARDEW_ASSETS_H

#include "import/stardew/pack.h"

/* Notes what a patch adds to the scope's target, if that is one of these assets. */
void tc_sdv_read_asset_patch(SdvScope *scope, const TcJson *patch);
/* The same for an object of entries, such as the whole asset. */
void tc_sdv_read_asset_entries(SdvScope *scope, const TcJson *entries);
/* The same for the CustomLocations of a content.json. */
void tc_sdv_read_custom_locations(SdvScope *scope, const TcJson *content);

#endif
