/* Checks that an NPC with a Home to go to does not sleep at an Outdoor location. */
#ifndef TC_CHECKS_SLEEP_H
#define TC_CHECKS_SLEEP_H

#include "base/issues.h"
#include "rules/world.h"

void tc_check_sleep(TcIssues *issues, const TcActor *actor);

#endif
