/* Writes the contract. An NPC's last variant, which plays when no other does, becomes its base schedule, and each stop
 * becomes a block that lasts until the next. */
#ifndef TC_STARDEW_CONTRACT_H
#define TC_STARDEW_CONTRACT_H

#include "import/stardew/mod.h"

/* Every NPC must have its variants. */
const char *tc_sdv_write_contract(SdvMod *mod);
/* Writes a list of sentences on what the import does not model. */
void tc_sdv_put_not_modelled(const SdvMod *mod, TcText *out, const char *key);

#endif
