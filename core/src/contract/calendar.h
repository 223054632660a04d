/* Dates and times. There are two scales of time: a `clock` is minutes after midnight, as people write it, and a
 * `minute` counts from the start of a game day or of a run. They differ by the calendar's `dayStart`. */
#ifndef TC_CONTRACT_CALENDAR_H
#define TC_CONTRACT_CALENDAR_H

#include "base/phrases.h"
#include "contract/contract.h"

typedef struct TcDate {
  int weekday, season; /* Indexes. */
  int date;            /* From 1. */
} TcDate;

/* `day` counts from 1, and may be before it. */
static inline int tc_weekday_of(const TcCalendar *calendar, int day) {
  return tc_floor_mod(day - 1, calendar->weekday_count);
}
TcDate tc_date_of(const TcCalendar *calendar, int day);

/* Minutes from the start of the game day. An hour from 24 on may lie beyond its end. */
int tc_day_minute(const TcCalendar *calendar, int clock);
/* The window wraps past midnight when `end` is the earlier on the clock, and is empty if the two are equal. */
TcWindow tc_window_of(const TcCalendar *calendar, int start_clock, int end_clock);
/* Whether a minute of a run is in a window that comes every day. Sets `*day` to the last on which the window started,
 * and lowers `*until` to when it next starts or ends. */
static inline bool tc_is_in_daily_window(TcWindow window, int minute, int *day, int *until) {
  *day = tc_floor_div(minute - window.start, TC_DAY);
  int end = *day * TC_DAY + window.end;
  *until = tc_min(*until, minute < end ? end : (*day + 1) * TC_DAY + window.start);
  return minute < end;
}
/* Minutes since a run began, for a time on one of its days, counted from 1. With no time, the day's start. */
int tc_minute_of(const TcCalendar *calendar, int day, TcTime time);

/* Minutes after midnight, for a minute of a run or of a day. It may be 24 hours or more. */
static inline int tc_clock_at(const TcCalendar *calendar, int minute) { return minute + calendar->day_start.clock; }
/* The same as a phrase for a message: 07:30. */
#define TC_TIME_AT(calendar, minute) TC_CLOCK(tc_clock_at(calendar, minute))

#endif
