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

static TcPlaceOccupancy *find_or_add_place(TcArena *arena, TcOccupancy *occupancy, int place) {
  int index = tc_map_add(&occupancy->index_by_place, (uint64_t)place, occupancy->places.count);
  if (index != TC_NONE) return &occupancy->places.items[index];
  TcPlaceOccupancy *added = TC_PUSH(arena, occupancy->places);
  *added = (TcPlaceOccupancy){.place = place, .capacity = capacity_of(occupancy->contract, place)};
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

TcOccupancy tc_start_occupancy(TcArena *arena, const TcContract *contract, const TcTimeline *timelines, int count,
                               TcPlaceFilter filter) {
  TcOccupancy occupancy = {.contract = contract,
                           .filter = filter,
                           .expected_places = {.arena = arena},
                           .index_by_place = {.arena = arena},
                           .timelines = timelines,
                           .timeline_count = count,
                           .timeline_by_npc = {.arena = arena}};
  TC_EACH (const TcExpectation, expectation, contract->expectations) {
    TcNames locations = tc_expected_locations(expectation);
    TC_EACH (const TcName, location, locations)
      tc_map_add(&occupancy.expected_places, (uint64_t)location->symbol->place, 0);
  }
  return occupancy;
}

bool tc_counts_place(const TcOccupancy *occupancy, int place) {
  return occupancy->filter == TC_ALL_PLACES || capacity_of(occupancy->contract, place) != TC_UNSET ||
         tc_is_expected_place(occupancy, place);
}

void tc_add_visits(TcArena *arena, TcOccupancy *occupancy, int index, const TcTimeline *whole) {
  bool is_dropped = occupancy->timelines[index].replay_arena;
  if (occupancy->contract->expectations.count)
    tc_map_add(&occupancy->timeline_by_npc, (uint64_t)whole->actor->npc->index, index);
  TC_EACH (TcSegment, segment, *whole) {
    int place = tc_segment_place(segment);
    if (place == TC_NONE || !tc_counts_place(occupancy, place)) continue;
    TcVisit visit = {
        .start = segment->start, .end = segment->end, .actor = whole->actor, .first = is_dropped ? NULL : segment};
    add_visit(arena, find_or_add_place(arena, occupancy, place), visit);
  }
}

void tc_finish_occupancy(TcArena *arena, TcOccupancy *occupancy) {
  TC_EACH (TcPlaceOccupancy, place, occupancy->places) count_heads(arena, place);
}

TcOccupancy tc_count_occupancy(TcArena *arena, const TcContract *contract, const TcTimeline *timelines, int count,
                               TcPlaceFilter filter) {
  TcOccupancy occupancy = tc_start_occupancy(arena, contract, timelines, count, filter);
  for (int i = 0; i < count; i++) tc_add_visits(arena, &occupancy, i, &timelines[i]);
  tc_finish_occupancy(arena, &occupancy);
  return occupancy;
}

const TcPlaceOccupancy *tc_occupancy_of(const TcOccupancy *occupancy, int place) {
  int index = tc_map_get(&occupancy->index_by_place, (uint64_t)place);
  return index == TC_NONE ? NULL : &occupancy->places.items[index];
}
