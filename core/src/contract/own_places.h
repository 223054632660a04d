/* Works out what each NPC means by names such as @post and @home. tc_find_own_place then looks them up. */
#ifndef TC_CONTRACT_OWN_PLACES_H
#define TC_CONTRACT_OWN_PLACES_H

#include "contract/reader.h"

/* From the NPC's `places`. It must have its index. */
void tc_define_named_places(TcReader *reader, TcContract *contract, const TcNpc *npc);
/* @home and @workplace, from the locations that each NPC owns. */
void tc_define_owned_places(TcReader *reader, TcContract *contract);
/* Puts the id in place of such a name. Where `places` gives it, a fault of that location is then reported there. */
void tc_resolve_own_place(const TcContract *contract, const TcNpc *npc, TcName *name);

#endif
