#include "checks/when_phrase.h"

#include "base/text.h"

const char *tc_describe_when(TcArena *arena, const TcCalendar *calendar, const TcCompiledScenario *compiled, int start,
                             int end, int times) {
  TcDate date = tc_date_of(calendar, compiled->conditions.start_day + start / TC_DAY);
  const char *day =
      tc_arena_format(arena, "%s, %s %d", calendar->weekdays[date.weekday], calendar->seasons[date.season], date.date);
  TcText text = {.arena = arena};
  if (end - start < TC_DAY)
    tc_format(&text, "on %s from %s to %s%s", day, TC_TIME_AT(calendar, start), TC_TIME_AT(calendar, end),
              (end - 1) / TC_DAY > start / TC_DAY && end - start > TC_DAY / 2 ? " the next day" : "");
  else if (end - start == TC_DAY && start % TC_DAY == 0)
    tc_format(&text, "on %s", day);
  else
    tc_format(&text, "from %s at %s for a day or more", day, TC_TIME_AT(calendar, start));
  if (compiled->circumstances)
    tc_append(&text, compiled->circumstances);
  else if (times > 1)
    tc_format(&text, ". It happens %d more time%s in this run", times - 1, tc_plural(times - 1));
  tc_append_char(&text, '.');
  return tc_text_string(&text);
}
