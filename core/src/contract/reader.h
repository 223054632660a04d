/* What is shared by all that reads JSON into records: where to put them, the contract so far, and how to report a value
 * that is not what its field takes. contract/record.h does the reading. */
#ifndef TC_CONTRACT_READER_H
#define TC_CONTRACT_READER_H

#include "contract/fields.h"
#include "json/document.h"

/* The notes of each record that has any, as JSON members, for writing it out again. */
typedef struct TcNotes {
  TcMap index_by_record;
  TC_LIST(TcText) texts;
} TcNotes;

static inline uint64_t tc_notes_key(const TcRecordType *type, TcSourceOffset at) {
  return tc_mix(tc_address_key(type), at);
}

struct TcReader {
  TcArena *arena; /* For what is read. */
  TcArena *scratch;
  TcSymbols *symbols;
  TcIssues *issues;
  TcNotes *notes;             /* NULL unless they are to be kept. */
  struct TcLayout *layout;    /* The same. parts/layout.h fills it in. */
  const TcContract *contract; /* Its calendar and activities are read before anything that needs them. */

  /* The record that was read last, for its type's `finish`. */
  struct {
    const TcRecordType *type;
    const void *record;
    TcFieldMask given_fields, faulty_fields;
    int first_issue; /* The index that its first issue has, or would have. */
  } last;
  /* The same index for the first `entity`, `registry` or `schedule` since the last NPC, if `has_npc_part`. */
  int first_npc_issue;
  bool has_npc_part;
};

/* Only for what a contract alone has. Any other document's reader must leave its contract as it is. */
static inline TcContract *tc_contract_being_read(const TcReader *reader) { return (TcContract *)reader->contract; }

/* For `finish`: whether the field that is read into `member` was faulty, or is required and missing. */
bool tc_field_is_faulty(const TcReader *reader, const void *member);
/* For `finish`: whether that field had a value, faulty or not. */
bool tc_field_is_given(const TcReader *reader, const void *member);

/* Reports `"key" must be <expected>, but it is <the value>.` `key` is NULL for a whole document. */
TcIssue *tc_report_invalid(TcReader *reader, const char *key, const TcJson *value, const char *expected);

/* An issue names its NPC, whose id may be read only after it. So this, the `finish` of each part of an NPC, notes where
 * the NPC's issues start. */
void tc_finish_npc_part(TcReader *reader, void *record);
/* Settles the NPC's id, and gives it to the issues from `first_issue` on. */
void tc_name_npc(TcReader *reader, TcNpc *npc, int first_issue);

#endif
