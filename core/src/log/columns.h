/* Says what each key of a log's rows is for. A game logs what it likes beside those, so any other key is passed over.
 * A log repeats a few keys a great many times, so each is matched only once. */
#ifndef TC_LOG_COLUMNS_H
#define TC_LOG_COLUMNS_H

#include "contract/keys.h"

/* The keys that any row may have, and those that tell what kind of row it is. */
typedef enum TcRowKey {
  TC_ROW_DAY,
  TC_ROW_TIME,
  TC_ROW_MINUTES,
  TC_ROW_HOURS,
  TC_ROW_NPC,
  TC_ROW_LOCATION,
  TC_ROW_STATE,
  TC_ROW_ID,
  TC_ROW_DAY_WEATHER,
  TC_ROW_WEATHER_TYPE,
  TC_ROW_WEATHER_ID,
  TC_ROW_EVENT_ID,
  TC_ROW_EVENT_TYPE,
  TC_ROW_RESOLVED,
  TC_ROW_KEY_COUNT
} TcRowKey;

/* The contract's records that a row can hold. */
typedef enum TcRowRecord { TC_WEATHER_RECORD, TC_EVENT_RECORD, TC_STORY_RECORD, TC_ROW_RECORD_COUNT } TcRowRecord;

typedef struct TcLogColumn {
  int key;              /* A TcRowKey, or TC_NONE. */
  int record;           /* A TcRowRecord, or TC_NONE. */
  const TcField *field; /* That record's. */
  const char *variable; /* For a key such as variables.quest. */
  bool may_be_nested;   /* An object under it holds more of the row. */
  bool is_weak;         /* It gives way to another key for the same. */
  const char *near_key; /* For an unknown key that looks like a typo. */
} TcLogColumn;

/* Zeroed but for the map's arena, it is empty. */
typedef struct TcLogColumns {
  TC_LIST(TcLogColumn) list;
  TcMap index_by_key;
} TcLogColumns;

const TcRecordType *tc_row_record_type(TcRowRecord record);
/* It is good until the next is asked for. */
TcLogColumn *tc_log_column(TcLogColumns *columns, const char *key);

#endif
