/* The types that a record's fields are read into. Most carry an `at`: where the value is written, so that an issue can
 * point to it. An `at` of 0 means that the value was absent, or was faulty and has been reported. */
#ifndef TC_CONTRACT_VALUES_H
#define TC_CONTRACT_VALUES_H

#include "base/numbers.h"
#include "base/source.h"
#include "base/symbols.h"

/* An optional int, or yes-or-no, that was not given. An optional double is NaN. */
#define TC_UNSET INT32_MIN
/* A required enum that was missing or faulty; also "no index". */
enum { TC_NONE = -1 };

/* The first member of every record, so that the reader can treat them all alike. */
typedef struct TcRecord {
  TcSourceOffset at;
  /* A field that other checks depend on is faulty. They skip the record, so that one mistake gives one issue. */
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

/* A day of a scenario, counted from 1. */
typedef struct TcRunDay {
  int number;
  TcSourceOffset at;
} TcRunDay;

typedef struct TcActivityChoice {
  int index; /* In the contract's activities. */
  TcSourceOffset at;
} TcActivityChoice;

/* Weekdays, seasons or weather types, as a bit for each. */
typedef struct TcSet {
  uint64_t members;
  TcSourceOffset at;
} TcSet;

/* An absent set is no condition, so it allows everything. */
static inline bool tc_set_allows(TcSet set, int member) { return !set.at || (set.members >> member & 1); }

/* A variable's value. A number's symbol is its shortest spelling, so that 10, 10.0 and "10" are one value. */
typedef struct TcValue {
  TcName name;
  double number; /* NaN for a name. */
} TcValue;

typedef struct TcPoint {
  double x, y;
  TcSourceOffset at;
} TcPoint;

/* A list as it was read. */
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

typedef TC_ITEMS(TcNamedList) TcNamedLists;

/* A member of an object whose keys are names and whose values are ids. */
typedef struct TcNamedId {
  TcName key, id;
} TcNamedId;

typedef TC_ITEMS(TcNamedId) TcNamedIds;

typedef TC_ITEMS(TcValue) TcValues;

/* A variable and one value for it. */
typedef struct TcAssignment {
  TcName key;
  TcValue value;

  int variable;            /* Its index in the contract's. */
  const TcValue *declared; /* Among that variable's values. NULL if there is no such variable or value. */
} TcAssignment;
typedef TC_ITEMS(TcAssignment) TcAssignments;

/* What a condition asks of a variable: one of some values, or a number in a range. */
typedef struct TcVariableTest {
  TcName key;
  TcValues values;
  bool is_range;
  double min, max; /* Infinite where not given. */

  int variable; /* Its index in the contract's, or TC_NONE. */
} TcVariableTest;
typedef TC_ITEMS(TcVariableTest) TcVariableTests;

static inline bool tc_passes_test(const TcVariableTest *test, const TcValue *value) {
  if (test->is_range) return value->number >= test->min && value->number <= test->max;
  for (int i = 0; i < test->values.count; i++)
    if (test->values.items[i].name.symbol == value->name.symbol) return true;
  return false;
}

#endif
