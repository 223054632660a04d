/* A walk from one stop to the next: the tiles that it crosses on known maps, and a guess at the rest. */
#ifndef TC_STARDEW_WALKS_H
#define TC_STARDEW_WALKS_H

#include "import/stardew/walking/ways.h"

typedef struct SdvWalkedLeg {
  const TcSymbol *map;
  TcCells cells;
} SdvWalkedLeg;

struct SdvWalk {
  TC_LIST(SdvWalkedLeg) legs; /* Those whose tiles are known. */
  int known_steps;            /* On those legs. */
  int least_steps;            /* The game's walk is at least this long. */
  int likely_steps;
  bool is_exact;
  int minutes; /* For the contract. timetable.c sets it. */
};

/* The current NPC's. */
SdvWalk *tc_sdv_measure_walk(SdvMod *mod, const SdvGameState *state, SdvTile from, SdvTile to);

#endif
