/* The part of the search for one NPC: the faults that it has by itself, and the expectations that are asked of each. */
#ifndef TC_SEARCH_VERIFY_NPC_H
#define TC_SEARCH_VERIFY_NPC_H

#include "search/verify/verification.h"

void tc_verify_npc(TcVerification *verification, int npc);
/* Notes an NPC's winners and attendance, if that has not been done. It frees the part's arena. One whose own part is
 * unfinished is not tried again, and leaves this part unfinished too. */
void tc_ensure_explored(TcVerification *verification, int npc);

#endif
