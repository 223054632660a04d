/* The changes to a run's conditions: the weather now, the type that today counts as, the flags and the variables. Each
 * may change which variants apply, so every NPC plans again. */
#ifndef TC_LIVE_SET_CONDITIONS_H
#define TC_LIVE_SET_CONDITIONS_H

#include "live/change.h"

TcRunChange tc_change_weather, tc_change_day_weather, tc_change_flags, tc_change_variables;

#endif
