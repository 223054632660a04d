/* Reads the tokens that a content.json defines: its settings, its dynamic tokens and its aliases. A definition that
 * Content Patcher refuses is reported and left out. */
#ifndef TC_STARDEW_PACK_TOKENS_H
#define TC_STARDEW_PACK_TOKENS_H

#include "import/stardew/pack.h"

/* The pack's format must have been read. */
void tc_sdv_read_pack_tokens(SdvMod *mod, SdvPack *pack, const TcJson *content);

#endif
