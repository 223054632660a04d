/* The capacity of a place that holds one NPC, and to which imported blocks lead. It is checked for each pair of NPCs,
 * so that an issue can name both their lines, and two external blocks can be let be. */
#ifndef TC_CHECKS_SHARED_SPOTS_H
#define TC_CHECKS_SHARED_SPOTS_H

#include "base/issues.h"
#include "sim/occupancy.h"

static inline bool tc_is_imported_spot(const TcPlace *place) {
  return place->has_imported_block && place->location->capacity == 1;
}
/* Of the fault that a block brings an NPC to a spot where `other` stands. */
TcIssueKey tc_shared_spot_key(int place, const TcActor *actor, const TcBlock *block, const TcActor *other);
void tc_check_shared_spot(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                          const TcPlaceOccupancy *place);

#endif
