/* Gives each NPC that follows a routine its own copy of the routine's blocks and variants, shifted, and with its own
 * laid over them. Nothing later needs to know of routines, and each copy still points to where the routine is written.
 */
#ifndef TC_CONTRACT_ROUTINES_H
#define TC_CONTRACT_ROUTINES_H

#include "contract/reader.h"

enum { TC_MAX_ROUTINE_COPIES = 2000000 };

void tc_apply_routines(TcReader *reader, TcContract *contract);

#endif
