/* Builds a world from a contract, by having each rule prepare its own part. */
#ifndef TC_RULES_BUILD_WORLD_H
#define TC_RULES_BUILD_WORLD_H

#include "rules/world.h"

TcWorld *tc_build_world(TcArena *arena, TcArena *scratch, const TcContract *contract);

#endif
