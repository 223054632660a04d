/* The pass after reading: turns ids into indexes and addresses, so that the rules never look up a name, and reports the
 * ids that name nothing. */
#ifndef TC_CONTRACT_RESOLVE_H
#define TC_CONTRACT_RESOLVE_H

#include "contract/reader.h"

void tc_resolve_contract(TcReader *reader, TcContract *contract);

#endif
