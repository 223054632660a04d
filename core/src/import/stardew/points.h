/* Reads one point of a script as the game does, and reports its faults:
 *
 *   [a]time [map] x y [facing] [animation] ["dialogue"]      or      [a]time bed
 *
 * Each function returns the kind of step that it turns out to be. */
#ifndef TC_STARDEW_POINTS_H
#define TC_STARDEW_POINTS_H

#include "import/stardew/steps.h"

/* `previous` is the step before, or NULL. */
SdvStepKind tc_sdv_read_point(SdvMod *mod, SdvStep *step, const SdvStep *previous);
/* The "map x y facing" under a _Replacement key. */
SdvStepKind tc_sdv_read_replacement(SdvMod *mod, SdvStep *step);
/* Reports that one of the step's words should be `wanted`. That is no fault if a token may supply it. */
SdvStepKind tc_sdv_reject_word(SdvMod *mod, const SdvStep *step, const SdvWord *word, const char *wanted);

#endif
