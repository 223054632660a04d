/* Checks that an NPC has the types of location that its activities need: a Home to eat and sleep in, a Workplace, and a
 * TavernSeat. */
#ifndef TC_CHECKS_REQUIRED_PLACES_H
#define TC_CHECKS_REQUIRED_PLACES_H

#include "base/issues.h"
#include "rules/world.h"

/* `variants_in_play` is as for tc_block_lacking_type. */
void tc_check_required_places(TcIssues *issues, const TcWorld *world, const TcActor *actor,
                              const bool *variants_in_play);

#endif
