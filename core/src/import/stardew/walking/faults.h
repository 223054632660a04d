/* Finds the stops of a day that the NPC cannot get to, in one state of the game. */
#ifndef TC_STARDEW_FAULTS_H
#define TC_STARDEW_FAULTS_H

#include "import/stardew/walking/ways.h"

typedef enum SdvFaultKind {
  SDV_NO_FAULT,
  SDV_OFF_MAP,
  SDV_WALLED_IN,    /* No exit of the map can be reached from the tile. */
  SDV_LEG_BLOCKED,  /* One leg of the way there has no path. */
  SDV_NO_WARP,      /* No chain of maps leads there. */
  SDV_EXCLUDED_MAP, /* The game plans no walk to that map, or from it. */
  SDV_ON_WALL       /* It can get there, but the tile is blocked. */
} SdvFaultKind;

typedef struct SdvFault {
  SdvFaultKind kind;
  SdvLeg leg;               /* The one that is blocked; or else the stop's own, with only `to`. */
  const TcSymbol *dead_end; /* As in a way. */
} SdvFault;

/* One for each of the current NPC's stops, in `arena`. The walk from a stop that has a fault is not blamed too. */
SdvFault *tc_sdv_find_faults(SdvMod *mod, TcArena *arena, const SdvGameState *state, const SdvDay *day);

#endif
