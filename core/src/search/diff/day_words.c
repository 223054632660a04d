#include "search/diff/day_words.h"

#include "rules/explain.h"

enum { MOST_LISTED = 4 };
/* The parts of a date that a description may name. */
enum { SEASONS = 1, WEEKDAYS = 2, DATES = 4, ALL_PARTS = 7 };

typedef struct {
  const TcCalendar *calendar;
  uint64_t seasons, weekdays;
  TC_LIST(int) dates; /* At most one more than can be listed. */
} Outline;

static bool has_date(const Outline *outline, int date) {
  TC_EACH (const int, known, outline->dates) {
    if (*known == date) return true;
  }
  return false;
}

static bool covers(const Outline *outline, int parts, int day) {
  TcDate date = tc_date_of(outline->calendar, day);
  return (!(parts & SEASONS) || outline->seasons >> date.season & 1) &&
         (!(parts & WEEKDAYS) || outline->weekdays >> date.weekday & 1) &&
         (!(parts & DATES) || has_date(outline, date.date));
}

static void say_weekdays(TcText *text, const Outline *outline) {
  static const char *const plurals[] = {"Mondays", "Tuesdays",  "Wednesdays", "Thursdays",
                                        "Fridays", "Saturdays", "Sundays"};
  const TcCalendar *calendar = outline->calendar;
  bool is_ours = !calendar->written_weekdays.count;
  int count = 0;
  for (int i = 0; i < calendar->weekday_count; i++) count += (int)(outline->weekdays >> i & 1);
  if (is_ours && outline->weekdays == 0x1f) {
    tc_append(text, "weekdays");
    return;
  }
  bool by_exception = count > MOST_LISTED && 2 * count > calendar->weekday_count;
  tc_append(text, by_exception ? "all but " : "");
  tc_describe_set(text, by_exception ? ~outline->weekdays : outline->weekdays, is_ours ? plurals : calendar->weekdays,
                  calendar->weekday_count, "and");
}

static void say_outline(TcText *text, const Outline *outline, int parts) {
  const TcCalendar *calendar = outline->calendar;
  if (parts & WEEKDAYS) say_weekdays(text, outline);
  if (parts & SEASONS) {
    tc_append(text, parts & WEEKDAYS ? " in " : parts & DATES ? "" : "in ");
    tc_describe_set(text, outline->seasons, calendar->seasons, calendar->season_count, "and");
  }
  if (!(parts & DATES)) return;
  tc_append(text, parts == DATES ? "on date " : parts & WEEKDAYS ? " on date " : " ");
  for (int i = 0; i < outline->dates.count; i++) {
    tc_append_separator(text, i, outline->dates.count, "and");
    tc_format(text, "%d", outline->dates.items[i]);
  }
}

/* Names the fewest parts of a date that fit the days best, and then the days that they take in wrongly. */
const char *tc_word_days(TcArena *arena, const TcCalendar *calendar, TcIndexes days, int period) {
  bool *is_in = TC_NEW(arena, bool, period + 1);
  TC_EACH (const int, day, days) is_in[*day] = true;
  Outline outline = {.calendar = calendar};
  int count = 0;
  for (int day = 1; day <= period; day++) {
    if (!is_in[day]) continue;
    TcDate date = tc_date_of(calendar, day);
    outline.seasons |= UINT64_C(1) << date.season;
    outline.weekdays |= UINT64_C(1) << date.weekday;
    if (outline.dates.count <= MOST_LISTED && !has_date(&outline, date.date))
      *TC_PUSH(arena, outline.dates) = date.date;
    count++;
  }
  bool is_weekly = period < tc_common_cycle(1, calendar);
  int best = 0, extra = period - count;
  static const uint8_t order[] = {WEEKDAYS,        SEASONS,          SEASONS | WEEKDAYS, DATES,
                                  DATES | SEASONS, DATES | WEEKDAYS, ALL_PARTS};
  for (int i = 0; i < (is_weekly ? 1 : outline.dates.count > MOST_LISTED ? 3 : TC_COUNT(order)); i++) {
    int wrong = 0;
    for (int day = 1; day <= period; day++) wrong += !is_in[day] && covers(&outline, order[i], day);
    if (wrong < extra) best = order[i];
    extra = tc_min(extra, wrong);
  }

  TcText text = {.arena = arena};
  bool lists_days = extra && count <= MOST_LISTED, lists_extra = extra && !lists_days && extra <= MOST_LISTED;
  if (best || extra) tc_append(&text, ", ");
  if (extra && !lists_days && !lists_extra)
    tc_format(&text, best ? "%d of the %d days that are " : "%d days in %d", count, count + extra);
  if (!lists_days) say_outline(&text, &outline, best);
  if (lists_extra) tc_append(&text, best ? " except " : "except on ");
  for (int day = 1, said = 0; (lists_days || lists_extra) && day <= period; day++) {
    if (is_in[day] != lists_days || !covers(&outline, best, day)) continue;
    TcDate date = tc_date_of(calendar, day);
    tc_append_separator(&text, said++, lists_days ? count : extra, "and");
    bool repeats = period > calendar->season_count * calendar->days_per_season;
    tc_format(&text, repeats ? "%s %d (a %s)" : "%s %d", calendar->seasons[date.season], date.date,
              calendar->weekdays[date.weekday]);
  }
  return tc_text_string(&text);
}
