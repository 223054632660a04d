#include "contract/times.h"

#include "contract/calendar.h"
#include "contract/scalars.h"

/* The end of the next date. Only an `end` can be that late. */
enum { LATEST_CLOCK = 2 * TC_DAY };
static const char BEFORE_LATEST[] = "a time before 48:00";

/* Unreal keeps hours in floats, so 7:20 arrives as 7.3333335. */
static const double MINUTE_TOLERANCE = 0.05;

/* The value of up to two digits, or -1 if there are fewer than `least`. */
static int take_digits(const char **at, int least) {
  int value = 0, count = 0;
  for (; count < 2 && tc_is_digit(**at); count++) value = value * 10 + (*(*at)++ - '0');
  return count >= least ? value : -1;
}

/* 0 for "am", 12 for "pm", or -1. */
static int half_of_day(const char *at, const char *end) {
  /* Browsers put a narrow no-break space before it. */
  while (at < end && (*at == ' ' || (unsigned char)*at >= 0x80)) at++;
  if (at == end) return -1;
  char letter = tc_lower(*at++);
  if (at < end && *at == '.') at++;
  if (at == end || tc_lower(*at++) != 'm') return -1;
  if (at < end && *at == '.') at++;
  if (at != end || (letter != 'a' && letter != 'p')) return -1;
  return letter == 'p' ? 12 : 0;
}

/* Unreal writes an FTimespan as +07:30:00.000, or with days as +1.02:00:00.000. This moves past the plus sign and the
 * days, and returns them as hours. */
static int take_timespan_days(const char **at) {
  if (**at != '+') return 0;
  const char *days = ++*at;
  while (*days == '0' && tc_is_digit(days[1])) days++;
  if (!tc_is_digit(*days) || days[1] != '.') return 0;
  *at = days + 2;
  return (*days - '0') * 24;
}

/* This and parse_number return NULL, or else what the value should have been. */
static const char *parse_clock(const char *text, int *clock) {
  static const char *const a_time = "a time such as \"07:30\" or \"7:30 pm\"";
  int length;
  const char *at = tc_trim(text, &length), *end = at + length;
  int hours_in_days = take_timespan_days(&at);
  int hour = take_digits(&at, 1), minute = 0, second = 0;
  bool has_minutes = *at == ':';
  if (has_minutes) {
    at++;
    minute = take_digits(&at, 2);
    if (*at == ':') {
      at++;
      second = take_digits(&at, 2);
      if (*at == '.' && tc_is_digit(at[1]))
        for (at++; tc_is_digit(*at); at++) second |= *at != '0';
    }
  }
  if (hour < 0 || minute < 0 || second < 0) return a_time;
  if (at < end || !has_minutes) {
    int half = half_of_day(at, end);
    if (half < 0) return a_time;
    if (hour < 1 || hour > 12) return "a time whose hour, with am or pm, is from 1 to 12";
    hour = hour % 12 + half;
  }
  if (minute > 59) return "a time whose minutes are from 00 to 59";
  if (second) return "a time in whole minutes";
  *clock = (hours_in_days + hour) * 60 + minute;
  return *clock > LATEST_CLOCK ? "a time up to 48:00 (hours from 24 on are on the next date)" : NULL;
}

const char *tc_parse_clock(const char *text, int *clock) {
  const char *expected = parse_clock(text, clock);
  return !expected && *clock == LATEST_CLOCK ? BEFORE_LATEST : expected;
}

bool tc_to_minutes(double number, TcTimeUnit unit, int *minutes) {
  if (unit == TC_AS_HOURS) number *= 60;
  if (!(number >= 0 && number <= LATEST_CLOCK)) return false;
  *minutes = (int)floor(number + 0.5);
  return fabs(number - *minutes) <= (unit == TC_AS_HOURS ? MINUTE_TOLERANCE : 0);
}

static const char *parse_number(const TcJson *value, TcTimeUnit unit, int *clock) {
  double number;
  if (tc_to_number(value, &number) && tc_to_minutes(number, unit, clock)) return NULL;
  return unit == TC_AS_HOURS ? "a number of hours up to 48 that falls on a whole minute, such as 7.5"
                             : "a whole number of minutes after midnight, from 0 to 2880";
}

bool tc_read_time(TcReader *reader, const TcField *field, const TcJson *value, TcTimeUnit unit, TcTime *time) {
  int clock = 0;
  const char *text = value->type == TC_JSON_STRING ? value->string : "";
  const char *expected = unit == TC_AS_CLOCK ? parse_clock(text, &clock) : parse_number(value, unit, &clock);
  if (!expected && clock == LATEST_CLOCK && strcmp(field->key, "end") != 0) expected = BEFORE_LATEST;
  if (!expected) {
    *time = (TcTime){.clock = clock, .at = value->at};
    return true;
  }
  double number;
  if (unit == TC_AS_CLOCK && tc_to_number(value, &number))
    tc_report(reader->issues, TC_INVALID_VALUE, value->at, NULL,
              "A bare number under \"%s\" could be hours, minutes or a clock. Write a time such as \"07:00\", or use "
              "the key \"%sHour\" or \"%sMinute\".",
              field->key, tc_time_stem(field), tc_time_stem(field));
  else
    tc_report_invalid(reader, unit == TC_AS_CLOCK ? field->key : value->key, value, expected);
  return false;
}

bool tc_read_hour_and_minute(TcReader *reader, const TcField *field, const TcJson *hour, const TcJson *minute,
                             TcTime *time) {
  TcTime hours = {0}, minutes = {0};
  if (!tc_read_time(reader, field, hour, TC_AS_HOURS, &hours)) return false;
  if (!tc_is_blank(minute) && !tc_read_time(reader, field, minute, TC_AS_MINUTES, &minutes)) return false;
  if (minutes.clock && (hours.clock % 60 || hours.clock == LATEST_CLOCK)) {
    tc_report_invalid(
        reader, hour->key, hour,
        tc_arena_format(reader->scratch, "a whole number under 48, as %s gives the minutes", TC_QUOTE(minute->key)));
    return false;
  }
  *time = (TcTime){.clock = hours.clock + minutes.clock, .at = hours.at};
  return true;
}

TcWindow tc_read_window(TcReader *reader, TcRecord *record, TcTime start, TcTime end) {
  if (!start.at || !end.at) return (TcWindow){0};
  TcWindow window = tc_window_of(&reader->contract->calendar, start.clock, end.clock);
  const char *fault = NULL;
  if (window.end == window.start)
    fault = "The end is the same as the start, which could mean no time or a whole day. For a whole day, write "
            "\"00:00\" to \"24:00\".";
  else if (window.end - window.start > TC_DAY)
    fault = "From its start to this end is more than 24 hours. Split it in two.";
  else if (window.end > 2 * TC_DAY)
    fault = "This end comes after the end of the next game day. Move what is left to that day.";
  if (!fault) return window;
  tc_report(reader->issues, TC_INVALID_VALUE, end.at, NULL, "%s", fault);
  record->is_invalid = true;
  return (TcWindow){0};
}

TcWindow tc_read_open_window(TcReader *reader, TcRecord *record, TcTime start, TcTime end) {
  if (!start.at && !end.at) return (TcWindow){.start = 0, .end = TC_DAY};
  int day_start = reader->contract->calendar.day_start.clock;
  return tc_read_window(reader, record, start.at ? start : (TcTime){.clock = day_start, .at = end.at},
                        end.at ? end : (TcTime){.clock = day_start + TC_DAY, .at = start.at});
}
