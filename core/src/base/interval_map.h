/* An interval map: ranked ranges of minutes that may overlap, flattened into disjoint intervals that each know their
 * best range and the runner-up. It answers "which block, or event, wins at this minute?" by binary search. */
#ifndef TC_BASE_INTERVAL_MAP_H
#define TC_BASE_INTERVAL_MAP_H

#include "base/sort.h"

/* An item's minutes, from `start` up to `end`. What the item is an index of is the caller's affair. */
typedef struct TcItemRange {
  int start, end;
  int item;
} TcItemRange;

typedef struct TcInterval {
  int start, end;
  int best, runner_up; /* Items. `runner_up` is -1 if only one range covers the interval. */
} TcInterval;

/* In order, with no overlaps. Minutes that no range covers have no interval. */
typedef struct TcIntervalMap {
  const TcInterval *items;
  int count;
} TcIntervalMap;

/* `ranges` come best first, and none may be empty. */
TcIntervalMap tc_build_interval_map(TcArena *arena, TcArena *scratch, const TcItemRange *ranges, int count);

/* The interval that covers a minute, or NULL. Lowers `*until` to the next minute at which the answer changes. The map's
 * minute 0 is the caller's minute `origin`. */
static inline const TcInterval *tc_interval_at(TcIntervalMap map, int origin, int minute, int *until) {
  if (!map.count || map.items[map.count - 1].end <= minute - origin) return NULL;
  const TcInterval *interval = &map.items[TC_UPPER_BOUND(map, end, minute - origin)];
  bool has_started = origin + interval->start <= minute;
  int change = origin + (has_started ? interval->end : interval->start);
  if (change < *until) *until = change;
  return has_started ? interval : NULL;
}

#endif
