/* Loads a contract or a scenario: reads it, prepares it for the rules, and checks it. Every call starts here. */
#ifndef TC_ANALYSIS_VALIDATE_H
#define TC_ANALYSIS_VALIDATE_H

#include "rules/world.h"
#include "json/result.h"

/* Reads a contract into `arena` and builds its world, with no checks beyond reading's own. NULL if it is no contract.
 */
TcWorld *tc_load_world(TcArena *arena, TcArena *scratch, TcIssues *issues, TcInput input, const char *document_name);
/* Makes every check, and applies `ignore`. */
void tc_validate_world(TcIssues *issues, TcArena *scratch, TcWorld *world);
/* Those two together: all of `validate`. */
TcWorld *tc_load_validated(TcArena *arena, TcArena *scratch, TcIssues *issues, TcInput input);
/* Reads a scenario as tc_read_scenario does, and checks it unless it is one of the contract's, which have been. */
const TcScenario *tc_load_scenario(TcArena *arena, TcCall *call, const TcWorld *world, TcInput input);

#endif
