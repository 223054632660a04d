#ifndef TC_STARDEW_CONTRACT_H
#define TC_STARDEW_CONTRACT_H

#include "import/stardew/mod.h"

/* The text of a contract with each of the mod's NPCs, which all have their variants. */
const char *tc_sdv_write_contract(SdvMod *mod);
/* A list of sentences on what no import models. */
void tc_sdv_put_not_modelled(TcText *out, const char *key);

#endif
