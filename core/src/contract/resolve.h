/* The pass after reading: turns ids into indexes and addresses, so that the rules never look up a name, and reports the
 * ids that name nothing. */
#ifndef TC_CONTRACT_RESOLVE_H
#define TC_CONTRACT_RESOLVE_H

#include "contract/reader.h"

void tc_resolve_contract(TcReader *reader, TcContract *contract);
/* Checks the NPCs, variants and flags that a scenario names. */
void tc_resolve_scenario(TcReader *reader, TcScenario *scenario);
/* Checks that no two of the flags exclude each other. */
void tc_check_flags(TcReader *reader, TcNames flags);

#endif
