/* The change for a game that has moved an NPC itself: the NPC is at that place now, and decides again from there. */
#ifndef TC_LIVE_PLACE_H
#define TC_LIVE_PLACE_H

#include "live/change.h"

TcRunChange tc_place_npc;

#endif
