/* Checks on one patch as it is read, for what Content Patcher refuses or the game never sees. */
#ifndef TC_STARDEW_PATCH_CHECKS_H
#define TC_STARDEW_PATCH_CHECKS_H

#include "import/stardew/npc.h"
#include "import/stardew/pack.h"

/* The priority of a Load that names none. Two of these must never apply together. */
enum { SDV_EXCLUSIVE = INT32_MAX };

/* Reports a Target that is a typo for the schedules' folder. It leaves no current NPC if it finds one. */
void tc_sdv_check_target(SdvMod *mod, const TcJson *target);
/* Reports why Content Patcher refuses the scope's patch or, outside a patch, a token's definition. `guess` may be NULL.
 * Returns false, for a check to pass on. */
TC_FORMATS(4, 5)
bool tc_sdv_refuse(const SdvScope *scope, TcSourceOffset at, const TcGuess *guess, const char *format, ...);
/* Whether `other` keeps `load` from giving the schedule when both apply. `is_later` is true if it was read after it. */
bool tc_sdv_outranks(const SdvLoad *other, const SdvLoad *load, bool is_later);
/* Reports a conflict with one of the current NPC's earlier loads. */
void tc_sdv_check_load(SdvMod *mod, const SdvLoad *load);
/* Reports why the scope's FromFile, which is written at `at`, cannot be read. */
void tc_sdv_report_missing_file(const SdvScope *scope, TcSourceOffset at);

#endif
