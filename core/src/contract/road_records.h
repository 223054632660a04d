/* The field tables of waypoints, routes and their closures. */
#ifndef TC_CONTRACT_ROAD_RECORDS_H
#define TC_CONTRACT_ROAD_RECORDS_H

#include "contract/fields.h"

extern const TcRecordType tc_waypoint_type, tc_route_type;

#endif
