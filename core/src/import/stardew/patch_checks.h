/* Checks on one patch as it is read, for what Content Patcher refuses or the game never sees. */
#ifndef TC_STARDEW_PATCH_CHECKS_H
#define TC_STARDEW_PATCH_CHECKS_H

#include "import/stardew/npc.h"
#include "import/stardew/pack.h"

/* Every schedule asset is this and an NPC's name. */

/* The priority of a Load that names none. Two of these must never apply together. */
enum { SDV_EXCLUSIVE = INT32_MAX };

/* Reports a Target that is a typo for the schedules' folder. It leaves no current NPC if it finds one. */
void tc_sdv_check_target(SdvMod *mod, const TcJson *target);
/* Reports each condition of the patch that Content Patcher refuses. Returns true if there is none. */
bool tc_sdv_check_when(SdvMod *mod, const TcJson *patch);
/* Reports a conflict with one of the current NPC's earlier loads. */
void tc_sdv_check_load(SdvMod *mod, const SdvLoad *load);
/* Reports why the scope's FromFile, which is written at `at`, cannot be read. */
void tc_sdv_report_missing_file(const SdvScope *scope, TcSourceOffset at);

#endif
