/* Sorts an object's members by the fields that they spell, and reports those that spell none, or one a second time. */
#ifndef TC_CONTRACT_MEMBERS_H
#define TC_CONTRACT_MEMBERS_H

#include "contract/keys.h"

typedef struct TcMember {
  TcJson value;
  TcTimeUnit unit;
  bool is_weak;
  const struct TcMember *minutes; /* For a time in hours: the member beside it that gives the minutes, or NULL. */
} TcMember;

typedef struct TcMembers {
  TcFieldMask present;
  TcMember *by_field[TC_MAX_FIELDS];
  TcMember in_order[TC_MAX_FIELDS]; /* No table is so large that a time's second member would find no room. */
} TcMembers;

void tc_match_members(TcReader *reader, const TcRecordType *type, const TcJson *object, TcMembers *members);

#endif
