#include "rules/explain_condition.h"

#include "base/phrases.h"
#include "contract/calendar.h"

#include <math.h>

enum { MOST_LISTED = 8 };

void tc_describe_set(TcText *text, uint64_t members, const char *const *names, int count, const char *conjunction) {
  int total = 0, listed = 0;
  for (int i = 0; i < count; i++) total += (int)(members >> i & 1);
  for (int i = 0; i < count; i++) {
    if (!(members >> i & 1)) continue;
    tc_append_separator(text, listed++, total, conjunction);
    tc_append(text, names[i]);
  }
}

static void describe_members(TcText *text, const char *preposition, TcSet set, const char *const *names, int count) {
  if (!set.members) return;
  tc_format(text, " %s ", preposition);
  tc_describe_set(text, set.members, names, count, "or");
}

void tc_describe_names(TcText *text, TcNames names, const char *conjunction) {
  for (int i = 0; i < tc_min(names.count, MOST_LISTED); i++) {
    tc_append_separator(text, i, names.count, conjunction);
    tc_append(text, TC_QUOTE_ID(names.items[i].symbol));
  }
  if (names.count > MOST_LISTED) tc_format(text, " %s others", conjunction);
}

static void describe_flags(TcText *text, const char *preposition, TcNames flags, const char *conjunction) {
  if (flags.count) tc_format(text, " %s flag%s ", preposition, tc_plural(flags.count));
  tc_describe_names(text, flags, conjunction);
}

static void describe_test(TcText *text, const TcVariableTest *test) {
  tc_format(text, "%s is ", TC_QUOTE_ID(test->key.symbol));
  if (isfinite(test->min) && isfinite(test->max))
    tc_format(text, "from %s to %s", TC_NUMBER(test->min), TC_NUMBER(test->max));
  else if (isfinite(test->min))
    tc_format(text, "at least %s", TC_NUMBER(test->min));
  else if (isfinite(test->max))
    tc_format(text, "at most %s", TC_NUMBER(test->max));
  else if (!test->values.count)
    tc_append(text, test->is_range ? "a number" : "none of its values");
  for (int i = 0; i < tc_min(test->values.count, MOST_LISTED); i++) {
    tc_append_separator(text, i, test->values.count, "or");
    tc_append(text, TC_ID(test->values.items[i].name.symbol));
  }
  if (test->values.count > MOST_LISTED) tc_append(text, " or another");
}

static void describe_tests(TcText *text, TcVariableTests tests) {
  for (int i = 0; i < tc_min(tests.count, MOST_LISTED); i++) {
    tc_append(text, i ? " and " : " while ");
    describe_test(text, &tests.items[i]);
  }
  if (tests.count > MOST_LISTED) tc_append(text, " and so on");
}

/* One that has alternatives of its own is put in brackets. */
static void describe_alternative(TcText *text, const TcContract *contract, const TcWhen *when) {
  size_t start = text->size;
  if (when->any_of.count > 1) tc_append_char(text, ' ');
  tc_describe_condition(text, contract, when);
  if (text->size == start) tc_append(text, " on any day");
  if (when->any_of.count < 2) return;
  text->bytes[start + 1] = '(';
  tc_append_char(text, ')');
}

static void describe_alternatives(TcText *text, const TcContract *contract, const TcWhen *when, bool follows_others) {
  enum { LONG_ENOUGH = 600 };
  if (follows_others && when->any_of.count) tc_append(text, " and");
  for (int i = 0; i < when->any_of.count; i++) {
    if (when->any_of.count > 1) tc_append(text, i ? " or" : " either");
    if (text->size > LONG_ENOUGH) {
      tc_append(text, " otherwise");
      return;
    }
    describe_alternative(text, contract, &when->any_of.items[i]);
  }
}

void tc_describe_condition(TcText *text, const TcContract *contract, const TcWhen *when) {
  const TcCalendar *calendar = &contract->calendar;
  size_t start = text->size;
  describe_members(text, "on", when->days, calendar->weekdays, calendar->weekday_count);
  if (when->dates.count) tc_append(text, " on date ");
  for (int i = 0; i < tc_min(when->dates.count, MOST_LISTED); i++) {
    tc_append_separator(text, i, when->dates.count, "or");
    tc_format(text, "%d", when->dates.items[i]);
  }
  if (when->dates.count > MOST_LISTED) tc_append(text, " or others");
  describe_members(text, "in", when->seasons, calendar->seasons, calendar->season_count);
  describe_members(text, "in", when->weather, contract->weather_names, contract->weather_type_count);
  if (when->weather.members) tc_append(text, " weather");
  describe_flags(text, "with", when->flags, "and");
  describe_flags(text, "without", when->not_flags, "or");
  describe_tests(text, when->variables);
  describe_alternatives(text, contract, when, text->size > start);
}

void tc_describe_window(TcText *text, const TcContract *contract, TcWindow window, const TcWhen *when) {
  if (window.start || window.end != TC_DAY)
    tc_format(text, " from %s to %s", TC_TIME_AT(&contract->calendar, window.start),
              TC_TIME_AT(&contract->calendar, window.end));
  tc_describe_condition(text, contract, when);
}
