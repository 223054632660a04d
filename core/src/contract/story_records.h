/* The field tables of what a town declares for its conditions to ask about: variables, and its own types of weather. */
#ifndef TC_CONTRACT_STORY_RECORDS_H
#define TC_CONTRACT_STORY_RECORDS_H

#include "contract/fields.h"

extern const TcRecordType tc_variable_type, tc_own_weather_type;

#endif
