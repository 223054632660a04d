/* Reads JSON values into records by their field tables, in every accepted spelling. */
#ifndef TC_CONTRACT_READER_H
#define TC_CONTRACT_READER_H

#include "contract/fields.h"
#include "json/document.h"

struct TcReader {
  TcArena *arena; /* For what is read. */
  TcArena *scratch;
  TcSymbols *symbols;
  TcIssues *issues;
  TcDocument *document;
  const TcContract *contract; /* Its calendar and activities are read before anything that needs them. */

  /* For `finish`: the first issue of the record just read, and its faulty fields by index. */
  int first_issue;
  uint32_t faulty_fields;
  /* The first issue within the `entity`, `registry` and `schedule` read since the last NPC, plus one; or 0. */
  int first_npc_issue;

  /* For the types met lately: the fields that have a default or are required. */
  struct TcTypeMemo {
    const TcRecordType *type;
    uint32_t defaults, required;
  } memos[31];
};

/* Gives every field its default. The record must be zeroed. */
void tc_set_defaults(const TcRecordType *type, void *record);
/* Reads into a zeroed record. Returns false if the value is not an object; the record is then unsound. */
bool tc_read_record(TcReader *reader, const TcRecordType *type, const TcJson *value, void *record);

/* keys.c */

/* The unit that a key gives a time in: `start`, `startMinute` or `startHour`. */
typedef enum TcTimeUnit { TC_AS_CLOCK, TC_AS_MINUTES, TC_AS_HOURS } TcTimeUnit;

/* The index of the field that a key spells, or TC_NONE. `expected` is the one to try first. */
int tc_match_key(const TcRecordType *type, const char *key, int expected, TcTimeUnit *unit);
/* What `startMinute` and `startHour` begin with. */
const char *tc_time_stem(const TcField *field);
void tc_report_unknown_key(TcReader *reader, const TcRecordType *type, const TcJson *member);

/* scalars.c. Each returns false after reporting a fault, and then leaves its target as it was. */

/* Reports `"key" must be <expected>, but it is <the value>.` */
TcIssue *tc_report_invalid(TcReader *reader, const TcField *field, const TcJson *value, const char *expected);
/* The text without the spaces around it, and its length. */
const char *tc_trim(const char *text, int *length);
bool tc_is_blank_text(const char *text);
/* Null, or text with nothing but spaces. */
static inline bool tc_is_blank(const TcJson *value) {
  if (value->type != TC_JSON_STRING) return value->type == TC_JSON_NULL;
  return (*value->string <= ' ' || *value->string >= 0x7f) && tc_is_blank_text(value->string);
}
/* A number, or text that is one. Reports nothing. */
bool tc_to_number(const TcJson *value, double *number);
bool tc_read_name(TcReader *reader, const TcField *field, const TcJson *value, TcName *name);
bool tc_read_bool(TcReader *reader, const TcField *field, const TcJson *value, bool *target);
bool tc_read_number(TcReader *reader, const TcField *field, const TcJson *value, const TcRange *range, double *target);
bool tc_read_point(TcReader *reader, const TcField *field, const TcJson *value, TcPoint *point);

/* choices.c */
bool tc_read_enum(TcReader *reader, const TcField *field, const TcJson *value, int *target);
bool tc_read_set_member(TcReader *reader, const TcField *field, const TcJson *value, TcSet *set);
bool tc_read_activity(TcReader *reader, const TcField *field, const TcJson *value, TcActivityChoice *choice);
/* The same for any two spellings of a word, or of an Unreal enum value. */
uint64_t tc_word_key(const char *word);
/* A value without Unreal's `EType::` before it. */
const char *tc_without_enum_prefix(const char *text);

/* times.c */
const char *tc_parse_clock(const char *text, int *clock);
bool tc_read_time(TcReader *reader, const TcField *field, const TcJson *value, TcTimeUnit unit, TcTime *time);
/* The window from `start` to `end` of something that belongs to one day. Reports a faulty one, marks the record
 * unsound, and gives an empty window. */
TcWindow tc_read_window(TcReader *reader, TcRecord *record, TcTime start, TcTime end);

/* npc_records.c. An issue names its NPC, whose id may be read only after it. */
void tc_finish_part_of_npc(TcReader *reader, void *record);
void tc_name_npc(TcReader *reader, TcNpc *npc, int first_issue);

/* contract_records.c. Returns the index of the activity with this name, which is added if it is new. */
int tc_add_activity(TcContract *contract, const char *name);

/* references.c */

/* Reports each record whose id, its first field, an earlier one has. `noun` is as in "block". */
void tc_check_unique_ids(TcReader *reader, const void *records, int count, size_t size, const char *noun);
#define TC_CHECK_UNIQUE_IDS(reader, list, noun)                                                                        \
  tc_check_unique_ids(reader, (list).items, (list).count, sizeof *(list).items, noun)

/* The NPC with this name, or NULL after reporting that there is none. An absent name gives NULL and no issue. */
const TcNpc *tc_resolve_npc(TcIssues *issues, const TcContract *contract, TcName name);
/* Adds the nearest id of a location, or also of a waypoint, to an issue about `id`. */
void tc_suggest_place(TcIssues *issues, TcIssue *issue, const TcContract *contract, const TcSymbol *id,
                      bool or_waypoint);
/* Whether the field of the top record that is read into `member` was given, but faulty. */
bool tc_top_field_is_faulty(const TcContract *contract, const void *member);

#endif
