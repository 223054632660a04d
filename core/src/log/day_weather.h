/* Settles which type of weather each of a log's days counts as. A row may say. Otherwise a game may go by the type that
 * lasts longest, as `simulate` does, or by the one that the day began with, as a live run must. */
#ifndef TC_LOG_DAY_WEATHER_H
#define TC_LOG_DAY_WEATHER_H

#include "log/log.h"
#include "sim/compiled_scenario.h"

/* Takes whichever of the two makes fewer of the log's sightings wrong, and in a tie the first. */
void tc_settle_day_weather(TcArena *arena, TcWorld *world, TcCompiledScenario *compiled, const TcLog *log,
                           int tolerance);

#endif
