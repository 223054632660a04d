/* Runs the lints: the checks for faults that parse cleanly, and show only against the rest of the mod.
 *
 * To add one, write a lint_SUBJECT.c with a function for the stage at which it should run, and add a row to the list in
 * lint.c. */
#ifndef TC_STARDEW_LINT_H
#define TC_STARDEW_LINT_H

#include "import/stardew/mod.h"

/* These two are for the current NPC, before and after tc_sdv_find_variants. */
void tc_sdv_lint_before_variants(SdvMod *mod);
void tc_sdv_lint_after_variants(SdvMod *mod);
/* For every point of every script, once all NPCs have their variants. */
void tc_sdv_lint_points(SdvMod *mod);

#endif
