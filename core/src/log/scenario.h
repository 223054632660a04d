/* Makes the scenario that a log is held against: the one that was given, stretched to cover the log's days, with the
 * log's weather, story and events added. */
#ifndef TC_LOG_SCENARIO_H
#define TC_LOG_SCENARIO_H

#include "contract/reader.h"
#include "log/log.h"
#include "rules/world.h"

/* Also puts the log in order of time, and makes its minutes count from the run's start. Returns NULL after reporting
 * that the run is past a limit. */
TcScenario *tc_log_scenario(TcReader *reader, const TcWorld *world, TcLog *log, const TcScenario *given);
/* A minute of a run as a scenario gives it. */
TcTime tc_time_of_minute(const TcCalendar *calendar, int minute, int *day);
/* A log may use an id for one event after another, and go back to no weather. A scenario that is read may do neither,
 * so this numbers those ids and makes that weather Cloudy. */
void tc_make_scenario_readable(const TcReader *reader, TcScenario *scenario);

#endif
