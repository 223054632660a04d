/* The field tables of an NPC, and of its parts other than the schedule. */
#ifndef TC_CONTRACT_NPC_RECORDS_H
#define TC_CONTRACT_NPC_RECORDS_H

#include "contract/fields.h"

extern const TcRecordType tc_npc_type, tc_entity_type, tc_registry_type, tc_location_type, tc_weather_rule_type;

extern const TcRange tc_speed_range;

#endif
