/* With `infer`, makes up the locations that blocks name and nothing declares. A typo would then pass for a new place or
 * activity, so a made-up name that is nearly a more used one gets a warning. */
#ifndef TC_CONTRACT_INFER_H
#define TC_CONTRACT_INFER_H

#include "contract/reader.h"

/* Adds them to the shared locations. The NPCs must have their indexes and their `places`. */
void tc_infer_locations(TcReader *reader, TcContract *contract);

#endif
