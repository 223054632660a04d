/* The field tables of the contract itself, of what the whole town shares, and of a request. */
#ifndef TC_CONTRACT_CONTRACT_RECORDS_H
#define TC_CONTRACT_CONTRACT_RECORDS_H

#include "contract/fields.h"

extern const TcRecordType tc_contract_type;

/* Whether a field of the contract's table is about a request's moment, and not about the town. */
bool tc_is_request_field(const TcField *field);
/* Whether it is one of those that only a contract with no "npcs" has, for its one NPC. */
bool tc_is_top_level_npc_field(const TcField *field);
/* Whether the top-level field that is read into `member` was given, but faulty. */
bool tc_top_field_is_faulty(const TcContract *contract, const void *member);

#endif
