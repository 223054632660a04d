/* Adds an NPC from nothing, from a routine or as a copy: after the last that is in a list, or else in the root. */
#ifndef TC_EDIT_NEW_NPC_H
#define TC_EDIT_NEW_NPC_H

#include "edit/request.h"

/* Ends with a new reading, and returns false after refusing. */
bool tc_add_npc(TcDraft *draft, const TcEdit *edit);

#endif
