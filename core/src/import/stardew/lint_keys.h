/* Finds the keys that no day plays and no GOTO names: those that the game never looks for, such as "Sunday", and those
 * that always lose to another key. */
#ifndef TC_STARDEW_LINT_KEYS_H
#define TC_STARDEW_LINT_KEYS_H

#include "import/stardew/mod.h"

void tc_sdv_lint_keys(SdvMod *mod);

#endif
