/* Checks lists of locations: an id that is defined twice, one place that two NPCs define differently, and a registry or
 * a schedule that says it is another NPC's. */
#ifndef TC_CHECKS_REGISTRY_H
#define TC_CHECKS_REGISTRY_H

#include "base/issues.h"
#include "rules/world.h"

void tc_check_registry(TcIssues *issues, const TcContract *contract, const TcNpc *npc);
void tc_check_shared_locations(TcIssues *issues, const TcContract *contract);

#endif
