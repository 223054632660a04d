/* Reads the game's own assets, if its Content folder was given. They are what every Load replaces and every EditData
 * edits, so this comes before any pack. */
#ifndef TC_STARDEW_GAME_ASSETS_H
#define TC_STARDEW_GAME_ASSETS_H

#include "import/stardew/files.h"

void tc_sdv_read_game_assets(SdvMod *mod);

#endif
