/* The field tables of a schedule: its blocks, its variants, and their conditions. */
#ifndef TC_CONTRACT_SCHEDULE_RECORDS_H
#define TC_CONTRACT_SCHEDULE_RECORDS_H

#include "contract/fields.h"

extern const TcRecordType tc_schedule_type, tc_variant_type, tc_when_type, tc_block_type, tc_routine_type,
    tc_imported_from_type;

#endif
