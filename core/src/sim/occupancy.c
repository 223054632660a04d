#include "sim/occupancy.h"

static int capacity_of(const TcContract *contract, int place) {
  const TcLocation *location = contract->places.items[place].location;
  return location ? location->capacity : TC_UNSET;
}

static int compare_headcounts(const void *a, const void *b) {
  return tc_compare(((const TcHeadcount *)a)->minute, ((const TcHeadcount *)b)->minute);
}

/* Lists each arrival as 1 and each departure as -1, and turns those into running totals. */
static void count_heads(TcArena *arena, TcPlaceOccupancy *place) {
  TC_EACH (const TcVisit, visit, place->visits) {
    *TC_PUSH(arena, place->headcounts) = (TcHeadcount){.minute = visit->start, .count = 1};
    *TC_PUSH(arena, place->headcounts) = (TcHeadcount){.minute = visit->end, .count = -1};
  }
  TC_SORT(arena, place->headcounts, compare_headcounts);
  int kept = 0, count = 0;
  TC_EACH (const TcHeadcount, change, place->headcounts) {
    int minute = change->minute;
    count += change->count;
    if (kept && place->headcounts.items[kept - 1].minute == minute) kept--;
    place->headcounts.items[kept++] = (TcHeadcount){.minute = minute, .count = count};
  }
  place->headcounts.count = kept;
  TC_ASSERT(count == 0);
}

static TcPlaceOccupancy *find_or_add_place(TcArena *arena, const TcContract *contract, TcOccupancy *occupancy,
                                           int place) {
  int index = tc_map_add(&occupancy->index_by_place, (uint64_t)place, occupancy->places.count);
  if (index != TC_NONE) return &occupancy->places.items[index];
  TcPlaceOccupancy *added = TC_PUSH(arena, occupancy->places);
  *added = (TcPlaceOccupancy){.place = place, .capacity = capacity_of(contract, place)};
  return added;
}

static void add_visit(TcArena *arena, TcPlaceOccupancy *place, TcVisit visit) {
  if (place->visits.count) {
    TcVisit *last = &place->visits.items[place->visits.count - 1];
    if (last->actor == visit.actor && last->end == visit.start) {
      last->end = visit.end;
      return;
    }
  }
  *TC_PUSH(arena, place->visits) = visit;
}

TcOccupancy tc_count_occupancy(TcArena *arena, const TcContract *contract, const TcTimeline *timelines, int count,
                               TcPlaceFilter filter) {
  TcOccupancy occupancy = {.index_by_place = {.arena = arena},
                           .timelines = timelines,
                           .timeline_count = count,
                           .timeline_by_npc = {.arena = arena}};
  TcMap expected_places = {.arena = arena};
  TC_EACH (const TcExpectation, expectation, contract->expectations) {
    TcNames locations = tc_expected_locations(expectation);
    TC_EACH (const TcName, location, locations) tc_map_add(&expected_places, (uint64_t)location->symbol->place, 0);
  }
  for (const TcTimeline *timeline = timelines; timeline < timelines + count; timeline++) {
    if (contract->expectations.count)
      tc_map_add(&occupancy.timeline_by_npc, (uint64_t)timeline->actor->npc->index, (int)(timeline - timelines));
    TC_EACH (const TcSegment, segment, *timeline) {
      int place = tc_segment_place(segment);
      if (place == TC_NONE) continue;
      bool is_checked =
          capacity_of(contract, place) != TC_UNSET || tc_map_get(&expected_places, (uint64_t)place) != TC_NONE;
      if (is_checked || filter == TC_ALL_PLACES)
        add_visit(arena, find_or_add_place(arena, contract, &occupancy, place),
                  (TcVisit){.start = segment->start, .end = segment->end, .actor = timeline->actor, .first = segment});
    }
  }
  TC_EACH (TcPlaceOccupancy, place, occupancy.places) count_heads(arena, place);
  return occupancy;
}

const TcPlaceOccupancy *tc_occupancy_of(const TcOccupancy *occupancy, int place) {
  int index = tc_map_get(&occupancy->index_by_place, (uint64_t)place);
  return index == TC_NONE ? NULL : &occupancy->places.items[index];
}
