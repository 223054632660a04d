/* A set of a run's minutes. */
#ifndef TC_SEARCH_COMMON_MINUTES_H
#define TC_SEARCH_COMMON_MINUTES_H

#include "search/common/search.h"

typedef struct TcMinuteSet {
  uint64_t words[TC_RUN_MINUTES / 64];
} TcMinuteSet;

static inline bool tc_has_minute(const TcMinuteSet *set, int minute) {
  return set->words[minute / 64] >> minute % 64 & 1;
}

static inline void tc_remove_minute(TcMinuteSet *set, int minute) {
  set->words[minute / 64] &= ~(UINT64_C(1) << minute % 64);
}

/* Adds those from `start` up to `end` that are in the run. */
static inline void tc_add_minutes(TcMinuteSet *set, int start, int end) {
  end = tc_min(end, TC_RUN_MINUTES);
  for (int minute = tc_max(start, 0), count; minute < end; minute += count) {
    count = tc_min(end - minute, 64 - minute % 64);
    set->words[minute / 64] |= UINT64_MAX >> (64 - count) << minute % 64;
  }
}

static inline TcMinuteSet tc_minutes_between(int start, int end) {
  TcMinuteSet set = {0};
  tc_add_minutes(&set, start, end);
  return set;
}

/* The first that is not before `minute`, or else TC_RUN_MINUTES. */
static inline int tc_next_minute(const TcMinuteSet *set, int minute) {
  while (minute < TC_RUN_MINUTES && !tc_has_minute(set, minute))
    minute = set->words[minute / 64] >> minute % 64 ? minute + 1 : (minute / 64 + 1) * 64;
  return minute;
}

#define TC_EACH_MINUTE(minute, set)                                                                                    \
  /* NOLINTNEXTLINE(bugprone-macro-parentheses): a name */                                                             \
  for (int minute = tc_next_minute(set, 0); (minute) < TC_RUN_MINUTES; (minute) = tc_next_minute(set, (minute) + 1))

#endif
