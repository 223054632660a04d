/* A condition as it was read, with the variables that it can ask about and the window of a day that it can go with. */
#ifndef TC_CONTRACT_CONDITION_H
#define TC_CONTRACT_CONDITION_H

#include "contract/values.h"

typedef struct TcVariable {
  TcRecord record;
  TcName id;
  TcValues values;
} TcVariable;

typedef struct TcWhen {
  TcRecord record;
  TcSet days, seasons, weather;
  TC_ITEMS(int) dates;
  TcNames flags, not_flags;
  TcVariableTests variables;
  TC_ITEMS(struct TcWhen) any_of;
} TcWhen;

/* Minutes from the start of a game day. The end may lie in the next. */
typedef struct TcWindow {
  int start, end;
} TcWindow;

static inline bool tc_names_weekdays(const TcWhen *when) {
  for (int i = 0; i < when->any_of.count; i++)
    if (tc_names_weekdays(&when->any_of.items[i])) return true;
  return when->days.at;
}

/* Whether a condition asks about anything but the weekday. */
static inline bool tc_asks_beyond_weekday(const TcWhen *when) {
  return when->seasons.at || when->dates.at || when->weather.at || when->flags.count || when->not_flags.count ||
         when->variables.count || when->any_of.at;
}

/* NULL for one that asks nothing, such as an engine exports for a condition that is not set. */
static inline TcWhen *tc_unless_empty(TcWhen *when) {
  return when && (when->record.is_invalid || when->days.at || tc_asks_beyond_weekday(when)) ? when : NULL;
}

#endif
