/* Checks that an NPC with a schedule is a type of entity that can follow one. */
#ifndef TC_CHECKS_ENTITY_H
#define TC_CHECKS_ENTITY_H

#include "base/issues.h"
#include "rules/world.h"

void tc_check_entity(TcIssues *issues, const TcActor *actor);

#endif
