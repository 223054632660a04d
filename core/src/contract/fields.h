/* Field tables: a record's keys, listed once for the reader, the writer and the JSON Schema. */
#ifndef TC_CONTRACT_FIELDS_H
#define TC_CONTRACT_FIELDS_H

#include "contract/contract.h"

#include <math.h>

enum { TC_MAX_FIELDS = 32, TC_MAX_ID_LENGTH = 1024 };

/* What a field holds, and the C type that it is read into. */
typedef enum TcKind {
  TC_KIND_ID,            /* TcName */
  TC_KIND_TAG,           /* TcName */
  TC_KIND_TEXT,          /* const char * */
  TC_KIND_NOTE,          /* const char *: kept if it is text, and never faulted. */
  TC_KIND_BOOL,          /* bool */
  TC_KIND_OPTIONAL_BOOL, /* int: 0, 1 or TC_UNSET. */
  TC_KIND_INT,           /* int, in the TcRange `detail`. */
  TC_KIND_RUN_DAY,       /* int, as TC_KIND_INT, followed in its record by the TcSourceOffset of the value. */
  TC_KIND_DATE,          /* int: a day of the season. */
  TC_KIND_VERSION,       /* int */
  TC_KIND_NUMBER,        /* double, in the TcRange `detail`. */
  TC_KIND_TIME,          /* TcTime */
  TC_KIND_ENUM,          /* int, of the TcEnum `detail`. */
  TC_KIND_SET,           /* TcSet, of the TcEnum `detail`. */
  TC_KIND_ACTIVITY,      /* TcActivityChoice */
  TC_KIND_POINT,         /* TcPoint */
  TC_KIND_ID_GROUP,      /* TcNames, as an item of a list. */
  TC_KIND_ID_MAP,        /* TC_ITEMS(TcNamedList) */
  TC_KIND_RECORD,        /* The struct of the TcRecordType `detail`. */
} TcKind;

typedef enum TcFieldFlag {
  TC_REQUIRED = 1,
  TC_IS_LIST = 2,            /* TC_ITEMS of the kind's type. */
  TC_INVALIDATES_RECORD = 4, /* A fault in it makes its record unsound. */
  TC_OWN_ID = 8,             /* `id` is another name for it. */
  TC_CONDITION = 16,         /* A list that can never hold if it is empty. */
} TcFieldFlag;

typedef struct TcRange {
  double min, max;
  bool is_whole;
  /* If set, a larger value is past this limit of the product's, not a mistake. */
  const char *limit;
} TcRange;

typedef struct TcEnum {
  const char *const *names;
  int count;
  bool takes_numbers;
} TcEnum;

typedef struct TcField {
  const char *key;
  const void *detail;
  float initial;
  uint16_t offset;
  uint8_t kind, flags;
  const char *alias;
  const char *doc;
} TcField;

typedef struct TcReader TcReader;

typedef struct TcRecordType {
  const char *name; /* With its article, as in a message: "a block". */
  size_t size;
  const TcField *fields; /* In the order that they are read, whatever the order written. */
  int field_count;
  /* Derives what follows from the fields, and checks them against each other. May be NULL. */
  void (*finish)(TcReader *reader, void *record);
} TcRecordType;

/* Only the schema's writer reads a field's description, so the WebAssembly module goes without. */
#ifdef __wasm__
#define TC_DOC(text) .doc = NULL
#else
#define TC_DOC(text) .doc = (text)
#endif

/* A row of the table for the struct that RECORD names. After the description come any of `.detail`, `.initial` and
 * `.alias`, or else 0. */
#define TC_FIELD(key, member, its_kind, its_flags, doc, ...)                                                           \
  {                                                                                                                    \
    key, __VA_ARGS__, .offset = offsetof(RECORD, member), .kind = TC_KIND_##its_kind, .flags = (its_flags),            \
                      TC_DOC(doc)                                                                                      \
  }
#define TC_RECORD_TYPE(name, fields, finish)                                                                           \
  { name, sizeof(RECORD), fields, TC_COUNT(fields), finish }

extern const TcRange tc_any_int, tc_any_number, tc_count_range, tc_fraction_range, tc_day_range, tc_seed_range,
    tc_version_range;

extern const TcEnum tc_binding_types, tc_built_in_activities, tc_weather_types, tc_weather_types_or_none, tc_responses,
    tc_event_types, tc_entity_types, tc_modes, tc_shifts;
/* The default names. In a contract with a calendar of its own, these two stand for that calendar's. */
extern const TcEnum tc_weekdays, tc_seasons;

extern const TcRecordType tc_contract_type, tc_npc_type, tc_entity_type, tc_registry_type, tc_schedule_type,
    tc_variant_type, tc_location_type, tc_when_type, tc_weather_rule_type;
/* The weather state and the event as a request has them, and the event as a live run is given it. */
extern const TcRecordType tc_scenario_type, tc_weather_state_type, tc_event_type, tc_raised_event_type;

/* The size of one value of the field's kind. */
size_t tc_value_size(const TcField *field);

#endif
