/* The game's own conditions, which it calls game state queries: "YEAR 2, !PLAYER_HAS_MAIL Host letter". Those that a
 * token can state share that token's variables. Any other becomes a flag. */
#ifndef TC_STARDEW_STATE_QUERIES_H
#define TC_STARDEW_STATE_QUERIES_H

#include "import/stardew/cases.h"

/* Whether every query in the list holds in this case. */
bool tc_sdv_branch_on_state_query(SdvCases *cases, const char *text);

#endif
