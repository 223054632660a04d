/* What a record's fields are read into. A value with an `at` of 0 was absent, or faulty and reported. */
#ifndef TC_CONTRACT_VALUES_H
#define TC_CONTRACT_VALUES_H

#include "base/numbers.h"
#include "base/source.h"
#include "base/symbols.h"

/* An optional int, or yes-or-no, that was not given. An optional double is NaN. */
#define TC_UNSET INT32_MIN
/* A required enum that was missing or faulty; also "no index". */
enum { TC_NONE = -1 };

/* The first member of every record. */
typedef struct TcRecord {
  TcSourceOffset at;
  /* A field that other checks lean on is faulty. They pass the record over, so that one fault sets off no others. */
  bool is_invalid;
} TcRecord;

/* An id or a tag. */
typedef struct TcName {
  TcSymbol *symbol;
  TcSourceOffset at;
} TcName;

typedef struct TcTime {
  int clock; /* Minutes after midnight, up to 48:00. */
  TcSourceOffset at;
} TcTime;

typedef struct TcActivityChoice {
  int index; /* In the contract's activities. */
  TcSourceOffset at;
} TcActivityChoice;

/* Weekdays, seasons or weather types. */
typedef struct TcSet {
  uint64_t members;
  TcSourceOffset at;
} TcSet;

/* An absent set is no condition, so it admits everything. */
static inline bool tc_set_allows(TcSet set, int member) { return !set.at || (set.members >> member & 1); }

typedef struct TcPoint {
  double x, y;
  TcSourceOffset at;
} TcPoint;

#define TC_ITEMS(Type)                                                                                                 \
  struct {                                                                                                             \
    Type *items; /* NOLINT(bugprone-macro-parentheses): a type */                                                      \
    int count;                                                                                                         \
    TcSourceOffset at;                                                                                                 \
  }

typedef TC_ITEMS(TcName) TcNames;
typedef TC_ITEMS(TcActivityChoice) TcActivityChoices;

/* A member of an object whose keys are ids and whose values are lists of ids. */
typedef struct TcNamedList {
  TcName key;
  TcNames names;
} TcNamedList;

#endif
