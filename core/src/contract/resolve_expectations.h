/* Checks the NPCs, tags, locations and areas that expectations name. One that names something unknown is made invalid.
 */
#ifndef TC_CONTRACT_RESOLVE_EXPECTATIONS_H
#define TC_CONTRACT_RESOLVE_EXPECTATIONS_H

#include "contract/suspects.h"

void tc_resolve_expectations(TcReader *reader, TcContract *contract, TcNameTally *flag_uses);

#endif
