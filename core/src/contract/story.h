/* Resolves the story state, which is the flags and the variables, in a condition or a scenario. */
#ifndef TC_CONTRACT_STORY_H
#define TC_CONTRACT_STORY_H

#include "contract/flags.h"
#include "contract/variables.h"

/* Returns false, and makes the condition invalid, if it is faulty or names a variable or a value that is not declared.
 */
bool tc_resolve_when(TcReader *reader, TcNameTally *flag_uses, TcWhen *when);
void tc_resolve_scenario_story(TcReader *reader, TcScenario *scenario);

#endif
