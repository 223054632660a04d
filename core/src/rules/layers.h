/* Turns each of an NPC's lists of blocks into a layer: an interval map that says which block wins at each minute of a
 * day. Where blocks overlap, the higher priority wins, and then the later start. */
#ifndef TC_RULES_LAYERS_H
#define TC_RULES_LAYERS_H

#include "rules/world.h"

/* Fills in the actor's layers. */
void tc_build_layers(TcArena *arena, TcArena *scratch, const TcCalendar *calendar, TcActor *actor);

#endif
