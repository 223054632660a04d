/* The search of a place that is checked for each pair of NPCs (checks/shared_spots.h). It asks of each pair until every
 * entry that can bring the two together has its witness. */
#ifndef TC_SEARCH_VERIFY_SHARED_SPOTS_H
#define TC_SEARCH_VERIFY_SHARED_SPOTS_H

#include "search/verify/attendance.h"

void tc_verify_shared_spot(TcVerification *verification, const TcLocation *location, const TcAttendance *attendance);

#endif
