/* The field tables of floor plans and of the legs of a route's path. Both are only drawn: no rule reads them. */
#ifndef TC_CONTRACT_FLOOR_PLAN_RECORDS_H
#define TC_CONTRACT_FLOOR_PLAN_RECORDS_H

#include "contract/fields.h"

extern const TcRecordType tc_floor_plan_type, tc_path_leg_type;

#endif
