#include "boundary.h"

EXPORT_QUERY_CALL(edit)
EXPORT_QUERY_CALL(find_id)
