/* Checks that a place never holds more NPCs in a run than its capacity. A place is reported once, for its first crowd.
 */
#ifndef TC_CHECKS_CAPACITY_H
#define TC_CHECKS_CAPACITY_H

#include "base/issues.h"
#include "sim/occupancy.h"

void tc_check_capacity(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                       const TcPlaceOccupancy *place);

#endif
