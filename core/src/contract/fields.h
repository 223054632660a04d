/* Field tables. Each record of the format lists its keys once, in a table that says what each holds and which member of
 * the record's struct it is read into. The reader, the writer, the JSON Schema and the reference page all follow from
 * those tables, which are in the *_records.c files. */
#ifndef TC_CONTRACT_FIELDS_H
#define TC_CONTRACT_FIELDS_H

#include "contract/contract.h"

#include <math.h>

enum { TC_MAX_FIELDS = 64, TC_MAX_ID_LENGTH = 1024 };

/* What a field holds, and the C type that it is read into. */
typedef enum TcKind {
  TC_KIND_ID,             /* TcName */
  TC_KIND_TAG,            /* TcName */
  TC_KIND_TEXT,           /* const char * */
  TC_KIND_NOTE,           /* const char *: kept if it is text, and never an error. */
  TC_KIND_BOOL,           /* bool */
  TC_KIND_OPTIONAL_BOOL,  /* int: 0, 1 or TC_UNSET. */
  TC_KIND_INT,            /* int, within `range`. */
  TC_KIND_RUN_DAY,        /* TcRunDay, within `range`. */
  TC_KIND_DATE,           /* int: a day of the season. */
  TC_KIND_VERSION,        /* int, within `range`. A larger one is a later format. */
  TC_KIND_NUMBER,         /* double, within `range`. */
  TC_KIND_TIME,           /* TcTime */
  TC_KIND_ENUM,           /* int: an index in `choices`. */
  TC_KIND_SET,            /* TcSet, of `choices`. */
  TC_KIND_ACTIVITY,       /* TcActivityChoice */
  TC_KIND_POINT,          /* TcPoint */
  TC_KIND_ID_GROUP,       /* TcNames, as an item of a list. */
  TC_KIND_ID_MAP,         /* TcNamedLists */
  TC_KIND_NAMED_IDS,      /* TcNamedIds */
  TC_KIND_VALUE,          /* TcValue */
  TC_KIND_ASSIGNMENTS,    /* TcAssignments */
  TC_KIND_VARIABLE_TESTS, /* TcVariableTests */
  TC_KIND_DATA,           /* const char *: any value, as strict JSON. */
  TC_KIND_OBJECT,         /* TcJson: any object, which lasts only while the town is being read. */
  TC_KIND_RECORD,         /* The struct of `record_type`. */
} TcKind;

typedef enum TcFieldFlag {
  TC_REQUIRED = 1,
  TC_IS_LIST = 2,            /* TC_ITEMS of the kind's type. */
  TC_INVALIDATES_RECORD = 4, /* A fault in it makes its whole record invalid. */
  TC_OWN_ID = 8,             /* It is the record's own id, so the key `id` spells it too. */
  TC_CONDITION = 16,         /* A list that can never hold if it is empty. */
  TC_KEEPS_NONE = 32,        /* "None" is an id here. In other optional ids it is Unreal's word for no value. */
  TC_SHORTHAND = 64,         /* Its value can stand for the whole record. */
  TC_MAY_BE_KEYED = 128,     /* A list of records that may be written as an object, with their ids as its keys. */
  TC_TAKES_TAGS = 256,       /* A list of ids that may be written as Unreal's tags, or its container of them. */
  TC_BY_ADDRESS = 512,       /* A record that is seldom given, so the member is its address or NULL. */
} TcFieldFlag;

/* What an id names, or declares. */
typedef enum TcIdSpace {
  TC_OTHER_IDS,
  TC_NPC_IDS,
  TC_PLACE_IDS,
  TC_ROUTINE_IDS,
  TC_BLOCK_AND_VARIANT_IDS,
  TC_FLAG_IDS
} TcIdSpace;

typedef struct TcRange {
  double min, max;
  bool is_whole;
  /* If set, a larger value is no mistake, but past this limit of Townclock's. */
  const char *limit;
} TcRange;

typedef struct TcEnum {
  const char *const *names;
  int count;
  bool takes_numbers; /* A name's index stands for it too. */
  uint64_t left_out;  /* A bit for each name that is no choice here. */
} TcEnum;

typedef struct TcField {
  const char *key;
  const char *alias;      /* Another key that means the same, or NULL. */
  const char *weak_alias; /* The same, but it has no effect beside the key, and is no error there. */
  const char *unless;     /* For a required field: the key of an earlier boolean that makes it optional. */
  const char *if_values;  /* For a list of records: the key that this one means when it holds plain values instead. */
  const char *doc;
  size_t offset;
  TcKind kind;
  unsigned flags;
  TcIdSpace ids;
  double default_value; /* For a number, a boolean or an enum. */
  const TcRange *range;
  const TcEnum *choices;
  const struct TcRecordType *record_type;
} TcField;

typedef struct TcReader TcReader;

typedef struct TcRecordType {
  const char *name; /* With its article, as in a message: "a block". */
  size_t size;
  const TcField *fields; /* They are read in this order, whatever the order in the file. */
  int field_count;
  /* Runs after the fields are read, to derive members and to check fields against each other. May be NULL. */
  void (*finish)(TcReader *reader, void *record);
  const char *unknown_key_effect; /* What follows from a key that it does not have, as a clause. May be NULL. */
} TcRecordType;

/* A row of the table for the struct that the macro RECORD names. Other members of TcField follow, by name. */
#define TC_FIELD(json_key, member, value_kind, ...)                                                                    \
  { .key = (json_key), .offset = offsetof(RECORD, member), .kind = TC_KIND_##value_kind, __VA_ARGS__ }

/* A field's description. Only the schema needs it, and the WebAssembly is 5 KB smaller, gzipped, without them. */
#ifdef TC_WITHOUT_FIELD_DOCS
#define TC_DOC(text) .doc = NULL
#else
#define TC_DOC(text) .doc = (text)
#endif

#define TC_DATA_FIELD(member) TC_FIELD("data", member, DATA, TC_DOC("Any JSON, for the game's own use."))
/* Its size. The array's length is negative, and so does not compile, unless the struct starts with its TcRecord. */
#define TC_RECORD_SIZE sizeof(char[offsetof(RECORD, record) == 0 ? (int)sizeof(RECORD) : -1])

/* A type of that struct, with the first `count` fields of a table; or with all of them. */
#define TC_PARTIAL_RECORD_TYPE(noun, table, count, finish_record)                                                      \
  { .name = (noun), .size = TC_RECORD_SIZE, .fields = (table), .field_count = (count), .finish = (finish_record) }
#define TC_RECORD_TYPE(noun, table, finish_record) TC_PARTIAL_RECORD_TYPE(noun, table, TC_COUNT(table), finish_record)

/* A bit for each field of a record, by its index in the table. */
typedef uint64_t TcFieldMask;

extern const TcRange tc_any_int, tc_any_number, tc_count_range, tc_fraction_range, tc_day_range, tc_seed_range,
    tc_version_range;

extern const TcEnum tc_binding_types, tc_built_in_activities, tc_built_in_weather_types, tc_picks, tc_responses,
    tc_event_types, tc_entity_types, tc_modes, tc_shifts, tc_states, tc_table_kinds, tc_dialects;
/* The default names. In a contract with a calendar of its own, these two stand for that calendar's. */
extern const TcEnum tc_weekdays, tc_seasons;
/* The built-in names. In a contract, these two take its own types too. */
extern const TcEnum tc_weather_types, tc_weather_types_or_none;
static inline bool tc_takes_own_weather(const TcField *field) {
  return field->choices == &tc_weather_types || field->choices == &tc_weather_types_or_none;
}

/* The field with exactly this key, which must exist. */
const TcField *tc_field_named(const TcRecordType *type, const char *key);
/* The first field with this flag, or NULL. */
const TcField *tc_field_with(const TcRecordType *type, TcFieldFlag flag);
static inline bool tc_holds_many(const TcField *field) {
  return field->flags & TC_IS_LIST || field->kind == TC_KIND_SET;
}
static inline bool tc_is_boolean(const TcField *field) {
  return field->kind == TC_KIND_BOOL || field->kind == TC_KIND_OPTIONAL_BOOL;
}

/* The names that a field of kind ENUM or SET takes, in this contract. */
TcEnum tc_choices_of(const TcContract *contract, const TcField *field);

/* The record that a field of that kind holds in `member`; or NULL, for one by address that was not given. */
static inline void *tc_record_in(const TcField *field, const void *member) {
  return field->flags & TC_BY_ADDRESS ? *(void *const *)member : (void *)member;
}

static inline bool tc_is_record_given(const TcField *field, const void *member) {
  return field->flags & TC_BY_ADDRESS ? *(void *const *)member != NULL : ((const TcRecord *)member)->at != 0;
}

/* Any TC_ITEMS, with its items as bytes. */
typedef TC_ITEMS(char) TcAnyItems;

/* The size of one item of a list field. */
size_t tc_value_size(const TcField *field);
/* Whether the mask has the field that is read into `member` of `record`. */
bool tc_mask_has_member(TcFieldMask mask, const TcRecordType *type, const void *record, const void *member);

/* Gives each field of a zeroed record its default value. */
void tc_set_defaults(const TcRecordType *type, void *record);

#endif
