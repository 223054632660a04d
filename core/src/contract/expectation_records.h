/* The field table of an expectation. */
#ifndef TC_CONTRACT_EXPECTATION_RECORDS_H
#define TC_CONTRACT_EXPECTATION_RECORDS_H

#include "contract/fields.h"

extern const TcRecordType tc_expectation_type;

#endif
