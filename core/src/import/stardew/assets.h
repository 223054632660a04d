/* The other assets that say something about schedules: homes, maps, animations and passive festivals. */
#ifndef TC_STARDEW_ASSETS_H
#define TC_STARDEW_ASSETS_H

#include "import/stardew/tokens.h"

/* Notes what a patch adds to the scope's target, if that is one of these. Its conditions are not looked at. */
void tc_sdv_read_asset_patch(SdvScope *scope, const TcJson *patch);
/* The same for the CustomLocations of a content.json. */
void tc_sdv_read_custom_locations(SdvScope *scope, const TcJson *content);

#endif
