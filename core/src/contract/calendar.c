#include "contract/calendar.h"

TcDate tc_date_of(const TcCalendar *calendar, int day) {
  int season = tc_floor_div(day - 1, calendar->days_per_season);
  return (TcDate){.weekday = tc_weekday_of(calendar, day),
                  .season = tc_floor_mod(season, calendar->season_count),
                  .date = day - season * calendar->days_per_season};
}

int tc_day_minute(const TcCalendar *calendar, int clock) {
  int minute = clock - calendar->day_start.clock;
  return minute < 0 ? minute + TC_DAY : minute;
}

TcWindow tc_window_of(const TcCalendar *calendar, int start_clock, int end_clock) {
  /* "00:00 to 24:00" is how people write a whole day, wherever the game's day starts. */
  if (start_clock == 0 && end_clock == TC_DAY) return (TcWindow){.start = 0, .end = TC_DAY};
  TcWindow window = {.start = tc_day_minute(calendar, start_clock), .end = tc_day_minute(calendar, end_clock)};
  if (end_clock - start_clock == TC_DAY) window.end = window.start + TC_DAY;
  while (window.end < window.start) window.end += TC_DAY;
  return window;
}

int tc_minute_of(const TcCalendar *calendar, int day, TcTime time) {
  return (day - 1) * TC_DAY + (time.at ? tc_day_minute(calendar, time.clock) : 0);
}
