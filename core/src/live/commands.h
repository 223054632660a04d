/* Commands: what a game is told to do. They are the differences between an NPC's last decision and its new one. */
#ifndef TC_LIVE_COMMANDS_H
#define TC_LIVE_COMMANDS_H

#include "sim/npc_sim.h"

enum { TC_MAX_COMMANDS = 1000000 };

typedef struct TcCommandList {
  TC_LIST(TcCommand) list;
  int omitted; /* Past the limit, or for lack of memory. */
} TcCommandList;

/* Adds those that take an NPC from the decision `before` to the one that it has just made. It cannot fail. */
void tc_issue_commands(TcCommandList *commands, TcArena *arena, const TcNpcSim *sim, const TcDecision *before);
/* The same for an NPC that the game has just moved. If it must go on to its old target, it is sent there again. */
void tc_issue_commands_after_move(TcCommandList *commands, TcArena *arena, const TcNpcSim *sim,
                                  const TcDecision *before);

#endif
