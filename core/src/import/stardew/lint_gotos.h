/* Finds each GOTO to a key that no patch defines. It runs before the days are played, which would report the same GOTO
 * with no suggestion. */
#ifndef TC_STARDEW_LINT_GOTOS_H
#define TC_STARDEW_LINT_GOTOS_H

#include "import/stardew/mod.h"

void tc_sdv_lint_gotos(SdvMod *mod);

#endif
