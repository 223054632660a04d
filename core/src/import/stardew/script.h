/* Parses a script as the game does, and reports the faults that it has by itself. A command at its start (GOTO, MAIL or
 * NOT friendship) decides which step the game goes on from, so the script is read from each step that this could be. */
#ifndef TC_STARDEW_SCRIPT_H
#define TC_STARDEW_SCRIPT_H

#include "import/stardew/steps.h"

/* Parses the current NPC's script for a key, and adds it to the mod's. A _Replacement key gives a script of one point.
 * `at` is where to report an empty script. */
const SdvScript *tc_sdv_parse_script(SdvMod *mod, const char *key, SdvMappedText text, TcSourceOffset at);
/* Reports, as not checked, the tokens that are left in it. */
void tc_sdv_report_unknown_tokens(SdvMod *mod, const SdvScript *script);

#endif
