/* Advances a run by hours, with its commands. Going minute by minute visits the NPCs in no order, and so misses the
 * processor's cache. This plays each NPC all the way in turn, and then sorts the commands by minute. A day of
 * 1,000 NPCs takes a quarter less time that way, and one of 10,000 under half. */
#ifndef TC_LIVE_FAST_FORWARD_H
#define TC_LIVE_FAST_FORWARD_H

#include "live/commands.h"

typedef struct TcFastForward {
  TcNpcSim *sims;
  int npc_count;
  int from_minute, to_minute; /* At most a day apart. */
  TcCommandList *commands;    /* To add to. */
  TcArena *arena;             /* Theirs. */
} TcFastForward;

/* Returns false, having changed nothing, if not all of the commands can be listed. */
bool tc_fast_forward(const TcFastForward *step);

#endif
