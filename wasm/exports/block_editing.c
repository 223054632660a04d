#include "boundary.h"

EXPORT_QUERY_CALL(place_choices)
EXPORT_QUERY_CALL(planned_blocks)
