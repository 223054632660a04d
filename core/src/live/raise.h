/* The changes that start and end an interruption in a live run, for one NPC or for everyone. */
#ifndef TC_LIVE_RAISE_H
#define TC_LIVE_RAISE_H

#include "live/change.h"

TcRunChange tc_raise, tc_resolve;

#endif
