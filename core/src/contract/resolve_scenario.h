/* Checks the NPCs, variants, blocks and story state that a scenario names. */
#ifndef TC_CONTRACT_RESOLVE_SCENARIO_H
#define TC_CONTRACT_RESOLVE_SCENARIO_H

#include "contract/reader.h"

void tc_resolve_scenario(TcReader *reader, TcScenario *scenario);

#endif
