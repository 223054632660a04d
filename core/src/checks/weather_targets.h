/* Checks that each of an NPC's weather rules has somewhere to send it. */
#ifndef TC_CHECKS_WEATHER_TARGETS_H
#define TC_CHECKS_WEATHER_TARGETS_H

#include "base/issues.h"
#include "rules/world.h"

void tc_check_weather_targets(TcIssues *issues, const TcWorld *world, const TcActor *actor);
/* Reports that the rule has no target. Returns the issue, or NULL if this or its cause has been reported already. */
TcIssue *tc_report_missing_target(TcIssues *issues, const TcWorld *world, const TcActor *actor,
                                  const TcWeatherRule *rule);

#endif
