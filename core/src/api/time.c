#include "contract/calendar.h"
#include "contract/times.h"
#include "json/result.h"

typedef struct {
  const char *text;
  int day_start;
} Arguments;

static void parse_time(TcCall *call, void *untyped) {
  const Arguments *arguments = untyped;
  if (arguments->day_start < 0 || arguments->day_start >= TC_DAY) {
    tc_report(&call->issues, TC_INVALID_VALUE, 0, NULL, "A day must start from 0 to 1439 minutes after midnight.");
    return;
  }
  int clock;
  const char *expected = tc_parse_clock(arguments->text, &clock);
  if (expected) {
    tc_report(&call->issues, TC_INVALID_VALUE, 0, NULL, "This must be %s.", expected);
    return;
  }
  TcCalendar calendar = {.day_start = {.clock = arguments->day_start}};
  tc_begin_result(call);
  tc_put_int(&call->out, "minute", tc_day_minute(&calendar, clock));
}

TcResult tc_parse_time(const TcAllocator *allocator, const char *text, int32_t day_start) {
  static const TcOperation operation = TC_OPERATION(parse_time, ",\"minute\":null");
  return tc_perform(allocator, &operation, &(Arguments){.text = text ? text : "", .day_start = day_start});
}
