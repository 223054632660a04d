/* Resolves each route's ends and closures, and works out the minutes of one that does not give them. */
#ifndef TC_CONTRACT_RESOLVE_ROUTES_H
#define TC_CONTRACT_RESOLVE_ROUTES_H

#include "contract/suspects.h"

void tc_resolve_routes(TcReader *reader, TcContract *contract, TcNameTally *flag_uses);

#endif
